//! A gantry, whose case runs from side to side and sweeps whatever passes under it.

use glam::{Vec3, vec3};

use super::grounds::{WHITEWASH, case};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::voyage::items::{Ground, Motion, Scenery};
use crate::cloverloft::voyage::rules::course::{Course, Item};
use crate::item;

/// Too tall to jump over.
const CASE: Vec3 = vec3(3.6, 5.0, 3.6);
const ROPE: f32 = 7.0;
const TRAVEL: f32 = 14.0;

item! {
    /// `at` is the floor under its middle. It spans a way that runs north, and its case starts to the west.
    Gantry { at: Vec3 = Vec3::ZERO, seconds: f32 = 5.0, phase: f32 = 0.0, name: &'static str = "" }
}

impl Item for Gantry {
    fn place(&self, course: &mut Course) {
        let Self { at, seconds, phase, name } = *self;
        let top = at + Vec3::Y * (CASE.y + 0.2);
        Scenery { at: top + Vec3::Y * ROPE, look: frame, ..Scenery::USUAL }.place(course);
        let moves = Motion { seconds, phase, by: Vec3::X * TRAVEL, ..Motion::USUAL };
        Ground { at: top - moves.by / 2.0, size: CASE, look: slung, moves, name, ..Ground::USUAL }
            .place(course);
    }
}

/// Its origin is the middle of its rail.
fn frame(mesh: &mut Mesh, _: Vec3) {
    let end = Vec3::X * (TRAVEL / 2.0 + CASE.x);
    mesh.matte(COBALT).rod(4, -end, end, 0.25);
    for end in [-end, end] {
        mesh.at(end, &mut |mesh| {
            mesh.matte(WHITEWASH).turned(7, &[(0.0, -17.0), (0.45, -15.5), (0.35, 0.3)]);
            mesh.matte(BRASS).bead(6, Vec3::Y * 0.6, 0.55);
        });
    }
}

fn slung(mesh: &mut Mesh, size: Vec3) {
    mesh.at(Vec3::NEG_Y * size.y, &mut |mesh| case(mesh, size, SAFFRON));
    mesh.matte(INK).rod(4, Vec3::ZERO, Vec3::Y * ROPE, 0.1);
    mesh.matte(BRASS).bead(6, Vec3::Y * ROPE, 0.55);
}
