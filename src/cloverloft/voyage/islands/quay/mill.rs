//! Windmills: those that only turn, and those that carry a tray at the tip of each sail.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec3};

use super::buildings::{sails, tower};
use super::grounds::raft;
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::voyage::items::{Ground, Motion, Scenery};
use crate::cloverloft::voyage::rules::course::{Course, Item};
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::item;

const TRAY: Vec3 = vec3(5.0, 1.0, 5.0);
/// From the middle of a tray back to its sail.
const PIN: f32 = 3.2;

item! {
    /// `at` is the hub of its sails, which turn clockwise for someone who looks along the bearing `toward`.
    Windmill { at: Vec3 = Vec3::ZERO, toward: f32 = 0.0, radius: f32 = 6.5, seconds: f32 = 14.0, phase: f32 = 0.0 }
}

impl Windmill {
    fn build(&self, pin: f32, course: &mut Course) -> Motion {
        let Self { at, toward: turn, radius, seconds, phase } = *self;
        let axis = above(bearing(turn), 0.0);
        let moves = Motion { seconds, phase, axis, turning: true, ..Motion::USUAL };
        Scenery { at, look: sails, size: vec3(radius, 1.0, pin), turn, moves }.place(course);
        let size = vec3(radius + 1.0, 2.0 * radius, 1.0);
        Scenery { at: at + axis * (size.x / 2.0 + 0.5), look: tower, size, turn, ..Scenery::USUAL }
            .place(course);
        moves
    }
}

impl Item for Windmill {
    fn place(&self, course: &mut Course) {
        self.build(0.3, course);
    }
}

item! {
    /// As a [`Windmill`], but `at` is the middle of the circle that its trays go round.
    Mill {
        at: Vec3 = Vec3::ZERO,
        toward: f32 = 0.0,
        radius: f32 = 6.5,
        seconds: f32 = 14.0,
        phase: f32 = 0.0,
        name: &'static str = "",
    }
}

impl Item for Mill {
    fn place(&self, course: &mut Course) {
        let Self { at, toward, radius, seconds, phase, name } = *self;
        let hub = at + above(bearing(toward) * PIN, -0.6);
        let turning = Windmill { at: hub, toward, radius, seconds, phase }.build(PIN, course);
        for arm in 0..4 {
            let tip = Vec2::from_angle(arm as f32 * FRAC_PI_2) * radius;
            let out = above(bearing(toward).perp() * tip.x, tip.y);
            let moves = Motion { hub: -out, turning: false, ..turning };
            let tray =
                Ground { at: at + out, size: TRAY, look: raft, turn: toward, moves, name, ..Ground::USUAL };
            Ground { through: true, ..tray }.place(course);
        }
    }
}
