//! What every island has: lamps, rings, the stamp and the ferry.

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, outline};

pub const BALLOON: usize = 1;
pub const FLAME_HEIGHT: f32 = 5.0;
pub const LAMP_TOP: f32 = 6.1;

pub fn lamp(mesh: &mut Mesh) {
    let post = [(0.95, 0.0), (0.85, 0.4), (0.4, 0.7), (0.32, 1.5), (0.18, 1.8), (0.15, 4.3)];
    mesh.glossy(INK.mix(COBALT, 0.5)).turned(10, &post);
    mesh.glossy(BRASS).turned(8, &[(0.3, 1.4), (0.44, 1.58), (0.2, 1.8)]);
    mesh.within(placed(Vec3::Y * 4.3, Quat::IDENTITY, 1.6), &mut balloon::lamp);
    balloon::envelope(mesh.joint(BALLOON), 16, 0);
}

pub fn ring(mesh: &mut Mesh) {
    mesh.tolerance = mesh.tolerance.min(0.06);
    mesh.glossy(SAFFRON).glowing(0.45).hoop([6, 18], Vec3::Y * 0.55, 0.78, 0.17);
    mesh.glossy(INK).bead(6, Vec3::Y * 1.4, 0.26);
}

/// What a ring hangs from.
pub fn float(mesh: &mut Mesh) {
    mesh.matte(INK).rod(3, Vec3::Y * 1.4, Vec3::Y * 5.1, 0.05);
    mesh.within(placed(Vec3::Y * 5.0, Quat::IDENTITY, 1.05), &mut |mesh| balloon::envelope(mesh, 12, 2));
}

pub fn stamp(mesh: &mut Mesh) {
    let half = vec2(0.85, 1.05);
    let edge = |angle: f32| {
        let way = Vec2::from_angle(angle);
        way / way.abs().max_element() * half * (1.0 + 0.07 * (angle * 20.0).cos())
    };
    mesh.matte(CREAM).glowing(0.8).pressed(&outline(40, &edge), Vec2::ZERO, 0.02);
    for side in [-1.0, 1.0] {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        mesh.matte(COBALT)
            .glowing(0.7)
            .face(&corners.map(|(x, y)| vec3(0.62 * x * side, 0.82 * y, 0.04 * side)));
    }
    mesh.glossy(SAFFRON).glowing(0.7).ball(10, Vec3::Y * 0.2, vec3(0.42, 0.46, 0.14));
    mesh.matte(CREAM).glowing(0.7).block(Vec3::Y * -0.62, vec3(0.28, 0.22, 0.16));
}

/// A landing mat under a balloon, and its ferryman.
pub fn ferry(mesh: &mut Mesh) {
    mesh.matte(SAFFRON)
        .printed(Print::Stripes, 10.0, 1.0)
        .turned(20, &[(3.0, 0.0), (2.9, 0.08), (2.2, 0.08)]);
    mesh.around(4, &mut |mesh, _| {
        mesh.glossy(BRASS).rod(5, vec3(2.0, 0.0, 2.0), vec3(2.0, 1.6, 2.0), 0.14);
        mesh.bead(6, vec3(2.0, 1.7, 2.0), 0.26);
        mesh.matte(WALNUT).rod(3, vec3(2.0, 1.7, 2.0), vec3(1.0, 6.4, 1.0), 0.05);
    });
    mesh.at(vec3(2.2, 0.0, -0.6), &mut |mesh| peg::model(mesh, 2));
    mesh.at(Vec3::Y * 5.0, &mut balloon::lamp);
    mesh.within(placed(Vec3::Y * 6.0, Quat::IDENTITY, 4.2), &mut |mesh| balloon::envelope(mesh, 24, 1));
}
