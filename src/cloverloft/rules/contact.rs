//! What happens when the player meets something.

use glam::Vec2;

use super::{Boon, Enemy, Event, Phase, Run, is_head_on};
use crate::cloverloft::levels::CLOVERS_TO_WIN;
use crate::cloverloft::tuning::*;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::rule_set::RuleSet;

impl Run {
    pub(super) fn gather(&mut self) {
        if let Some(index) =
            self.clovers.iter().position(|clover| clover.distance(self.player.at) <= CLOVER_REACH)
        {
            let at = self.clovers.remove(index);
            self.take_clover(at);
        }
        if let Some(pickup) = self.pickup.take_if(|pickup| pickup.at.distance(self.player.at) <= BOON_REACH) {
            match pickup.boon {
                Boon::Health => self.player.hp = (self.player.hp + BOON_HP).min(self.toughness().hp),
                Boon::Haste => self.player.haste_ticks = HASTE_TICKS,
                Boon::Shield => self.player.shield_ticks = SHIELD_TICKS,
            }
            self.boon_ticks_left = BOON_EVERY_TICKS;
            self.events.push(Event::TookBoon(pickup.boon));
        }
    }

    fn take_clover(&mut self, at: Vec2) {
        let level = self.level();
        self.combo = if self.combo_ticks > 0 { (self.combo + 1).min(MAX_COMBO) } else { 1 };
        self.combo_ticks = COMBO_TICKS + 1;
        let points = POINTS_PER_CLOVER * level * self.combo;
        self.score = self.score.saturating_add(points);
        self.clovers_collected = self.clovers_collected.saturating_add(1);
        self.events.push(Event::Clover { at, points, combo: self.combo });
        if self.clovers_collected == CLOVERS_TO_WIN && !self.setup.endless {
            self.score = self.score.saturating_add(self.victory_bonus());
            self.phase = Phase::Won;
            self.events.push(Event::Won);
        } else if self.clovers.is_empty() {
            self.place_clovers();
            self.events.push(if self.level() > level {
                Event::LevelUp(self.level())
            } else {
                Event::Quickened
            });
        }
    }

    pub fn victory_bonus(&self) -> u32 {
        let under_par = PAR_SECONDS.saturating_sub(self.total_ticks() / TICKS_PER_SECOND);
        FULL_HP_BONUS * self.player.hp / self.toughness().hp + BONUS_PER_SECOND_UNDER_PAR * under_par
    }

    pub(super) fn meet_enemies(&mut self) {
        let player = self.player;
        for index in 0..self.spools.len() {
            let spool = &mut self.spools[index];
            let (at, distance) = (spool.at, spool.at.distance(player.at));
            if distance > SPOOL_REACH || spool.stunned_ticks > 0 || player.height() >= SPOOL_HEIGHT {
                continue;
            }
            let stomps = player.is_falling() && distance <= STOMP_REACH;
            let shielded = player.shield_ticks > 0;
            let bowls = match self.setup.rules {
                RuleSet::Classic => shielded || player.is_dashing(),
                // A square landing comes first, so that it always earns its refund.
                RuleSet::Standard => {
                    !stomps
                        && (shielded || (player.is_dashing() && !is_head_on(player.at, player.velocity, at)))
                }
            };
            if bowls {
                let aside = player.facing.perp();
                spool.velocity = (aside * aside.dot(at - player.at).signum() + player.facing * 0.6)
                    .normalize()
                    * BOWL_SPEED;
                spool.stunned_ticks = BOWLED_TICKS;
                self.events.push(Event::Bowled(at));
            } else if stomps {
                (spool.velocity, spool.stunned_ticks) = (Vec2::ZERO, STUN_TICKS);
                self.events.push(Event::Stomped(at));
                self.player.refund_jump(&mut self.events);
            } else {
                self.hurt(Enemy::Spool, at);
            }
        }
        if let Some(bell) = self
            .bells
            .iter()
            .find(|bell| bell.can_strike(&player) && bell.at.distance(player.at) <= BELL_REACH)
        {
            self.hurt(Enemy::Bell, bell.at);
        }
    }

    fn hurt(&mut self, by: Enemy, from: Vec2) {
        let damage = self.toughness().damage;
        let player = &mut self.player;
        if player.immune_ticks > 0 || player.shield_ticks > 0 {
            return;
        }
        player.hp = player.hp.saturating_sub(damage);
        player.immune_ticks = IMMUNE_TICKS;
        if by == Enemy::Spool && player.is_dashing() {
            player.stop_dash();
        }
        player.velocity = (player.at - from).normalize_or(-player.facing) * KNOCKBACK_SPEED;
        (self.combo, self.combo_ticks) = (1, 0);
        self.events.push(Event::Hit(by));
        if player.hp == 0 {
            self.phase = Phase::Lost;
            self.events.push(Event::Lost);
        }
    }
}
