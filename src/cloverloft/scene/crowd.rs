//! Stands the spools and the bells where a run has them.

use glam::Vec3;

use super::cast::bell::{Bell, Doing};
use super::cast::spool::Spool;
use super::placing::above;
use super::stage::Stage;
use super::workshop::Workshop;
use crate::cloverloft::levels::{MAX_BELLS, MAX_SPOOLS};
use crate::cloverloft::rules::{Flight, Phase, Run};
use crate::cloverloft::tuning::{BELL_DIVE_SPEED, BELL_DIVE_TICKS, BELL_WARN_TICKS};
use crate::engine::easing::smooth;

/// When a run is over, they give Wick this much room.
const LAST_ROOM: f32 = 8.0;

pub struct Crowd {
    spools: Vec<Spool>,
    bells: Vec<Bell>,
    seconds_over: f32,
}

impl Crowd {
    pub fn new(workshop: &mut Workshop) -> Self {
        Self {
            spools: Spool::make(workshop, MAX_SPOOLS),
            bells: Bell::make(workshop, MAX_BELLS),
            seconds_over: 0.0,
        }
    }

    pub fn reset(&mut self) {
        self.spools.iter_mut().for_each(Spool::reset);
        self.bells.iter_mut().for_each(Bell::reset);
        self.seconds_over = 0.0;
    }

    /// `lag` is the share of the last tick that has not been shown yet.
    pub fn advance(&mut self, seconds: f32, run: &Run, lag: f32, wick: Vec3) {
        let is_over = run.phase != Phase::Playing;
        self.seconds_over += seconds * f32::from(is_over);
        let retreat = smooth(0.3, 2.0, self.seconds_over);
        for (figure, spool) in self.spools.iter_mut().zip(&run.spools) {
            let at = spool.at - spool.velocity * lag;
            let (away, distance) = (at - run.player.at).normalize_and_length();
            let at = at + away * retreat * (LAST_ROOM - 0.6 * distance).max(0.0);
            let is_down = spool.stunned_ticks > 0 || (run.phase == Phase::Won && retreat > 0.9);
            figure.advance(seconds, above(at.clamp(-super::INSIDE, super::INSIDE), 0.0), wick, is_down);
        }
        for (figure, bell) in self.bells.iter_mut().zip(&run.bells) {
            let doing = match bell.flight {
                _ if is_over => Doing::Resting,
                Flight::Drifting => Doing::Hovering,
                Flight::Warning => Doing::Ringing,
                Flight::Diving => Doing::Diving,
                Flight::Resting => Doing::Resting,
            };
            figure.advance(seconds, above(bell.at - bell.velocity * lag, 0.0), bell.aim, doing);
        }
    }

    pub fn draw(&self, stage: &mut Stage, run: &Run) {
        for (index, spool) in self.spools.iter().take(run.spools.len()).enumerate() {
            spool.draw(stage, index);
        }
        for (index, (figure, bell)) in self.bells.iter().zip(&run.bells).enumerate() {
            let (ticks, due) = match bell.flight {
                _ if run.phase != Phase::Playing => (0, 0.0),
                Flight::Warning => (BELL_DIVE_TICKS, 1.0 - bell.ticks_left as f32 / BELL_WARN_TICKS as f32),
                Flight::Diving => (bell.ticks_left, 1.0),
                Flight::Drifting | Flight::Resting => (0, 0.0),
            };
            figure.mark_dive(stage, bell.aim, ticks as f32 * BELL_DIVE_SPEED, due);
            figure.draw(stage, index);
        }
    }
}
