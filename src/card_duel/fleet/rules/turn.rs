//! What the start of a turn does: energy, returns, the draw, and abilities that act by themselves.

use super::ability::Ability;
use super::effects::Referee;
use super::events::{Event, Spot};
use super::perk::Perk;
use super::state::{Fleet, Lane, beside, lanes};
use super::tuning::{LIVING_HULL, MOST_SHIPS};
use crate::card_duel::duel::Side;

impl Referee<'_> {
    pub fn begin_turn(&mut self, side: Side, turn: u8) {
        self.emit(Event::TurnBegan { side, turn, energy: self.battle.energy_in(turn, side) });
        for slot in 0..MOST_SHIPS {
            if self.fleet(side).waits[slot] == Some(0) {
                self.emit(Event::Returned(side, slot as u8));
            }
        }
        if self.can_draw(side) {
            self.emit(Event::Drew(side));
        }
        lanes().for_each(|lane| self.wake(side, lane));
        self.settle();
        self.wake_flagship(side);
    }

    fn wake(&mut self, side: Side, lane: Lane) {
        let Some(&unit) = self.fleet(side).at(lane) else { return };
        let (Some(ability), power) = (unit.ship.ability, unit.ship.power) else { return };
        let acted = Event::Acted(side, lane, ability);
        let is_armed = |fleet: &Fleet, next| fleet.exposed(next).is_some_and(|it| it.ship.attack > 0);
        if unit.face_down {
            self.emit(Event::TurnedUp(side, lane));
        }
        match ability {
            Ability::Dividend if self.fleet(side.other()).at(lane).is_none() => {
                self.emit(acted);
                self.emit(Event::Gained(side, power));
            }
            Ability::Grow => {
                self.emit(acted);
                self.emit(Event::Grew { side, lane, attack: power, hull: power });
            }
            Ability::Regrow if unit.damage() > 0 => {
                self.emit(acted);
                self.mend(side, lane, power);
            }
            Ability::Pollen if beside(lane).any(|next| is_armed(self.fleet(side), next)) => {
                self.emit(acted);
                for next in beside(lane) {
                    if is_armed(self.fleet(side), next) {
                        self.emit(Event::Grew { side, lane: next, attack: power, hull: 0 });
                    }
                }
            }
            Ability::Cloak if unit.face_down => {
                self.emit(acted);
                self.emit(Event::Grew { side, lane, attack: power, hull: 0 });
            }
            Ability::Ambush if unit.face_down && self.can_hurt(side.other(), lane) => {
                self.emit(acted);
                self.hurt(side.other(), lane, power);
            }
            _ => {}
        }
    }

    fn wake_flagship(&mut self, side: Side) {
        let fleet = self.fleet(side);
        let (perks, healing) = (fleet.perks, (fleet.full_hull - fleet.hull).min(LIVING_HULL));
        if perks.has(Perk::Living) && healing > 0 {
            self.emit(Event::PerkActed(side, Perk::Living));
            self.emit(Event::Mended(Spot::Flagship(side), healing));
        }
        if perks.has(Perk::Phantoms) && self.battle.turn.is_multiple_of(2) {
            let threat = |lane| self.fleet(side.other()).exposed(lane).map_or(0, |unit| unit.ship.attack);
            let open = lanes().rev().filter(|&lane| self.fleet(side).at(lane).is_none() && threat(lane) > 0);
            if let Some(lane) = open.max_by_key(|&lane| threat(lane)) {
                self.emit(Event::PerkActed(side, Perk::Phantoms));
                self.emit(Event::DecoyLaunched(side, lane));
            }
        }
    }
}
