//! Choosing a fleet's ships. Each change is saved as it is made.

use serde::{Deserialize, Serialize};

use crate::card_duel::faction::Faction;
use crate::card_duel::fleet::designs::{self, Flaw};
use crate::card_duel::fleet::presets::PRESETS;
use crate::card_duel::fleet::rules::{Ship, Side};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// Adds the card of this id, or takes it out.
    Toggle(String),
    Show(Faction),
    Preset(usize),
    Clear,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Builder {
    /// Whose fleet it is.
    pub side: Side,
    pub faction: Faction,
}

impl Builder {
    /// A refused change leaves the ships as they were.
    pub fn handle(&mut self, message: &Message, ships: &mut Vec<Ship>) -> Result<(), Flaw> {
        match message {
            Message::Show(faction) => self.faction = *faction,
            Message::Clear => ships.clear(),
            Message::Preset(place) => {
                PRESETS.get(*place).inspect(|preset| *ships = designs::named(preset.ships));
            }
            Message::Toggle(id) if ships.iter().any(|ship| designs::id(ship) == id) => {
                ships.retain(|ship| designs::id(ship) != id)
            }
            Message::Toggle(id) => {
                let larger: Vec<_> = ships.iter().copied().chain(designs::find(id)).collect();
                match designs::flaw(&larger) {
                    None | Some(Flaw::TooFew) => *ships = larger,
                    Some(flaw) => return Err(flaw),
                }
            }
        }
        *ships = designs::cheapest_first(std::mem::take(ships));
        Ok(())
    }
}
