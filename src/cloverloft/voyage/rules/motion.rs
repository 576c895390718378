//! Movement that depends only on the tick.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};

use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::easing::smooth;

/// The level direction of a bearing in degrees: 0 is north, along -z, and 90 is east, along x.
pub fn bearing(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y)
}

pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32) as u32
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Motion {
    /// For a whole cycle. What has none is still.
    pub seconds: f32,
    /// The share of a cycle that has gone at the start.
    pub phase: f32,
    /// Goes this far and back, and rests at each end.
    pub by: Vec3,
    /// Goes round this, anticlockwise as seen from its tip.
    pub axis: Vec3,
    /// From the thing to the hub that it goes round.
    pub hub: Vec3,
    /// Swings this many degrees either way about its axis, instead of going round.
    pub sway: f32,
    /// Turns as it goes round. Ground can turn only about an upright axis.
    pub turning: bool,
    /// Makes the cycle in this many steps, with a rest before each.
    pub beats: f32,
}

impl Motion {
    pub const USUAL: Self = Self {
        seconds: 0.0,
        phase: 0.0,
        by: Vec3::ZERO,
        axis: Vec3::ZERO,
        hub: Vec3::ZERO,
        sway: 0.0,
        turning: false,
        beats: 0.0,
    };

    pub fn is_still(&self) -> bool {
        self.seconds <= 0.0
    }

    /// How far it has moved, and the angle by which it has turned about its axis.
    pub fn at(&self, tick: f32) -> (Vec3, f32) {
        if self.is_still() {
            return (Vec3::ZERO, 0.0);
        }
        let mut cycles = tick / (self.seconds * TICKS_PER_SECOND as f32) + self.phase;
        if self.beats > 0.0 {
            let beat = cycles * self.beats;
            cycles = (beat.floor() + smooth(0.6, 1.0, beat - beat.floor())) / self.beats;
        }
        let share = cycles - cycles.floor();
        let slid = self.by * smooth(0.1, 0.9, 1.0 - (2.0 * share - 1.0).abs());
        let Some(axis) = self.axis.try_normalize() else { return (slid, 0.0) };
        let round = TAU * share;
        let angle = if self.sway == 0.0 { round } else { self.sway.to_radians() * Vec2::from_angle(round).x };
        let wheeled = self.hub - Quat::from_axis_angle(axis, angle) * self.hub;
        (slid + wheeled, if self.turning { angle } else { 0.0 })
    }
}
