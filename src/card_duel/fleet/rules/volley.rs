//! What the end of a turn does: each lane fires, from the left, and then the storm breaks.

use std::cmp::Ordering;

use super::ability::Ability;
use super::effects::Referee;
use super::events::{Event, Spot};
use super::perk::Perk;
use super::state::{Battle, Lane, beside, lanes};
use super::tuning::{BOUNTY_DAMAGE, LANCE_DAMAGE, PLATING};
use crate::card_duel::duel::Side;

/// Fires the volley, and stops short of the next turn.
pub fn fire(battle: &mut Battle, report: &mut dyn FnMut(Event)) {
    Referee::new(battle, report).volley();
}

impl Referee<'_> {
    pub fn volley(&mut self) {
        let side = self.battle.to_move;
        for lane in lanes() {
            if self.battle.winner.is_none() {
                self.fight(side, lane);
            }
        }
        if self.battle.winner.is_none() && self.fleet(side).perks.has(Perk::Lance) {
            self.lance(side);
        }
        if self.battle.winner.is_none() && side != self.battle.first && self.battle.storm() > 0 {
            self.storm();
        }
    }

    fn fight(&mut self, side: Side, lane: Lane) {
        let Some(&ours) = self.fleet(side).exposed(lane) else { return };
        match self.fleet(side.other()).at(lane) {
            None if ours.arriving && ours.ship.ability != Some(Ability::Rush) => return,
            None => self.raid(side, lane, ours.arriving),
            Some(theirs) if theirs.face_down => return,
            Some(theirs) => {
                let order = ours.ship.agility.cmp(&theirs.ship.agility);
                let first = if order == Ordering::Less { side.other() } else { side };
                self.shoot(first, lane, lane);
                // Equals fire together, so the second shot is away before its ship sinks.
                if order == Ordering::Equal || self.can_hurt(first.other(), lane) {
                    self.shoot(first.other(), lane, lane);
                }
            }
        }
        self.settle();
    }

    /// A shot down an empty lane.
    fn raid(&mut self, side: Side, lane: Lane, is_rushing: bool) {
        let (enemy, attack) = (side.other(), self.fleet(side).attack_at(lane));
        if attack == 0 {
            return;
        }
        if is_rushing {
            self.emit(Event::Acted(side, lane, Ability::Rush));
        }
        let guards = |&next: &Lane| self.fleet(enemy).power_at(next, Ability::Intercept).is_some();
        if let Some(guard) = beside(lane).find(guards) {
            self.emit(Event::Acted(enemy, guard, Ability::Intercept));
            return self.shoot(side, lane, guard);
        }
        let bounty = if self.fleet(side).perks.has(Perk::Bounty) { BOUNTY_DAMAGE } else { 0 };
        let damage = self.through_plating(enemy, attack.saturating_add(bounty));
        self.emit(Event::Fired { from: Spot::Ship(side, lane), at: Spot::Flagship(enemy), damage });
        if let Some(power) = self.fleet(side).power_at(lane, Ability::Plunder) {
            self.emit(Event::Acted(side, lane, Ability::Plunder));
            self.emit(Event::Credited(enemy, 0_i8.saturating_sub_unsigned(power)));
            self.emit(Event::Credited(side, 0_i8.saturating_add_unsigned(power)));
        }
    }

    fn through_plating(&self, side: Side, damage: u8) -> u8 {
        damage.saturating_sub(if self.fleet(side).perks.has(Perk::Plating) { PLATING } else { 0 })
    }

    /// A shot at a ship, and what the shooter's ability makes of it.
    fn shoot(&mut self, side: Side, lane: Lane, target: Lane) {
        let (enemy, attack) = (side.other(), self.fleet(side).attack_at(lane));
        let Some(&shooter) = self.fleet(side).at(lane).filter(|_| attack > 0) else { return };
        let (at, power) = (Spot::Ship(enemy, target), shooter.ship.power);
        let (hull, damage) = (self.hull(at), self.through_cover(enemy, target, attack));
        self.emit(Event::Fired { from: Spot::Ship(side, lane), at, damage });
        match shooter.ship.ability {
            Some(Ability::Wildfire) if beside(target).any(|next| self.can_hurt(enemy, next)) => {
                self.emit(Event::Acted(side, lane, Ability::Wildfire));
                beside(target).for_each(|next| self.hurt(enemy, next, power));
            }
            Some(Ability::Pierce) if damage > hull => {
                self.emit(Event::Acted(side, lane, Ability::Pierce));
                self.emit(Event::Hurt(Spot::Flagship(enemy), self.through_plating(enemy, damage - hull)));
            }
            Some(Ability::Feed) if damage >= hull && shooter.hull > 0 => {
                self.emit(Event::Acted(side, lane, Ability::Feed));
                self.emit(Event::Grew { side, lane, attack: power, hull: power });
            }
            _ => {}
        }
    }

    fn lance(&mut self, side: Side) {
        let (enemy, lane) = (side.other(), self.battle.lance_lane());
        if self.can_hurt(enemy, lane) {
            let damage = self.through_cover(enemy, lane, LANCE_DAMAGE);
            self.emit(Event::PerkActed(side, Perk::Lance));
            self.emit(Event::Fired { from: Spot::Flagship(side), at: Spot::Ship(enemy, lane), damage });
            self.settle();
        }
    }

    /// It takes the weaker flagship first, so only equals sink together.
    fn storm(&mut self) {
        let mut sides = Side::BOTH;
        sides.sort_unstable_by_key(|&side| (self.fleet(side).hull, side == Side::Opponent));
        let are_level = self.fleet(sides[0]).hull == self.fleet(sides[1]).hull;
        self.emit(Event::StormBroke);
        self.emit(Event::Hurt(Spot::Flagship(sides[0]), self.battle.storm()));
        if are_level || self.fleet(sides[0]).hull > 0 {
            self.emit(Event::Hurt(Spot::Flagship(sides[1]), self.battle.storm()));
        }
        self.settle();
    }
}
