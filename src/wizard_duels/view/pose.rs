//! How a wizard holds themselves. Poses are data, and a wizard springs from one to the next.

use glam::{Vec2, vec2};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Face {
    Calm,
    Fierce,
    Shut,
    Hurt,
    Glad,
    Dazed,
}

/// For a wizard who faces right, with the ground at the origin. Angles are clockwise.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub hips: (f32, f32),
    pub lean: f32,
    pub head_tilt: f32,
    pub staff_hand: (f32, f32),
    pub staff_angle: f32,
    /// How far below its gem the staff is held.
    pub grip: f32,
    pub free_hand: (f32, f32),
    pub back_foot: (f32, f32),
    pub front_foot: (f32, f32),
    pub face: Face,
}

/// A pose's numbers, in a form that can be sprung.
pub type Joints = [Vec2; 7];

impl Pose {
    pub fn joints(&self) -> Joints {
        let (spine, staff) = ((self.lean, self.head_tilt), (self.staff_angle, self.grip));
        [self.hips, spine, self.staff_hand, staff, self.free_hand, self.back_foot, self.front_foot]
            .map(|(x, y)| vec2(x, y))
    }
}

/// A pose, and the seconds for which it is held.
pub type Gesture = &'static [(Pose, f32)];

pub struct Poses {
    pub ready: Pose,
    pub coiled: Pose,
    pub winded: Pose,
    pub shielding: Pose,
    pub meditating: Pose,
    pub blinded: Pose,
    pub fallen: Pose,
    pub throw: Gesture,
    pub sweep: Gesture,
    pub smite: Gesture,
    pub heave: Gesture,
    pub raise: Gesture,
    pub stamp: Gesture,
    pub flinch: Gesture,
    pub knockout: Gesture,
    pub cheer: Gesture,
    pub bow: Gesture,
}

pub static POSES: Poses = {
    use Face::*;
    crate::content!("wizard-duels/poses")
};
