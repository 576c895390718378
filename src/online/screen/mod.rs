//! A line in the browser: its socket, and the lobby that shows it.

mod lobby;
mod qr;
mod socket;

pub use lobby::Lobby;
use serde_json::Value;

use super::line::Ours;
use crate::platform::dom;

/// Two players must have the same release, because any change of rules would part their games.
pub fn ours(game: &'static str) -> Ours {
    let release = dom::find(&dom::root(), "#release").text_content().unwrap_or_default();
    let version = serde_json::from_str::<Value>(&release).unwrap_or_default()["id"].to_string();
    Ours { game, version, random }
}

fn random() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("every browser has random numbers");
    bytes
}
