//! What a tick takes, and what it reports.

use glam::{Vec2, Vec3};

use crate::engine::synth::Sound;

/// The player's whole input. The buttons are as held: the rules find the presses.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    /// To the camera's right, and away from it.
    pub walk: Vec2,
    pub jump: bool,
    pub dash: bool,
}

/// What is seen with a device's sound.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fuss {
    None,
    Dust,
    Sparks,
    Splinters,
    /// Shakes the camera.
    Slam,
    Confetti,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Jumped,
    /// At this speed.
    Landed(f32),
    Bounced,
    Dashed,
    Refused,
    Hooked(Vec3),
    Flung,
    Hurt,
    Fell,
    /// Back on safe ground, or at a lamp.
    Returned,
    WoundDown,
    /// With how many came just before it.
    Spark(Vec3, u32),
    Clover(Vec3),
    LampLit(usize),
    Stamp(Vec3),
    Finished,
    /// A device's own.
    Noise(&'static Sound, Fuss, Vec3),
}
