//! Where and when clovers, enemies and mushrooms appear.

use glam::{Vec2, vec2};

use super::{Bee, Boon, Event, Mushroom, Run, Spider};
use crate::bugdom::garden::{anywhere_within, distance_to_segment};
use crate::bugdom::levels::CLOVERS_PER_LEVEL;
use crate::bugdom::tuning::*;
use crate::engine::random::Random;

/// Each batch has the stream of this number plus the clovers collected, so that two players of one
/// garden meet the same clovers as far as their paths allow.
const CLOVER_STREAMS: u32 = 100;

impl Run {
    pub(super) fn place_clovers(&mut self) {
        let mut random = Random::new(self.setup.seed, CLOVER_STREAMS.wrapping_add(self.clovers_collected));
        while self.clovers.len() < CLOVERS_PER_LEVEL as usize {
            let at = anywhere_within(CLOVER_BOUND, &mut random);
            let apart = self
                .clovers
                .iter()
                .chain([&self.player.at])
                .all(|other| at.distance(*other) >= CLOVER_SPACING);
            if apart && self.garden.is_clear(at, CLOVER_REACH) {
                self.clovers.push(at);
            }
        }
    }

    pub(super) fn fill_with_enemies(&mut self) {
        for _ in 0..self.table().spider_cap {
            self.spawn_spider();
        }
        for _ in 0..self.table().bee_cap {
            self.spawn_bee();
        }
    }

    pub(super) fn spawn(&mut self) {
        let table = self.table();
        self.ticks_since_spider += 1;
        if self.spiders.len() < table.spider_cap
            && table.spawn_ticks.is_some_and(|ticks| self.ticks_since_spider >= ticks)
        {
            self.spawn_spider();
        }
        if self.bees.len() < table.bee_cap && self.random.below(1000) < BEE_CHANCE_PER_THOUSAND {
            self.spawn_bee();
        }
        self.mushroom_ticks_left = self.mushroom_ticks_left.saturating_sub(1);
        if self.mushroom_ticks_left == 0 && self.mushroom.take().is_some() {
            self.mushroom_ticks_left = MUSHROOM_EVERY_TICKS;
        } else if self.mushroom_ticks_left == 0 && self.level() > 1 {
            self.try_mushroom();
        }
    }

    fn spawn_spider(&mut self) {
        let at = self.place_on_edge();
        self.spiders.push(Spider { at, ..Spider::default() });
        self.ticks_since_spider = 0;
        self.events.push(Event::SpiderSpawned(at));
    }

    fn spawn_bee(&mut self) {
        let at = self.place_on_edge();
        self.bees.push(Bee { at, aim: -at.normalize(), ..Bee::default() });
        self.events.push(Event::BeeSpawned(at));
    }

    fn place_on_edge(&mut self) -> Vec2 {
        loop {
            let side = self.random.pick(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
            let at = side.rotate(vec2(ENEMY_BOUND, self.random.spread(ENEMY_BOUND)));
            if at.distance(self.player.at) >= SPAWN_DISTANCE {
                return at;
            }
        }
    }

    /// Tries one place. If it is on the player's way, the next tick tries another.
    fn try_mushroom(&mut self) {
        let at = anywhere_within(CLOVER_BOUND, &mut self.random);
        let stops = || self.clovers.iter().chain([&self.player.at]);
        let off_the_way =
            stops().all(|&from| stops().all(|&to| distance_to_segment(at, from, to) >= MUSHROOM_DETOUR));
        if off_the_way && self.garden.is_clear(at, MUSHROOM_REACH) {
            let hurt = 2 * self.player.hp <= self.toughness().hp;
            let boon = self.random.pick(&[
                Boon::Health,
                if hurt { Boon::Health } else { Boon::Haste },
                Boon::Shield,
            ]);
            (self.mushroom, self.mushroom_ticks_left) = (Some(Mushroom { at, boon }), MUSHROOM_LIFE_TICKS);
            self.events.push(Event::MushroomGrew(at));
        }
    }
}
