//! Paper balloons, which hang limp when their lamp is cold and swell when it is lit.

use glam::{Affine3A, Quat, Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Mesh};
use crate::engine::easing::{lerp, overshoot};

/// Its mouth is at the origin, and its radius is 1.
pub fn envelope(mesh: &mut Mesh, sides: usize, index: usize) {
    let (color, gores) = (dye(index), (sides / 4).max(4) as f32);
    let profile = [
        (0.3, 0.1),
        (0.58, 0.4),
        (0.86, 0.76),
        (0.99, 1.08),
        (0.99, 1.38),
        (0.89, 1.66),
        (0.7, 1.9),
        (0.42, 2.08),
    ];
    mesh.matte(color.mix(BUTTER, 0.35)).blushing(color, 0.2, 1.2).glowing(0.72);
    mesh.printed(Print::Gores, gores, 5.0).turned(sides, &profile);
    mesh.matte(dye(index + 2)).glowing(0.4).turned(sides, &[(0.44, 2.07), (0.0, 2.2)]);
    mesh.turned(sides / 2, &[(0.3, -0.02), (0.33, 0.13)]);
}

/// A brass lamp, one unit tall, that stands on the origin.
pub fn lamp(mesh: &mut Mesh) {
    mesh.matte(FLAME_HEART)
        .glowing(1.0)
        .printed(Print::Pane, 1.0, 1.0)
        .faceted(4, &[(0.34, 0.1), (0.56, 0.85)]);
    if mesh.distance < Distance::Far {
        mesh.glossy(BRASS).faceted(4, &[(0.0, -0.15), (0.36, 0.1)]);
    }
    mesh.glossy(BRASS).faceted(4, &[(0.7, 0.83), (0.2, 1.1)]);
}

/// How the envelope hangs from its mouth, when `swell` of the way from cold (0) to full (1).
pub fn hang(mouth: Vec3, radius: f32, swell: f32, time: f32) -> Affine3A {
    let full = overshoot(swell);
    let size = vec3(lerp(0.6, 1.0, full), lerp(0.66, 1.0, full), lerp(0.5, 1.0, full)) * radius;
    let droop = Quat::from_rotation_z(0.4 * (1.0 - swell) + 0.05 * (time * 0.9).sin());
    Affine3A::from_scale_rotation_translation(
        size,
        droop * Quat::from_rotation_x(0.04 * (time * 0.7).cos()),
        mouth,
    )
}
