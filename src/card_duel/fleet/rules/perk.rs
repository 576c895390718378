//! The rules that a flagship can have of its own, in an expedition.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::card_duel::faction::Faction;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Perk {
    /// One more energy each turn.
    Treasury,
    /// Fires down one lane after its side's ships have, and moves on a lane each turn.
    Lance,
    /// Shots at it do less.
    Plating,
    /// Its ships' shots at the other flagship do more.
    Bounty,
    /// Mends as each of its turns begins.
    Living,
    /// Launches a decoy every other turn.
    Phantoms,
}

impl Perk {
    /// The rule of a faction's flagships.
    pub fn of(faction: Faction) -> Self {
        match faction {
            Faction::Ledger => Self::Treasury,
            Faction::Ember => Self::Lance,
            Faction::Bastion => Self::Plating,
            Faction::Corsair => Self::Bounty,
            Faction::Bloom => Self::Living,
            Faction::Veil => Self::Phantoms,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Perks(u8);

impl Perks {
    pub fn of(perks: &[Perk]) -> Self {
        Self(perks.iter().fold(0, |bits, &perk| bits | 1 << perk as u8))
    }

    pub fn has(self, perk: Perk) -> bool {
        self.0 >> perk as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Perk> {
        Perk::VARIANTS.iter().copied().filter(move |&perk| self.has(perk))
    }
}
