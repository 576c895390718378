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

pub(super) fn move_spools(spools: &mut [Spool], speed: f32, target: Vec2, island: &Island) {
    for index in 0..spools.len() {
        let Spool { at, velocity, stunned_ticks } = spools[index];
        let mut direction = (target - at).normalize_or_zero();
        for other in spools.iter() {
            let away = at - other.at;
            // The processor's square root is as exact as glam's, and a bunch of spools needs hundreds.
            let distance = away.length_squared().sqrt();
            if distance > 0.0 && distance < SPOOL_SPACING {
                direction += away * distance.recip() * (1.0 - distance / SPOOL_SPACING);
            }
        }
        let step = if stunned_ticks > 0 { velocity * 0.9 } else { direction.normalize_or_zero() * speed };
        let to = island.walk(at, step, ENEMY_BOUND);
        spools[index] = Spool { at: to, velocity: to - at, stunned_ticks: stunned_ticks.saturating_sub(1) };
    }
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
    pub fn can_sting(&self, player: &Player) -> bool {
        self.flight == Flight::Diving || (self.flight != Flight::Resting && player.air_ticks > 0)
    }
}
