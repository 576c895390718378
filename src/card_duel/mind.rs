//! Who plays the opponent's cards.

use serde::{Deserialize, Serialize};

use crate::engine::rule_set::Difficulty;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mind {
    /// Plays at random.
    Easy,
    /// Leads any card on its best front, and counters as cheaply as it can.
    Normal,
    /// Plays perfectly.
    Hard,
    Person,
    /// A person on another machine. No save holds such a duel.
    #[serde(skip_deserializing)]
    Friend,
}

impl From<Difficulty> for Mind {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Normal => Self::Normal,
            Difficulty::Hard => Self::Hard,
        }
    }
}

impl Mind {
    /// A person has none.
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Easy => Some(Difficulty::Easy),
            Self::Normal => Some(Difficulty::Normal),
            Self::Hard => Some(Difficulty::Hard),
            Self::Person | Self::Friend => None,
        }
    }
}
