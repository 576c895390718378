//! A battle at one moment, and the figures that can be read off it. It is small, and never allocates.

use tinyvec::ArrayVec;

use super::ability::Ability;
use super::perk::{Perk, Perks};
use super::ship::{Ship, Unit};
use super::tuning::*;
use crate::card_duel::duel::{PerSide, Side, Winner};

/// From 0, on the left for both sides.
pub type Lane = u8;
/// A place in a fleet's roster.
pub type Slot = u8;

pub fn lanes() -> std::ops::Range<Lane> {
    0..LANES as Lane
}

pub fn beside(lane: Lane) -> impl Iterator<Item = Lane> {
    [lane.wrapping_sub(1), lane.wrapping_add(1)].into_iter().filter(|&next| usize::from(next) < LANES)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Fleet {
    /// Both sides know it. A ship's cost here rises as it sinks.
    pub roster: ArrayVec<[Ship; MOST_SHIPS]>,
    pub hand: ArrayVec<[Slot; HAND_LIMIT]>,
    /// The next draw is first.
    pub deck: ArrayVec<[Slot; MOST_SHIPS]>,
    /// For each sunk ship, the turns until it is back in the deck.
    pub waits: [Option<u8>; MOST_SHIPS],
    pub lanes: [Option<Unit>; LANES],
    pub hull: u8,
    pub full_hull: u8,
    pub energy: u8,
    /// Added to its next turn's energy.
    pub credit: i8,
    pub perks: Perks,
}

impl Fleet {
    pub fn at(&self, lane: Lane) -> Option<&Unit> {
        self.lanes.get(usize::from(lane))?.as_ref()
    }

    /// The ship in a lane, unless it is face down.
    pub fn exposed(&self, lane: Lane) -> Option<&Unit> {
        self.at(lane).filter(|unit| !unit.face_down)
    }

    pub fn ship(&self, slot: Slot) -> Ship {
        self.roster.get(usize::from(slot)).copied().unwrap_or_default()
    }

    pub fn power_at(&self, lane: Lane, ability: Ability) -> Option<u8> {
        self.at(lane)?.ship.power_of(ability)
    }

    /// The power of an ability, summed over a lane's neighbours.
    pub fn power_beside(&self, lane: Lane, ability: Ability) -> u8 {
        let power = |next| self.power_at(next, ability).unwrap_or(0);
        power(lane.wrapping_sub(1)).saturating_add(power(lane.wrapping_add(1)))
    }

    /// With what its neighbours add. A decoy has no guns to add to.
    pub fn attack_at(&self, lane: Lane) -> u8 {
        match self.at(lane).map_or(0, |unit| unit.ship.attack) {
            0 => 0,
            attack => attack.saturating_add(self.power_beside(lane, Ability::Rally)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Battle {
    pub fleets: PerSide<Fleet>,
    /// From 1. Each side moves once in a turn.
    pub turn: u8,
    pub first: Side,
    pub to_move: Side,
    pub winner: Option<Winner>,
}

impl Battle {
    pub fn mover(&self) -> &Fleet {
        &self.fleets[self.to_move]
    }

    /// What it costs `side` to deploy a ship in a lane, with the enemy's tolls.
    pub fn deploy_cost(&self, side: Side, slot: Slot, lane: Lane) -> u8 {
        let enemy = &self.fleets[side.other()];
        let ahead = enemy.power_at(lane, Ability::Toll).unwrap_or(0);
        let toll = ahead.saturating_add(enemy.power_beside(lane, Ability::Toll));
        self.fleets[side].ship(slot).cost.saturating_add(toll)
    }

    /// The energy that `side` starts a turn with, given what it has left over.
    pub fn energy_in(&self, turn: u8, side: Side) -> u8 {
        let fleet = &self.fleets[side];
        let income = FIRST_INCOME.saturating_add(turn - 1).min(MOST_INCOME);
        let treasury = u8::from(fleet.perks.has(Perk::Treasury));
        let amends = SECOND_MOVER_ENERGY.get(usize::from(turn - 1)).filter(|_| side != self.first);
        (income + treasury + amends.unwrap_or(&0) + fleet.energy.min(MOST_SAVED))
            .saturating_add_signed(fleet.credit)
    }

    /// The same for its next turn, if it spends no more in this one.
    pub fn next_energy(&self, side: Side) -> u8 {
        let is_still_to_move = side != self.first && self.to_move == self.first;
        self.energy_in(self.turn.saturating_add(u8::from(!is_still_to_move)), side)
    }

    /// What the storm does to each flagship once both sides have moved in this turn.
    pub fn storm(&self) -> u8 {
        self.turn.saturating_sub(STORM_TURN - 1).saturating_mul(STORM_STEP)
    }

    /// Where a flagship's lance points in this turn.
    pub fn lance_lane(&self) -> Lane {
        self.turn.saturating_sub(1) % LANES as Lane
    }
}
