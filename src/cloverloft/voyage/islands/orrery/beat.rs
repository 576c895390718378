//! The beat, which is one bar of the tune. Things rest for most of it, and arrive as the next begins.

use glam::Vec3;

use crate::cloverloft::voyage::items::Motion;
use crate::cloverloft::voyage::scene::figure::Moment;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::easing::smooth;

pub const BEAT_TICKS: u32 = 75;
pub const BEAT_SECONDS: f32 = BEAT_TICKS as f32 / TICKS_PER_SECOND as f32;
/// The share of a beat for which things rest, as in a `Motion` with `beats`.
pub const REST: f32 = 0.6;

#[derive(Debug, Clone, Copy)]
pub struct Beat {
    pub count: u32,
    /// How much of this one has gone, from 0 to 1.
    pub share: f32,
}

impl Beat {
    pub fn at(tick: u32) -> Self {
        Self { count: tick / BEAT_TICKS, share: (tick % BEAT_TICKS) as f32 / BEAT_TICKS as f32 }
    }

    /// Between ticks, for a figure.
    pub fn shown(moment: &Moment) -> Self {
        let Self { count, share } = Self::at(moment.world.tick - 1);
        Self { count, share: share + moment.blend / BEAT_TICKS as f32 }
    }

    /// How far this beat's step has been taken, from 0 to 1.
    pub fn stride(self) -> f32 {
        smooth(REST, 1.0, self.share)
    }
}

/// Goes round `axis` in so many beats.
pub fn stepping(beats: f32, axis: Vec3) -> Motion {
    Motion { seconds: beats * BEAT_SECONDS, beats, axis, turning: true, ..Motion::USUAL }
}
