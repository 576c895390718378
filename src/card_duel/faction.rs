//! The six families of ships.

use serde::{Deserialize, Serialize};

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

    pub fn name(self) -> &'static str {
        ["Ledger", "Ember", "Bastion", "Corsair", "Bloom", "Veil"][self as usize]
    }
}
