//! Where and when clovers, enemies and boons appear.

use glam::{Vec2, vec2};

use super::{Bell, Boon, Event, Pickup, Run, Spool};
use crate::cloverloft::island::{anywhere_within, distance_to_segment};
use crate::cloverloft::levels::CLOVERS_PER_LEVEL;
use crate::cloverloft::tuning::*;
use crate::engine::random::Random;

/// Each batch has the stream of this number plus the clovers collected, so that two players of one
/// island meet the same clovers as far as their paths allow.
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
            if apart && self.island.is_clear(at, CLOVER_REACH) {
                self.clovers.push(at);
            }
        }
    }

    pub(super) fn fill_with_enemies(&mut self) {
        for _ in 0..self.table().spool_cap {
            self.spawn_spool();
        }
        for _ in 0..self.table().bell_cap {
            self.spawn_bell();
        }
    }

    pub(super) fn spawn(&mut self) {
        let table = self.table();
        self.ticks_since_spool += 1;
        if self.spools.len() < table.spool_cap
            && table.spawn_ticks.is_some_and(|ticks| self.ticks_since_spool >= ticks)
        {
            self.spawn_spool();
        }
        if self.bells.len() < table.bell_cap && self.random.below(1000) < BELL_CHANCE_PER_THOUSAND {
            self.spawn_bell();
        }
        self.boon_ticks_left = self.boon_ticks_left.saturating_sub(1);
        if self.boon_ticks_left == 0 && self.pickup.take().is_some() {
            self.boon_ticks_left = BOON_EVERY_TICKS;
        } else if self.boon_ticks_left == 0 && self.level() > 1 {
            self.try_boon();
        }
    }

    fn spawn_spool(&mut self) {
        let at = self.place_on_edge();
        self.spools.push(Spool { at, ..Spool::default() });
        self.ticks_since_spool = 0;
        self.events.push(Event::SpoolSpawned(at));
    }

    fn spawn_bell(&mut self) {
        let at = self.place_on_edge();
        self.bells.push(Bell { at, aim: -at.normalize(), ..Bell::default() });
        self.events.push(Event::BellSpawned(at));
    }

    fn place_on_edge(&mut self) -> Vec2 {
        loop {
            let side = self.random.pick(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
            let at = side.rotate(vec2(ENEMY_BOUND, self.random.spread(ENEMY_BOUND)));
            let free = self.spools.iter().all(|spool| spool.at.distance(at) >= SPOOL_GAP);
            if free && at.distance(self.player.at) >= SPAWN_DISTANCE {
                return at;
            }
        }
    }

    /// Tries one place. If it is on the player's way, the next tick tries another.
    fn try_boon(&mut self) {
        let at = anywhere_within(CLOVER_BOUND, &mut self.random);
        let stops = || self.clovers.iter().chain([&self.player.at]);
        let off_the_way =
            stops().all(|&from| stops().all(|&to| distance_to_segment(at, from, to) >= BOON_DETOUR));
        if off_the_way && self.island.is_clear(at, BOON_REACH) {
            let hurt = 2 * self.player.hp <= self.toughness().hp;
            let boon = self.random.pick(&[
                Boon::Health,
                if hurt { Boon::Health } else { Boon::Haste },
                Boon::Shield,
            ]);
            (self.pickup, self.boon_ticks_left) = (Some(Pickup { at, boon }), BOON_LIFE_TICKS);
            self.events.push(Event::BoonAppeared(at));
        }
    }
}
