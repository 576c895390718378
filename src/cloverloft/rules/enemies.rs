//! Spools, which spread out as they chase, and bells, which warn and then dive.

use glam::Vec2;

use super::{Event, Player};
use crate::cloverloft::island::Island;
use crate::cloverloft::tuning::*;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spool {
    pub at: Vec2,
    pub velocity: Vec2,
    pub stunned_ticks: u32,
}

/// Whether going from a place along a way runs into a spool's middle, and not past its flank.
pub fn is_head_on(from: Vec2, way: Vec2, spool: Vec2) -> bool {
    let (way, to_spool) = (way.normalize_or_zero(), spool - from);
    way.dot(to_spool) > 0.0 && way.perp_dot(to_spool).abs() < HEAD_ON_WIDTH
}

pub(super) fn move_spools(spools: &mut [Spool], speed: f32, player: &Player, island: &Island) {
    for index in 0..spools.len() {
        let Spool { at, velocity, stunned_ticks } = spools[index];
        let mut direction = (player.at - at).normalize_or_zero();
        for other in spools.iter() {
            let away = at - other.at;
            // The processor's square root is as exact as glam's, and a bunch of spools needs hundreds.
            let distance = away.length_squared().sqrt();
            if distance > 0.0 && distance < SPOOL_SPACING {
                direction += away * distance.recip() * (1.0 - distance / SPOOL_SPACING);
            }
        }
        let step = if stunned_ticks > 0 { velocity * 0.9 } else { direction.normalize_or_zero() * speed };
        let wick = (stunned_ticks == 0 && player.air_ticks == 0).then_some(player.at);
        let others = spools[..index].iter().chain(&spools[index + 1..]).map(|other| other.at);
        let to = step_in_crowd(at, step, others, wick, island);
        spools[index] = Spool { at: to, velocity: to - at, stunned_ticks: stunned_ticks.saturating_sub(1) };
    }
}

/// Where a spool's step ends. It slides round Wick and the others, and waits if there is no room.
fn step_in_crowd(
    from: Vec2,
    step: Vec2,
    others: impl Iterator<Item = Vec2> + Clone,
    wick: Option<Vec2>,
    island: &Island,
) -> Vec2 {
    let rings = wick.map(|at| (at, ELBOW_ROOM)).into_iter().chain(others.map(|at| (at, SPOOL_GAP)));
    let mut wanted = from + step;
    for (middle, radius) in rings.clone() {
        if wanted.distance_squared(middle) < radius * radius {
            // A hair outside, or rounding would fail the check below.
            wanted = middle + (wanted - middle).normalize_or(Vec2::X) * (radius + 1e-3);
        }
    }
    let slid = wanted != from + step;
    let step = if slid { (wanted - from).clamp_length_max(GIVE_WAY_SPEED) } else { step };
    let to = island.walk(from, step, ENEMY_BOUND);
    let intrudes = |(middle, radius): (Vec2, f32)| {
        to.distance_squared(middle) < (radius * radius).min(from.distance_squared(middle))
    };
    if rings.into_iter().any(intrudes) { from } else { to }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Flight {
    #[default]
    Drifting,
    /// Hovers, with the line of its dive already fixed.
    Warning,
    Diving,
    /// Climbs away, out of reach.
    Resting,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bell {
    pub at: Vec2,
    pub velocity: Vec2,
    pub aim: Vec2,
    pub flight: Flight,
    /// Ticks until the next kind of flight.
    pub ticks_left: u32,
}

impl Bell {
    pub(super) fn step(&mut self, player: &Player, events: &mut Vec<Event>) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match (self.flight, self.ticks_left) {
            (Flight::Drifting, _) if self.at.distance(player.at) > BELL_WARN_DISTANCE => {
                self.aim = (player.at - self.at).normalize();
            }
            (Flight::Drifting, _) => {
                self.aim = (player.at + player.velocity * BELL_LEAD_TICKS - self.at).normalize_or(Vec2::X);
                (self.flight, self.ticks_left) = (Flight::Warning, BELL_WARN_TICKS);
                events.push(Event::BellWarned(self.at));
            }
            (Flight::Warning, 0) => {
                (self.flight, self.ticks_left) = (Flight::Diving, BELL_DIVE_TICKS);
                events.push(Event::BellDived(self.at));
            }
            (Flight::Diving, 0) => (self.flight, self.ticks_left) = (Flight::Resting, BELL_REST_TICKS),
            (Flight::Resting, 0) => self.flight = Flight::Drifting,
            _ => {}
        }
        let speed = match self.flight {
            Flight::Drifting | Flight::Resting => BELL_DRIFT_SPEED,
            Flight::Warning => 0.0,
            Flight::Diving => BELL_DIVE_SPEED,
        };
        let to = (self.at + self.aim * speed).clamp(Vec2::splat(-ENEMY_BOUND), Vec2::splat(ENEMY_BOUND));
        (self.at, self.velocity) = (to, to - self.at);
    }

    /// A hovering bell is above a walking player, but not above a jumping one.
    pub fn can_strike(&self, player: &Player) -> bool {
        self.flight == Flight::Diving || (self.flight != Flight::Resting && player.air_ticks > 0)
    }
}
