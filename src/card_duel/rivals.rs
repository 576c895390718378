//! The captains of `content/card-duel/rivals.ron`.

use super::faction::Faction::{self, *};
use super::mind::Mind::{self, Easy, Hard, Normal};
use crate::text::Text;

#[derive(Debug, PartialEq)]
pub struct Rival {
    pub id: &'static str,
    pub name: Text,
    pub faction: Faction,
    pub mind: Mind,
    pub voice: Voice,
}

#[derive(Debug, PartialEq)]
pub struct Voice {
    pub greeting: Text,
    pub pondering: Text,
    /// After a round that the rival won, and after one that cost it a ship.
    pub gloating: Text,
    pub wincing: Text,
    /// After a duel that the rival won, and after one that it lost.
    pub triumph: Text,
    pub farewell: Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Mood {
    Calm,
    Thoughtful,
    Pleased,
    Shaken,
}

pub static RIVALS: &[Rival] = crate::content!("card-duel/rivals");

pub fn find(id: &str) -> Option<&'static Rival> {
    RIVALS.iter().find(|rival| rival.id == id)
}

/// Who faces the player outside the campaign.
pub fn stranger() -> &'static Rival {
    find("stranger").expect("ids never change")
}
