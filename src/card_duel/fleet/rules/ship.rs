//! A ship's figures, and a ship in a lane.

use serde::{Deserialize, Serialize};

use super::ability::Ability;
use crate::card_duel::cards::{CARDS, Card};

/// The default is a blank, which stands for a decoy or for a ship that cannot be seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ship {
    /// Its card's place in the list. Saves hold the card's id instead.
    #[serde(rename = "id", with = "by_id")]
    pub card: Option<u8>,
    pub cost: u8,
    pub attack: u8,
    pub hull: u8,
    pub agility: u8,
    pub ability: Option<Ability>,
    pub power: u8,
}

impl Ship {
    pub const DECOY: Self =
        Self { card: None, cost: 0, attack: 0, hull: 1, agility: 0, ability: None, power: 0 };

    pub fn card(&self) -> Option<&'static Card> {
        CARDS.get(usize::from(self.card?))
    }

    /// Its power, if this is its ability.
    pub fn power_of(&self, ability: Ability) -> Option<u8> {
        (self.ability == Some(ability)).then_some(self.power)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Unit {
    /// With whatever it has gained since it was deployed.
    pub ship: Ship,
    /// Its place in its fleet's roster. A decoy has none.
    pub slot: Option<u8>,
    /// What is left.
    pub hull: u8,
    /// It was deployed this turn, so it cannot reach the flagship yet.
    pub arriving: bool,
    pub has_shifted: bool,
    pub has_used: bool,
    /// It holds its lane, and neither fires nor can be hurt.
    pub face_down: bool,
}

impl Unit {
    pub fn new(ship: Ship, slot: Option<u8>) -> Self {
        Self { ship, slot, hull: ship.hull, ..Self::default() }
    }

    pub fn damage(&self) -> u8 {
        self.ship.hull.saturating_sub(self.hull)
    }
}

mod by_id {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::CARDS;

    pub fn serialize<S: Serializer>(card: &Option<u8>, to: S) -> Result<S::Ok, S::Error> {
        card.and_then(|place| CARDS.get(usize::from(place))).map(|card| card.id).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u8>, D::Error> {
        let id = String::deserialize(from)?;
        let place = CARDS.iter().position(|card| card.id == id).ok_or_else(|| D::Error::custom(id))?;
        Ok(Some(place as u8))
    }
}
