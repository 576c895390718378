//! A rotary airer: four sheets that go round a pole.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};

use super::sheet::Sheet;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::{Mesh, compass};
use crate::cloverloft::voyage::items::{Motion, Scenery};
use crate::cloverloft::voyage::rules::course::{Course, Item};
use crate::item;

const RADIUS: f32 = 8.0;

item! {
    /// `at` is level with its sheets, which are 8 from its pole. One starts to the south.
    Airer { at: Vec3 = Vec3::ZERO, seconds: f32 = 14.0, clockwise: bool = false, name: &'static str = "" }
}

impl Item for Airer {
    fn place(&self, course: &mut Course) {
        let Self { at, seconds, clockwise, name } = *self;
        let round = Motion { seconds, axis: if clockwise { Vec3::NEG_Y } else { Vec3::Y }, ..Motion::USUAL };
        Scenery { at, look: frame, moves: Motion { turning: true, ..round }, ..Scenery::USUAL }.place(course);
        for arm in 0..4 {
            let out = compass(arm as f32 * FRAC_PI_2) * RADIUS;
            Sheet { at: at + out, moves: Motion { hub: -out, ..round }, name, ..Sheet::USUAL }.place(course);
        }
    }
}

fn frame(mesh: &mut Mesh, _: Vec3) {
    mesh.matte(CREAM).turned(8, &[(0.0, -14.0), (0.5, -12.5), (0.4, 0.6)]);
    mesh.matte(BRASS).bead(8, Vec3::Y, 0.8);
    mesh.around(4, &mut |mesh, _| {
        let tip = vec3(0.0, -1.6, RADIUS);
        mesh.matte(MAPLE).rod(5, Vec3::NEG_Y * 6.0, tip, 0.25);
        mesh.matte(CREAM).rod(3, Vec3::ZERO, tip, 0.08);
    });
}
