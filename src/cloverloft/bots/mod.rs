//! Reference players with a person's limits, for measuring balance. Tune the game, never a bot.

mod habits;
mod skilled;

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};
pub use habits::{Beat, Reflex, Rhythm};

use super::island::distance_to_segment;
use super::rules::{Bell, Event, Intent, Run, Spool};
use super::tuning::BODY_RADIUS;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::random::Random;

const RANDOM_STREAM: u32 = 3;
const DECISION_TICKS: u32 = 10;
const LATENESS_TICKS: (u32, u32) = (15, 24);
const IMPATIENCE_TICKS: u32 = 20 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    /// Walks to the nearest clover, round obstacles, and ignores enemies.
    Greedy,
    /// As Greedy, and presses Jump all the time.
    Hopping,
    /// As Greedy, and presses buttons to a rhythm, blind to what is near.
    Rhythmic(Rhythm),
    /// As Greedy, and presses buttons whenever a spool is near.
    Twitchy(Reflex),
    /// As Greedy, and is pushed away from enemies.
    Evasive,
    /// As Evasive, in the eight directions of a keyboard.
    EvasiveOnKeys,
    /// Looks a second ahead, and may jump, dash and take boons.
    Skilled,
}

/// The enemies as they were some ticks ago.
#[derive(Default)]
struct Glimpse {
    spools: Vec<Spool>,
    bells: Vec<Bell>,
}

pub struct Bot {
    style: Style,
    random: Random,
    /// Newest first.
    glimpses: VecDeque<Glimpse>,
    last_clover_tick: u32,
    intent: Intent,
}

impl Bot {
    pub fn new(style: Style, seed: u32) -> Self {
        let random = Random::new(seed, RANDOM_STREAM);
        Self { style, random, glimpses: VecDeque::new(), last_clover_tick: 0, intent: Intent::default() }
    }

    /// Call once before each tick.
    pub fn intent(&mut self, run: &Run) -> Intent {
        let full = self.glimpses.len() > LATENESS_TICKS.1 as usize;
        let mut glimpse =
            if full { self.glimpses.pop_back().unwrap_or_default() } else { Glimpse::default() };
        glimpse.spools.clone_from(&run.spools);
        glimpse.bells.clone_from(&run.bells);
        self.glimpses.push_front(glimpse);
        if run.events().iter().any(|event| matches!(event, Event::Clover { .. })) {
            self.last_clover_tick = run.tick;
        }
        self.intent.jump = false;
        if run.tick.is_multiple_of(DECISION_TICKS) {
            self.intent = self.decide(run);
        }
        let (jump, dash) = match self.style {
            Style::Rhythmic(rhythm) => rhythm.buttons(run.tick),
            Style::Twitchy(reflex) => reflex.buttons(run),
            _ => return self.intent,
        };
        Intent { jump, dash, ..self.intent }
    }

    fn decide(&mut self, run: &Run) -> Intent {
        let late =
            (self.random.between(LATENESS_TICKS.0, LATENESS_TICKS.1) as usize).min(self.glimpses.len() - 1);
        let (seen, at) = (&self.glimpses[late], run.player.at);
        let clover = run
            .clovers
            .iter()
            .copied()
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            .unwrap_or(at);
        let pull = way_round_obstacles(run, clover);
        let impatient = run.tick - self.last_clover_tick > IMPATIENCE_TICKS && clover.distance(at) < 12.0;
        let (way, jump, dash) = match self.style {
            Style::Skilled => skilled::plan(run, seen, late as u32, clover),
            Style::Evasive | Style::EvasiveOnKeys if !impatient => {
                (evade(at, pull, seen, late as f32), false, false)
            }
            _ => (pull, self.style == Style::Hopping, false),
        };
        let mut walk = vec2(way.dot(run.forward.perp()), way.dot(run.forward)).normalize_or_zero();
        if self.style == Style::EvasiveOnKeys {
            walk = Vec2::from_angle((walk.to_angle() / FRAC_PI_4).round() * FRAC_PI_4);
        }
        Intent { walk, turn: 0.0, jump, dash }
    }
}

/// Straight for the goal, or else along the edge of the first obstacle in the way.
fn way_round_obstacles(run: &Run, goal: Vec2) -> Vec2 {
    let at = run.player.at;
    let straight = (goal - at).normalize_or_zero();
    let ahead = at + (goal - at).clamp_length_max(6.0);
    let in_the_way = run.island.obstacles.iter().find(|obstacle| {
        (obstacle.at - at).dot(straight) > 0.0
            && distance_to_segment(obstacle.at, at, ahead) < obstacle.radius + BODY_RADIUS
    });
    in_the_way.map_or(straight, |obstacle| {
        let aside = (obstacle.at - at).normalize().perp();
        (obstacle.at + aside * aside.dot(straight).signum() * (obstacle.radius + 2.0 * BODY_RADIUS) - at)
            .normalize()
    })
}

fn evade(at: Vec2, pull: Vec2, seen: &Glimpse, late: f32) -> Vec2 {
    let spools = seen.spools.iter().map(|spool| spool.at + spool.velocity * late);
    let enemies = spools.chain(seen.bells.iter().map(|bell| bell.at + bell.velocity * late));
    let push_from = |enemy: Vec2| {
        let nearness = ((9.0 - at.distance(enemy)) / 6.0).max(0.0);
        (at - enemy).normalize_or_zero() * nearness * nearness
    };
    let push = enemies.map(push_from).sum::<Vec2>().clamp_length_max(1.6);
    let opposing = (-push.dot(pull)).max(0.0);
    pull + push + pull.perp() * push.dot(pull.perp()).signum() * 1.2 * opposing
}
