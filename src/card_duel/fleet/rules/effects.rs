//! The small steps of which every command is made.

use super::ability::Ability;
use super::events::{Event, Spot};
use super::projection::apply;
use super::state::{Battle, Fleet, Lane, beside, lanes};
use super::tuning::HAND_LIMIT;
use crate::card_duel::duel::{Side, Winner};

/// Applies each event as it is decided, so that the next is decided on the state that it left.
pub struct Referee<'a> {
    pub battle: &'a mut Battle,
    report: &'a mut dyn FnMut(Event),
    /// Spares a search the look for wrecks after a step that made none.
    has_wrecks: bool,
}

impl<'a> Referee<'a> {
    pub fn new(battle: &'a mut Battle, report: &'a mut dyn FnMut(Event)) -> Self {
        Self { battle, report, has_wrecks: false }
    }

    pub fn emit(&mut self, event: Event) {
        apply(self.battle, event);
        (self.report)(event);
        if let Event::Fired { at, .. } | Event::Hurt(at, _) = event {
            self.has_wrecks |= self.hull(at) == 0;
        }
    }

    pub fn fleet(&self, side: Side) -> &Fleet {
        &self.battle.fleets[side]
    }

    pub fn hull(&self, spot: Spot) -> u8 {
        match spot {
            Spot::Ship(side, lane) => self.fleet(side).at(lane).map_or(0, |unit| unit.hull),
            Spot::Flagship(side) => self.fleet(side).hull,
        }
    }

    pub fn can_draw(&self, side: Side) -> bool {
        !self.fleet(side).deck.is_empty() && self.fleet(side).hand.len() < HAND_LIMIT
    }

    /// What is left of some damage to a ship, after its neighbours' cover.
    pub fn through_cover(&self, side: Side, lane: Lane, damage: u8) -> u8 {
        damage.saturating_sub(self.fleet(side).power_beside(lane, Ability::Cover))
    }

    pub fn can_hurt(&self, side: Side, lane: Lane) -> bool {
        self.fleet(side).exposed(lane).is_some_and(|unit| unit.hull > 0)
    }

    pub fn hurt(&mut self, side: Side, lane: Lane, damage: u8) {
        if self.can_hurt(side, lane) {
            self.emit(Event::Hurt(Spot::Ship(side, lane), self.through_cover(side, lane, damage)));
        }
    }

    pub fn mend(&mut self, side: Side, lane: Lane, most: u8) {
        let amount = self.fleet(side).at(lane).map_or(0, |unit| unit.damage().min(most));
        if amount > 0 {
            self.emit(Event::Mended(Spot::Ship(side, lane), amount));
        }
    }

    /// Sinks every ship that has no hull left, and ends the battle if a flagship has none.
    pub fn settle(&mut self) {
        while std::mem::take(&mut self.has_wrecks) {
            for side in [self.battle.to_move.other(), self.battle.to_move] {
                for lane in lanes() {
                    if self.fleet(side).at(lane).is_some_and(|unit| unit.hull == 0) {
                        self.sink(side, lane);
                    }
                }
            }
        }
        let winner = match Side::BOTH.map(|side| self.fleet(side).hull == 0) {
            [false, false] => return,
            [false, true] => Winner::Player,
            [true, false] => Winner::Opponent,
            [true, true] => Winner::Draw,
        };
        if self.battle.winner.is_none() {
            self.emit(Event::Ended(winner));
        }
    }

    fn sink(&mut self, side: Side, lane: Lane) {
        let blast = || beside(lane).chain([lane]);
        if let Some(power) = self.fleet(side).power_at(lane, Ability::Burst)
            && blast().any(|target| self.can_hurt(side.other(), target))
        {
            self.emit(Event::Acted(side, lane, Ability::Burst));
            blast().for_each(|target| self.hurt(side.other(), target, power));
        }
        self.emit(Event::Sank(side, lane));
    }
}
