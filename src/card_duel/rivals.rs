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
}

pub static RIVALS: &[Rival] = crate::content!("card-duel/rivals");

pub fn find(id: &str) -> Option<&'static Rival> {
    RIVALS.iter().find(|rival| rival.id == id)
}
