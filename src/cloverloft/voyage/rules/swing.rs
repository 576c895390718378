//! Hanging from a ring by the pole. Every swing has the same arc, so that a gap is always the same gap.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::motion::Motion;
use super::tuning::*;

#[derive(Debug, Clone, Copy)]
pub struct Hold {
    /// A device moves a ring by changing this.
    pub home: Vec3,
    pub at: Vec3,
    pub before: Vec3,
    /// Wick swings along this, one way or the other.
    pub line: Vec2,
    /// It hangs from a balloon of its own.
    pub floats: bool,
    pub present: bool,
    pub risen: bool,
    pub moves: Motion,
    pub part: usize,
}

impl Hold {
    pub fn is_there(&self) -> bool {
        self.present && self.risen
    }

    pub fn is_in_reach(&self, feet: Vec3) -> bool {
        self.is_there() && self.at.y > feet.y + 1.0 && self.at.distance(feet + Vec3::Y * HEIGHT) < HOOK_REACH
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Swing {
    pub ring: usize,
    pub way: Vec2,
    phase: f32,
    /// How far Wick still is from the arc.
    slack: Vec3,
    /// Jump has been let go, and Wick will fly at the next good moment.
    pub leaving: bool,
}

impl Swing {
    pub fn catch(index: usize, ring: &Hold, feet: Vec3, heading: Vec2) -> Self {
        let way = ring.line * 1.0_f32.copysign(ring.line.dot(heading));
        let behind = ((feet - ring.at).xz().dot(way) / POLE).clamp(-0.85, 0.2);
        let mut swing =
            Self { ring: index, way, phase: behind * FRAC_PI_2, slack: Vec3::ZERO, leaving: false };
        swing.slack = feet - swing.feet(ring);
        swing
    }

    /// Forward of straight down.
    pub fn angle(&self) -> f32 {
        SWING_ANGLE * Vec2::from_angle(self.phase).y
    }

    pub fn feet(&self, ring: &Hold) -> Vec3 {
        let arc = Vec2::from_angle(self.angle()) * POLE;
        ring.at + vec3(self.way.x * arc.y, -arc.x, self.way.y * arc.y) + self.slack
    }

    pub fn advance(&mut self) {
        self.phase += TAU / SWING_TICKS;
        self.slack *= 0.8;
    }

    /// The way that Wick flies off, if this is the moment: onward, unless the stick pulls back.
    pub fn exit(&self, wish: Vec2) -> Option<Vec2> {
        let side = if wish.dot(self.way) < -0.5 { -1.0 } else { 1.0 };
        (self.leaving && self.angle() * side >= RELEASE_ANGLE).then_some(self.way * side)
    }
}
