//! What happens when the player meets something.

use glam::Vec2;

use super::{Boon, Enemy, Event, Phase, Run};
use crate::bugdom::levels::CLOVERS_TO_WIN;
use crate::bugdom::tuning::*;
use crate::engine::clock::TICKS_PER_SECOND;

impl Run {
    pub(super) fn gather(&mut self) {
        if let Some(index) =
            self.clovers.iter().position(|clover| clover.distance(self.player.at) <= CLOVER_REACH)
        {
            let at = self.clovers.remove(index);
            self.take_clover(at);
        }
        if let Some(mushroom) =
            self.mushroom.take_if(|mushroom| mushroom.at.distance(self.player.at) <= MUSHROOM_REACH)
        {
            match mushroom.boon {
                Boon::Health => self.player.hp = (self.player.hp + MUSHROOM_HP).min(self.toughness().hp),
                Boon::Haste => self.player.haste_ticks = HASTE_TICKS,
                Boon::Shield => self.player.shield_ticks = SHIELD_TICKS,
            }
            self.mushroom_ticks_left = MUSHROOM_EVERY_TICKS;
            self.events.push(Event::Ate(mushroom.boon));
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
        for index in 0..self.spiders.len() {
            let spider = &mut self.spiders[index];
            let (at, distance) = (spider.at, spider.at.distance(player.at));
            if distance > SPIDER_REACH || spider.stunned_ticks > 0 || player.height() >= SPIDER_HEIGHT {
                continue;
            }
            if player.is_dashing() || player.shield_ticks > 0 {
                let aside = player.facing.perp();
                spider.velocity = (aside * aside.dot(at - player.at).signum() + player.facing * 0.6)
                    .normalize()
                    * BOWL_SPEED;
                spider.stunned_ticks = BOWLED_TICKS;
                self.events.push(Event::Bowled(at));
            } else if player.is_falling() && distance <= STOMP_REACH {
                (spider.velocity, spider.stunned_ticks) = (Vec2::ZERO, STUN_TICKS);
                self.events.push(Event::Stomped(at));
            } else {
                self.hurt(Enemy::Spider, at);
            }
        }
        if let Some(bee) =
            self.bees.iter().find(|bee| bee.can_sting(&player) && bee.at.distance(player.at) <= BEE_REACH)
        {
            self.hurt(Enemy::Bee, bee.at);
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
        player.velocity = (player.at - from).normalize_or(-player.facing) * KNOCKBACK_SPEED;
        (self.combo, self.combo_ticks) = (1, 0);
        self.events.push(Event::Hit(by));
        if player.hp == 0 {
            self.phase = Phase::Lost;
            self.events.push(Event::Lost);
        }
    }
}
