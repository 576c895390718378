//! The wall round the square, and the island's side below it.

use glam::{Vec3, vec3};

use super::EDGE;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::scene::workshop::prints::Print;

pub const BAYS: usize = 8;
pub const BAY: f32 = 2.0 * (EDGE - 0.5) / BAYS as f32;
const HEIGHT: f32 = 1.5;

/// One bay, along x from its pier at the origin. The square is toward z.
pub fn bay(mesh: &mut Mesh, index: usize) {
    let mut strip = |color, print, repeat: f32, [(from_y, from_z), (to_y, to_z)]: [(f32, f32); 2]| {
        let corners = [
            vec3(0.0, from_y, from_z),
            vec3(BAY, from_y, from_z),
            vec3(BAY, to_y, to_z),
            vec3(0.0, to_y, to_z),
        ];
        mesh.matte(color).printed(print, repeat, 1.0).face(&corners);
    };
    strip(COBALT, Print::Arcade, 8.0, [(0.0, 0.4), (HEIGHT, 0.4)]);
    strip(DEEP_VERDIGRIS, Print::Plain, 1.0, [(HEIGHT, 0.55), (HEIGHT + 0.2, 0.5)]);
    strip(VERDIGRIS, Print::Plain, 1.0, [(HEIGHT + 0.2, 0.5), (HEIGHT + 0.2, -0.5)]);
    strip(COBALT, Print::Plates, 3.0, [(HEIGHT + 0.2, -0.5), (-6.0, -0.5)]);
    mesh.matte(CREAM).walls(Vec3::NEG_Y, vec3(1.4, 3.3, 1.4));
    mesh.matte(VERDIGRIS).faceted(4, &[(1.25, 2.3), (0.0, 3.1)]);
    if index.is_multiple_of(2) {
        mesh.matte(WALNUT).rod(3, Vec3::Y * 3.0, Vec3::Y * 8.0, 0.1);
        mesh.joint(1).matte(dye(index / 2)).paper(&[Vec3::Y * 6.5, vec3(3.0, 7.2, 0.0), Vec3::Y * 7.9]);
    } else {
        mesh.joint(1).matte(SAFFRON).stud(4, vec3(0.0, 1.4, 0.71), Vec3::Z, 0.4);
    }
}
