//! One run of the Chase.

mod contact;
mod enemies;
mod player;
mod spawning;
mod spring;

pub use enemies::{Bell, Flight, Spool, is_head_on};
use glam::Vec2;
pub use player::{Intent, Player};
use serde::{Deserialize, Serialize};

use super::island::Island;
use super::levels::{self, CLOVERS_PER_LEVEL, CLOVERS_TO_WIN, LEVELS, Level, MAX_BELLS, MAX_SPOOLS};
use super::tuning::*;
use crate::engine::day::Day;
use crate::engine::random::Random;
use crate::engine::rule_set::{Difficulty, RuleSet};

const SPAWN_STREAM: u32 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: u32,
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    /// The run goes on past 30 clovers.
    pub endless: bool,
    pub daily: Option<Day>,
}

impl Setup {
    /// Always Standard on Normal, so that scores can be compared.
    pub fn daily(day: Day) -> Self {
        Self { seed: day.seed(), daily: Some(day), ..Self::default() }
    }
}

/// Where a run starts from: nothing, or the beginning of a later level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub clovers: u32,
    pub score: u32,
    pub ticks: u32,
}

impl Start {
    pub fn at_level(level: u32) -> Self {
        Self { clovers: (level - 1) * CLOVERS_PER_LEVEL, ..Self::default() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    Playing,
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Enemy {
    Spool,
    Bell,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Boon {
    Health,
    Haste,
    Shield,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pickup {
    pub at: Vec2,
    pub boon: Boon,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Clover {
        at: Vec2,
        points: u32,
        combo: u32,
    },
    LevelUp(u32),
    /// An endless run's next batch, past the last level.
    Quickened,
    Jumped,
    Landed,
    Dashed,
    /// The spring has just emptied.
    RanDown,
    /// The spring is back to half, and works again.
    Rewound,
    /// A fresh press of Jump or Dash that the spring could not pay for.
    Refused,
    Hit(Enemy),
    Stomped(Vec2),
    Bowled(Vec2),
    SpoolSpawned(Vec2),
    BellSpawned(Vec2),
    BellWarned(Vec2),
    BellDived(Vec2),
    BoonAppeared(Vec2),
    TookBoon(Boon),
    Won,
    Lost,
}

#[derive(Debug, Clone)]
pub struct Run {
    pub setup: Setup,
    pub island: Island,
    pub phase: Phase,
    pub tick: u32,
    /// The direction that the camera looks in.
    pub forward: Vec2,
    pub player: Player,
    pub clovers: Vec<Vec2>,
    /// Enemies are only ever added, so an index always means the same one.
    pub spools: Vec<Spool>,
    pub bells: Vec<Bell>,
    pub pickup: Option<Pickup>,
    /// Until the boon fades, or else until the next may appear.
    pub boon_ticks_left: u32,
    pub clovers_collected: u32,
    pub score: u32,
    pub combo: u32,
    pub combo_ticks: u32,
    earlier_ticks: u32,
    ticks_since_spool: u32,
    random: Random,
    events: Vec<Event>,
}

impl Run {
    pub fn new(setup: Setup, start: Start) -> Self {
        let most_clovers = if setup.endless { u32::MAX } else { CLOVERS_TO_WIN - 1 };
        let mut run = Self {
            setup,
            island: Island::new(setup.seed),
            phase: Phase::Playing,
            tick: 0,
            forward: Vec2::NEG_Y,
            player: Player::new(toughness(setup.difficulty).hp, Vec2::NEG_Y, setup.rules),
            clovers: Vec::with_capacity(CLOVERS_PER_LEVEL as usize),
            spools: Vec::with_capacity(MAX_SPOOLS),
            bells: Vec::with_capacity(MAX_BELLS),
            pickup: None,
            boon_ticks_left: BOON_EVERY_TICKS,
            clovers_collected: start.clovers.min(most_clovers) / CLOVERS_PER_LEVEL * CLOVERS_PER_LEVEL,
            score: start.score,
            combo: 1,
            combo_ticks: 0,
            earlier_ticks: start.ticks,
            ticks_since_spool: 0,
            random: Random::new(setup.seed, SPAWN_STREAM),
            events: Vec::with_capacity(2 * (MAX_SPOOLS + MAX_BELLS)),
        };
        run.place_clovers();
        run.fill_with_enemies();
        run.events.clear();
        run
    }

    /// A run that is over, for showing its result again.
    pub fn ended(setup: Setup, reached: Start, won: bool) -> Self {
        let mut run = Self::new(setup, reached);
        (run.phase, run.clovers_collected) = (if won { Phase::Won } else { Phase::Lost }, reached.clovers);
        run.player.hp *= u32::from(won);
        run
    }

    /// Plays one tick. What happened in it is in [`Self::events`] until the next.
    pub fn step(&mut self, intent: Intent) {
        self.events.clear();
        if self.phase != Phase::Playing {
            return;
        }
        self.tick += 1;
        self.combo_ticks = self.combo_ticks.saturating_sub(1);
        if self.combo_ticks == 0 {
            self.combo = 1;
        }
        let walk = intent.walk.clamp_length_max(1.0);
        self.player.step(
            intent,
            self.forward.perp() * walk.x + self.forward * walk.y,
            &self.island,
            &mut self.events,
        );
        self.forward =
            Vec2::from_angle(intent.turn + walk.x * CAMERA_FOLLOW).rotate(self.forward).normalize();
        let speed = self.spool_speed();
        enemies::move_spools(&mut self.spools, speed, &self.player, &self.island);
        for bell in &mut self.bells {
            bell.step(&self.player, &mut self.events);
        }
        self.gather();
        if self.phase == Phase::Playing {
            self.meet_enemies();
            self.spawn();
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn level(&self) -> u32 {
        levels::level_at(self.clovers_collected)
    }

    pub fn table(&self) -> Level {
        levels::table(self.setup.rules, self.level())
    }

    pub fn toughness(&self) -> Toughness {
        toughness(self.setup.difficulty)
    }

    pub fn spool_speed(&self) -> f32 {
        let extra_batches = (self.clovers_collected / CLOVERS_PER_LEVEL).saturating_sub(LEVELS - 1);
        (self.table().spool_speed + ENDLESS_SPEED_STEP * extra_batches as f32).min(ENDLESS_TOP_SPEED)
    }

    /// With the time before the checkpoint that this run continues from.
    pub fn total_ticks(&self) -> u32 {
        self.earlier_ticks.saturating_add(self.tick)
    }

    /// Where a later run could pick this one up.
    pub fn reached(&self) -> Start {
        Start { clovers: self.clovers_collected, score: self.score, ticks: self.total_ticks() }
    }
}
