//! The oil can that heals, the golden key that hastens, and the paper umbrella that shields.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, Prop};

pub fn oil_can(mesh: &mut Mesh) {
    let can = [(0.0, -0.7), (0.72, -0.7), (0.76, -0.56), (0.62, 0.0), (0.3, 0.28), (0.18, 0.32)];
    mesh.glossy(COBALT).glowing(0.3).turned(12, &can);
    mesh.glossy(CREAM).glowing(0.4).turned(12, &[(0.76, -0.48), (0.68, -0.16)]);
    mesh.glossy(BRASS).glowing(0.3).turned(8, &[(0.26, 0.28), (0.24, 0.44), (0.0, 0.5)]);
    mesh.pointing(Vec3::Y * 0.36, vec3(0.6, 1.0, 0.0), &mut |mesh| {
        mesh.turned(6, &[(0.14, 0.0), (0.04, 1.15)])
    });
    mesh.hoop([4, 10], vec3(-0.68, 0.0, 0.0), 0.34, 0.07);
    let drop = [(0.0, -0.16), (0.15, -0.06), (0.12, 0.08), (0.0, 0.3)];
    mesh.glossy(SAFFRON).glowing(0.6).at(vec3(0.78, 0.9, 0.0), &mut |mesh| mesh.turned(6, &drop));
}

/// A winding key in the present paint, with its shaft up the y axis from the origin.
pub fn key(mesh: &mut Mesh, size: f32) {
    mesh.within(Affine3A::from_scale(Vec3::splat(size)), &mut |mesh| {
        mesh.turned(6, &[(0.09, 0.0), (0.09, 0.45), (0.16, 0.55), (0.15, 0.78), (0.0, 0.86)]);
        for side in [-1.0, 1.0] {
            mesh.hoop([6, 12], vec3(0.42 * side, 0.72, 0.0), 0.27, 0.125);
        }
    });
}

pub fn golden_key(mesh: &mut Mesh) {
    mesh.glossy(SAFFRON).glowing(0.45).at(Vec3::Y * -0.95, &mut |mesh| key(mesh, 1.55));
}

pub fn umbrella(mesh: &mut Mesh) {
    let canopy = [(1.25, 0.42), (0.75, 0.82), (0.0, 1.08)];
    mesh.matte(LILAC.darker(0.1)).glowing(0.35).printed(Print::Gores, 6.0, 2.0).turned(12, &canopy);
    mesh.matte(LILAC).glowing(0.3).printed(Print::Stripes, 6.0, 1.0).turned(12, &[(0.0, 0.9), (1.25, 0.42)]);
    mesh.glossy(WALNUT).rod(4, Vec3::Y * -0.85, Vec3::Y * 1.1, 0.05);
    mesh.glossy(BRASS).bead(6, Vec3::Y * 1.14, 0.11);
    mesh.bead(6, Vec3::Y * -0.85, 0.09);
}

/// `presence` runs from 0 to 1 as it arrives, and back as it fades.
pub fn draw(stage: &mut Stage, prop: Prop, floor: Vec3, presence: f32) {
    let time = stage.time;
    let at = floor + Vec3::Y * (1.9 + 0.2 * (time * 2.8).sin());
    let turn = Quat::from_rotation_y(time * 2.0) * Quat::from_rotation_z(0.25);
    stage.show(prop, placed(at, turn, 1.15 * presence.max(0.01)), Look::LIT);
    stage.shadow(floor, 1.1 * presence, 1.5);
    stage.sprites.mark(Print::Ring, floor, Vec2::Y * 2.0 * presence, Ink::Paint(CREAM));
    stage.sprites.upright(Print::Shaft, floor, [1.5 * presence, 9.0], Ink::Light(BUTTER.alpha(0.4)));
    for spark in 0..3 {
        let rise = (time * 0.6 + spark as f32 / 3.0).fract();
        let round = Vec2::from_angle(time + spark as f32 * 2.1) * 1.4;
        let ink = Ink::Paint(CREAM.alpha(4.0 * rise * (1.0 - rise) * presence));
        stage.sprites.facing(Print::Spark, floor + vec3(round.x, 0.6 + 3.0 * rise, round.y), 0.35, 0.0, ink);
    }
}
