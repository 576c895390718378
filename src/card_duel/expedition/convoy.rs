//! The player's ships and flagship, which last from stop to stop.

use serde::{Deserialize, Serialize};

use super::tuning::{MOST_REFITS, REFIT_ATTACK, REFIT_HULL};
use crate::card_duel::fleet::designs;
use crate::card_duel::fleet::rules::tuning::MOST_SHIPS;
use crate::card_duel::fleet::rules::{Muster, Perk, Ship};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Berth {
    /// Its card's.
    pub id: String,
    #[serde(default)]
    pub refits: u8,
}

impl Berth {
    pub fn new(ship: &Ship, refits: u8) -> Self {
        Self { id: designs::id(ship).to_owned(), refits }
    }

    pub fn ship(&self) -> Option<Ship> {
        designs::find(&self.id).map(|ship| refitted(ship, self.refits))
    }
}

pub fn refitted(ship: Ship, refits: u8) -> Ship {
    let refits = refits.min(MOST_REFITS);
    Ship { attack: ship.attack + refits * REFIT_ATTACK, hull: ship.hull + refits * REFIT_HULL, ..ship }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Convoy {
    pub berths: Vec<Berth>,
    pub hull: u8,
    pub full_hull: u8,
    #[serde(default)]
    pub perks: Vec<Perk>,
}

impl Convoy {
    pub fn ships(&self) -> Vec<Ship> {
        self.berths.iter().filter_map(Berth::ship).take(MOST_SHIPS).collect()
    }

    pub fn muster(&self) -> Muster {
        Muster { ships: self.ships(), hull: self.hull, full_hull: self.full_hull, perks: self.perks.clone() }
    }

    pub fn has_room_for(&self, ship: &Ship) -> bool {
        self.berths.len() < MOST_SHIPS && self.berths.iter().all(|berth| berth.id != designs::id(ship))
    }

    pub fn damage(&self) -> u8 {
        self.full_hull.saturating_sub(self.hull)
    }

    /// It never takes the last point.
    pub fn pay(&mut self, hull: u8) {
        self.hull = self.hull.saturating_sub(hull).max(1);
    }
}
