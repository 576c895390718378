//! Where a round is fought, which decides the stat that is added to the die.

use serde::{Deserialize, Serialize};

use crate::engine::link::Choice;

/// Open space, a siege and a debris field, each known by its stat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Front {
    #[default]
    Attack,
    Defense,
    Agility,
}

impl Front {
    pub const ALL: Fronts = [Self::Attack, Self::Defense, Self::Agility];

    /// The one of a ship's stats that counts here.
    pub fn of(self, [attack, defense, agility]: [u8; 3]) -> u8 {
        match self {
            Self::Attack => attack,
            Self::Defense => defense,
            Self::Agility => agility,
        }
    }
}

impl Choice for Front {
    const NAMES: &'static [(&'static str, Self)] =
        &[("attack", Self::Attack), ("defense", Self::Defense), ("agility", Self::Agility)];
}

/// One for each round, in no order: each round's leader chooses.
pub type Fronts = [Front; 3];

/// What a duel without fronts amounts to.
pub const PLAIN: Fronts = [Front::Attack; 3];

/// A card, and where it fights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub card_index: usize,
    pub front: Front,
}
