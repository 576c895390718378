//! The loft's steep houses, and its people under their umbrellas.

use glam::{Quat, Vec3, vec3};

use super::grounds::{COPPER, OILSKIN, PLUM, TAR, rod, turret};
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::engine::color::Color;

/// A six-sided house under a roof like a rain hat. Its origin is at its eaves.
pub fn hatted(mesh: &mut Mesh, size: Vec3, [wall, roof]: [Color; 2]) {
    let radius = size.x / 2.0;
    mesh.matte(wall).glowing(0.2).printed(Print::Window, 1.0, (size.y / 3.2).round());
    mesh.faceted(6, &[(1.06 * radius, -size.y), (radius, 0.0)]);
    let hat = [(0.9, 0.0), (1.45, -0.15), (0.8, 0.45), (0.4, 1.2), (0.06, 1.7)];
    mesh.matte(roof).glowing(0.3).printed(Print::Shingles, 4.0, 2.0);
    mesh.turned(12, &hat.map(|(out, up)| (out * radius, up * radius)));
    mesh.at(Vec3::Y * 1.6 * radius, &mut |mesh| rod(mesh, 3.5));
}

/// As ground, make it `round`.
pub fn house(mesh: &mut Mesh, size: Vec3) {
    hatted(mesh, size, [[TAR, OILSKIN], [CORNFLOWER, PLUM]][size.y as usize % 2]);
}

/// Two houses on a turret of their own, under a balloon. `size.y` makes one of them taller.
pub fn lofts(mesh: &mut Mesh, size: Vec3) {
    turret(mesh, vec3(16.0, 4.0, 16.0));
    for (x, size) in [(-3.4, vec3(6.0, 6.0 + 3.0 * size.y, 6.0)), (3.4, vec3(5.5, 6.0, 5.5))] {
        mesh.at(vec3(x, size.y, 0.0), &mut |mesh| house(mesh, size));
    }
    mesh.matte(COPPER).rod(3, vec3(6.0, 0.0, -4.0), vec3(8.0, 14.0, -4.0), 0.14);
    mesh.within(placed(vec3(8.0, 13.6, -4.0), Quat::from_rotation_z(-0.2), 4.0), &mut |mesh| {
        balloon::envelope(mesh, 16, 3)
    });
}

/// Two townsfolk, who share an umbrella and face along z.
pub fn folk(mesh: &mut Mesh, _: Vec3) {
    mesh.at(Vec3::X * -0.7, &mut |mesh| peg::model(mesh, 0));
    mesh.within(placed(vec3(0.8, 0.0, 0.3), Quat::IDENTITY, 0.75), &mut |mesh| peg::model(mesh, 3));
    mesh.matte(WALNUT).rod(3, vec3(0.1, 1.8, 0.1), vec3(0.1, 4.4, 0.1), 0.07);
    mesh.matte(OILSKIN).glowing(0.5).printed(Print::Stripes, 4.0, 1.0);
    mesh.turned(8, &[(0.0, 3.7), (1.9, 3.2), (1.3, 3.85), (0.0, 4.2)]);
}

/// What a lamp stands on, where there is no floor.
pub fn bracket(mesh: &mut Mesh, _: Vec3) {
    mesh.matte(COPPER).turned(8, &[(0.0, -4.0), (0.4, -1.2), (1.3, -0.3), (1.3, 0.0), (0.0, 0.0)]);
}
