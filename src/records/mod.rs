//! What the three games add up to: today's challenges, the nearest reward, and the page of records.
//! No game's program holds it.

pub mod challenges;
pub mod nearest;
#[cfg(target_arch = "wasm32")]
pub mod screen;
pub mod shelves;

use crate::engine::save::{Save, Section};
use crate::engine::streak::Streak;
use crate::{card_duel, cloverloft, wizard_duels};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Game {
    WizardDuels,
    CardDuel,
    Cloverloft,
}

impl Game {
    pub fn slug(self) -> &'static str {
        ["wizard-duels", "card-duel", "cloverloft"][self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::WizardDuels => wizard_duels::progress::Progress::NAME,
            Self::CardDuel => card_duel::progress::Progress::NAME,
            Self::Cloverloft => cloverloft::progress::Progress::NAME,
        }
    }
}

/// Every section of the save that has something to show.
#[derive(Default)]
pub struct Career {
    pub wizard: wizard_duels::progress::Progress,
    pub cards: card_duel::progress::Progress,
    pub fleet: card_duel::fleet::progress::Progress,
    pub expedition: card_duel::expedition::progress::Progress,
    pub chase: cloverloft::progress::Progress,
    pub voyage: cloverloft::voyage::progress::Progress,
    pub streak: Streak,
}

impl Career {
    pub fn read(save: &mut Save) -> Self {
        Self {
            wizard: save.read(),
            cards: save.read(),
            fleet: save.read(),
            expedition: save.read(),
            chase: save.read(),
            voyage: save.read(),
            streak: save.read(),
        }
    }

    fn has_medal(&self, medal: cloverloft::progress::Medal) -> bool {
        self.chase.every_record().any(|record| record.medal() >= Some(medal))
    }
}
