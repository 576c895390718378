//! The Snuffer's yard: three lamps, and the stair that they lift to its key.

use glam::{Vec3, vec3};

use super::deck::Deck;
use super::grounds::{loft, turret};
use crate::cloverloft::voyage::items::{Ground, Lamp, Sunken};
use crate::cloverloft::voyage::rules::course::{Course, Item};

/// The radius of the yard. All places here are from its middle.
pub const YARD: f32 = 14.0;
/// Each lamp, and the step that it lifts.
pub const STAIR: [(Vec3, Vec3); 3] = [
    (vec3(-10.0, 0.0, 1.0), vec3(-12.0, 2.6, -13.5)),
    (vec3(0.0, 0.0, -8.0), vec3(-5.0, 5.2, -18.0)),
    (vec3(10.0, 0.0, 1.0), vec3(3.5, 7.8, -18.5)),
];
pub const KEY: Vec3 = vec3(12.0, 10.5, -17.0);
const LAMP_NAMES: [&str; 3] = ["low", "middle", "high"];

/// Lays the firm ground and the lamps, and returns the indices of the floor and the gangway.
pub fn lay_yard(yard: Vec3, course: &mut Course) -> [usize; 2] {
    let round = Ground { round: true, look: turret, ..Ground::USUAL };
    let floor = course.world.solids.len();
    Ground { at: yard, size: vec3(2.0 * YARD, 5.0, 2.0 * YARD), ..round }.place(course);
    Ground { at: yard + KEY + Vec3::X, size: vec3(9.0, 16.0, 9.0), ..round }.lend(course);
    let (at, size) = (yard + vec3(0.0, -0.05, YARD + 8.0), vec3(6.0, 1.0, 17.0));
    let gangway = Ground { at, size, look: loft, ..Ground::USUAL }.lend(course);
    for ((at, _), name) in STAIR.into_iter().zip(LAMP_NAMES) {
        Lamp { at: yard + at, name, ..Lamp::USUAL }.place(course);
    }
    [floor, gangway]
}

/// Each step is a part of its own, so nothing else may be laid after them.
pub fn lay_stair(yard: Vec3, course: &mut Course) {
    for ((_, at), lamp) in STAIR.into_iter().zip(LAMP_NAMES) {
        Sunken { lamp, depth: at.y + 9.0, seconds: 5.0 }.place(course);
        Deck { at: yard + at, size: vec3(6.8, 1.0, 6.8), round: true, name: "" }.place(course);
    }
}
