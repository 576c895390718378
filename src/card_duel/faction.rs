//! The six families of ships.

use serde::{Deserialize, Serialize};

use crate::text::{Text, card_duel as text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Faction {
    /// Defense and agility in even measure.
    Ledger,
    /// Quick, and all but unarmoured.
    Ember,
    /// Armoured, and slow.
    Bastion,
    /// The most attack.
    Corsair,
    /// The highest totals.
    Bloom,
    /// The most agility.
    Veil,
}

impl Faction {
    pub const ALL: [Self; 6] =
        [Self::Ledger, Self::Ember, Self::Bastion, Self::Corsair, Self::Bloom, Self::Veil];

    pub fn name(self) -> Text {
        match self {
            Self::Ledger => text::FACTION_LEDGER,
            Self::Ember => text::FACTION_EMBER,
            Self::Bastion => text::FACTION_BASTION,
            Self::Corsair => text::FACTION_CORSAIR,
            Self::Bloom => text::FACTION_BLOOM,
            Self::Veil => text::FACTION_VEIL,
        }
    }
}
