//! How a wizard holds themselves. Poses are data, and a wizard eases from one to the next.

use glam::{Vec2, vec2};

use crate::engine::easing::lerp;

/// For a wizard who faces right, with their feet at the origin. Angles are clockwise.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub offset: Vec2,
    pub lean: f32,
    pub head_tilt: f32,
    pub staff_hand: Vec2,
    pub staff_angle: f32,
    pub free_hand: Vec2,
    /// From shut (0) to wide (1).
    pub eyes: f32,
    pub mouth: f32,
    /// How far the legs are drawn up under the robe.
    pub tuck: f32,
}

pub const READY: Pose = Pose {
    offset: Vec2::ZERO,
    lean: 0.0,
    head_tilt: 0.0,
    staff_hand: vec2(28.0, -50.0),
    staff_angle: 0.08,
    free_hand: vec2(-4.0, -42.0),
    eyes: 0.8,
    mouth: 0.0,
    tuck: 0.0,
};

pub const CASTING: Pose = Pose {
    offset: vec2(-6.0, 0.0),
    lean: 0.14,
    head_tilt: -0.06,
    staff_hand: vec2(17.0, -50.0),
    staff_angle: 0.98,
    free_hand: vec2(-27.0, -66.0),
    eyes: 1.0,
    mouth: 1.0,
    ..READY
};

pub const RECOVERING: Pose = Pose {
    lean: 0.07,
    head_tilt: 0.12,
    staff_hand: vec2(24.0, -42.0),
    staff_angle: 0.42,
    free_hand: vec2(-15.0, -38.0),
    eyes: 0.55,
    ..READY
};

pub const SHIELDING: Pose = Pose {
    offset: vec2(-3.0, 0.0),
    lean: -0.07,
    head_tilt: 0.14,
    staff_hand: vec2(30.0, -58.0),
    staff_angle: -0.12,
    free_hand: vec2(20.0, -50.0),
    eyes: 0.5,
    ..READY
};

pub const MEDITATING: Pose = Pose {
    offset: vec2(0.0, -11.0),
    head_tilt: -0.1,
    staff_hand: vec2(30.0, -44.0),
    staff_angle: 0.0,
    free_hand: vec2(-29.0, -48.0),
    eyes: 0.0,
    tuck: 1.0,
    ..READY
};

pub const RAISING: Pose = Pose {
    lean: -0.05,
    head_tilt: -0.2,
    staff_hand: vec2(25.0, -80.0),
    staff_angle: 0.1,
    free_hand: vec2(-27.0, -76.0),
    mouth: 0.8,
    ..READY
};

pub const FLINCHING: Pose = Pose {
    offset: vec2(-8.0, 0.0),
    lean: -0.2,
    head_tilt: -0.28,
    staff_hand: vec2(27.0, -62.0),
    staff_angle: -0.25,
    free_hand: vec2(-26.0, -58.0),
    eyes: 0.0,
    mouth: 1.0,
    tuck: 0.0,
};

pub const BLINDED: Pose =
    Pose { lean: -0.06, head_tilt: 0.2, staff_angle: 0.3, free_hand: vec2(8.0, -76.0), eyes: 0.0, ..READY };

pub const FALLEN: Pose = Pose {
    offset: vec2(72.0, -15.0),
    lean: -1.5,
    head_tilt: 0.1,
    staff_hand: vec2(8.0, -36.0),
    staff_angle: -0.15,
    free_hand: vec2(-16.0, -44.0),
    eyes: 0.0,
    mouth: 0.5,
    tuck: 0.0,
};

impl Pose {
    pub fn toward(self, target: Self, t: f32) -> Self {
        Self {
            offset: self.offset.lerp(target.offset, t),
            lean: lerp(self.lean, target.lean, t),
            head_tilt: lerp(self.head_tilt, target.head_tilt, t),
            staff_hand: self.staff_hand.lerp(target.staff_hand, t),
            staff_angle: lerp(self.staff_angle, target.staff_angle, t),
            free_hand: self.free_hand.lerp(target.free_hand, t),
            eyes: lerp(self.eyes, target.eyes, t),
            mouth: lerp(self.mouth, target.mouth, t),
            tuck: lerp(self.tuck, target.tuck, t),
        }
    }
}
