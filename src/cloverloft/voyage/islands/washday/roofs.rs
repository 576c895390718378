//! Tenements, roofs and chimneys. The origin of each look is the middle of its top.

use glam::{Quat, Vec3, vec3};

use super::dyes::{LINEN, ROSE};
use super::laundry::garments;
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Mesh, compass};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Item};
use crate::engine::color::{Color, hex};
use crate::item;

pub const COPPER: Color = hex(0xcf8a4a);
const SLATE: Color = hex(0x76809f);
const DARK_SLATE: Color = hex(0x4c527c);
const BRICK: Color = hex(0xc4906e);
const STUCCO: [Color; 4] = [ROSE, BUTTER, MINT, LILAC];
/// A gable's ridge is this share of its length above its eaves.
const PITCH: f32 = 0.2;
const MANSARD: f32 = 2.2;

fn corners(size: Vec3, inset: f32, height: f32) -> [Vec3; 4] {
    [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
        .map(|(x, z)| vec3(x * (size.x - 2.0 * inset), height, z * (size.z - 2.0 * inset)))
}

/// Joins two outlines, each an inset and a height, with a print about every `pitch`.
fn course_of(mesh: &mut Mesh, size: Vec3, ends: [(f32, f32); 2], print: Print, pitch: f32) {
    let [low, high] = ends.map(|(inset, height)| corners(size, inset, height));
    for side in 0..4 {
        let (next, repeats) = ((side + 1) % 4, |to: Vec3| (low[side].distance(to) / pitch).round().max(1.0));
        mesh.printed(print, repeats(low[next]), repeats(high[side]));
        mesh.face(&[low[side], low[next], high[next], high[side]]);
    }
}

fn stucco(size: Vec3) -> Color {
    STUCCO[(size.x / 2.0 + size.y + size.z) as usize % STUCCO.len()]
}

/// Painted storeys from `top` down, on a keel of slate.
fn storeys(mesh: &mut Mesh, size: Vec3, top: f32) {
    let (foot, narrow) = (-size.y - 3.0, size.x.min(size.z));
    course_of(mesh.matte(stucco(size)).glowing(0.4), size, [(0.0, foot), (0.0, top)], Print::Window, 3.4);
    course_of(mesh.matte(LINEN), size, [(-0.3, foot - 0.5), (0.0, foot)], Print::Plain, 1.0);
    let keel = [(0.48 * narrow, foot - 0.4 * narrow), (-0.3, foot - 0.5)];
    course_of(mesh.matte(DARK_SLATE), size, keel, Print::Shingles, 3.0);
}

/// A flat slate roof with a white edge, over a mansard with dormers.
pub fn roof(mesh: &mut Mesh, size: Vec3) {
    mesh.matte(SLATE).printed(Print::Shingles, size.x / 3.2, size.z / 3.2).face(&corners(size, 0.9, 0.0));
    course_of(mesh.matte(DARK_SLATE), size, [(0.45, 0.0), (0.9, 0.0)], Print::Plain, 1.0);
    course_of(mesh.matte(LINEN), size, [(0.0, 0.0), (0.45, 0.0)], Print::Plain, 1.0);
    course_of(mesh, size, [(-0.1, -0.3), (0.0, 0.0)], Print::Plain, 1.0);
    course_of(mesh.matte(DARK_SLATE), size, [(-0.7, -MANSARD), (0.0, -0.3)], Print::Shingles, 2.0);
    course_of(mesh.matte(VERDIGRIS), size, [(-0.6, -MANSARD - 0.35), (-0.7, -MANSARD)], Print::Plain, 1.0);
    storeys(mesh, size, -MANSARD);
    for at in corners(size, 0.3, 0.0).into_iter().filter(|_| size.x > 8.0) {
        pot(mesh, at);
    }
}

fn pot(mesh: &mut Mesh, at: Vec3) {
    if mesh.distance < Distance::Remote {
        mesh.at(at, &mut |mesh| {
            mesh.matte(COPPER).turned(7, &[(0.46, 0.0), (0.32, 0.9), (0.46, 1.0), (0.42, 1.25)]);
            mesh.matte(INK).turned(7, &[(0.42, 1.25), (0.0, 1.1)]);
        });
    }
}

/// A pitched roof whose ridge runs along x. Its origin is level with its eaves.
pub fn gable(mesh: &mut Mesh, size: Vec3) {
    let ridge = Vec3::Y * PITCH * size.z;
    for side in [-1.0, 1.0] {
        let (eave, end) = (Vec3::Z * side * size.z / 2.0, Vec3::X * side * size.x / 2.0);
        mesh.matte(SLATE.mix(LILAC, 0.2)).printed(Print::Shingles, size.x / 3.2, size.z / 6.0);
        mesh.face(&[eave - end, eave + end, ridge + end, ridge - end]);
        mesh.matte(stucco(size)).glowing(0.4).face(&[end + eave, end - eave, end + ridge]);
        mesh.matte(LINEN).rod(4, end + eave, end + ridge, 0.25);
        mesh.rod(4, end - eave, end + ridge, 0.25);
        mesh.matte(VERDIGRIS).rod(4, eave - end, eave + end, 0.2);
        mesh.matte(COPPER).rod(5, ridge, ridge + end, 0.22);
        pot(mesh, ridge + end);
    }
    storeys(mesh, size, 0.0);
}

item! {
    /// A pitched roof to walk over. `at` is the middle of its eaves, and its ridge runs east and west.
    Gable { at: Vec3 = Vec3::ZERO, size: Vec3 = Vec3::ONE }
}

impl Item for Gable {
    fn place(&self, course: &mut Course) {
        let (Self { at, size }, rise) = (*self, PITCH * self.size.z);
        Ground { at, size, look: gable, ..Ground::USUAL }.lend(course);
        for side in [-1.0, 1.0] {
            let at = at + vec3(0.0, rise / 2.0, side * size.z / 4.0);
            Ground { at, size: vec3(size.x, rise, size.z / 2.0), rise: rise * side, ..Ground::USUAL }
                .place(course);
        }
    }
}

/// A brick stack with a flat cap to stand on.
pub fn stack(mesh: &mut Mesh, size: Vec3) {
    course_of(mesh.matte(BRICK).glowing(0.2), size, [(0.1, -size.y), (0.1, -0.6)], Print::Cobbles, 3.0);
    mesh.matte(CREAM).block(Vec3::Y * -0.6, size.with_y(0.6) + vec3(0.3, 0.0, 0.3));
    course_of(mesh.matte(DARK_SLATE), size, [(0.0, -size.y), (0.0, 0.7 - size.y)], Print::Plain, 1.0);
}

/// A stack with a row of pots, which shelters from a gust.
pub fn chimney(mesh: &mut Mesh, size: Vec3) {
    stack(mesh, size);
    let along = if size.x > size.z { Vec3::X * size.x } else { Vec3::Z * size.z };
    let count = (along.length() / 1.5).floor();
    for index in 0..count as usize {
        pot(mesh, along * ((index as f32 + 0.5) / count - 0.5));
    }
}

/// An ironing board, on crossed legs.
pub fn board(mesh: &mut Mesh, size: Vec3) {
    mesh.matte(CORNFLOWER)
        .printed(Print::Harlequin, size.x / 2.0, size.z / 2.0)
        .face(&corners(size, 0.3, 0.0));
    course_of(mesh.matte(LINEN), size, [(0.0, 0.0), (0.3, 0.0)], Print::Plain, 1.0);
    course_of(mesh.matte(ROSE), size, [(-0.1, -size.y), (0.0, 0.0)], Print::Stripes, 1.2);
    let flip = if size.x > size.z { vec3(-1.0, 1.0, 1.0) } else { vec3(1.0, 1.0, -1.0) };
    for top in corners(size * 0.7, 0.0, -size.y) {
        mesh.matte(MAPLE).rod(4, top, (top * flip).with_y(-8.0), 0.25);
    }
}

/// A wash tub, with a lid and a collar of suds.
pub fn tub(mesh: &mut Mesh, size: Vec3) {
    let radius = size.x / 2.0;
    let staves = [(0.0, -size.y), (0.8 * radius, -size.y), (radius, -0.4)];
    mesh.matte(VERDIGRIS).glowing(0.2).printed(Print::Stripes, 12.0, 1.0).turned(18, &staves);
    mesh.matte(COPPER).turned(18, &[(radius + 0.1, -0.5), (radius + 0.1, 0.0), (radius - 0.6, 0.0)]);
    let lid: Vec<_> = (0..18).map(|side| compass(side as f32 * 0.349) * radius - Vec3::Y * 0.03).collect();
    mesh.matte(MAPLE.lighter(0.2)).printed(Print::Parquet, radius / 2.0, radius / 2.0).face(&lid);
    mesh.around(11, &mut |mesh, index| {
        mesh.matte(LINEN).glowing(0.4).bead(6, vec3(0.0, -0.9, radius), [0.9, 0.6, 0.75][index % 3]);
    });
}

/// A wash house's copper, which boils. Its origin is at its rim.
pub fn copper(mesh: &mut Mesh, size: Vec3) {
    let pan = [(0.0, -1.3), (0.7, -1.2), (1.1, -0.7), (0.95, -0.15), (1.1, 0.0), (0.9, 0.0)];
    mesh.matte(COPPER).glowing(0.2).printed(Print::Plates, 8.0, 2.0);
    mesh.turned(14, &pan.map(|(out, up)| (out * size.x, up * size.x)));
    mesh.matte(LINEN).glowing(0.6).turned(14, &[(0.92 * size.x, -0.1), (0.5 * size.x, 0.5), (0.0, 0.6)]);
}

/// A washerwoman and her child, with their basket.
pub fn washers(mesh: &mut Mesh, _: Vec3) {
    peg::model(mesh, 1);
    mesh.within(placed(vec3(-1.2, 0.0, 0.3), Quat::IDENTITY, 0.7), &mut |mesh| peg::model(mesh, 2));
    mesh.at(Vec3::X * 1.7, &mut |mesh| {
        mesh.matte(MAPLE).printed(Print::Thread, 3.0, 1.0).turned(9, &[(0.7, 0.0), (1.0, 0.9)]);
        mesh.matte(LINEN).turned(9, &[(1.0, 0.9), (0.6, 1.3), (0.0, 1.4)]);
    });
}

/// Two tall houses under a balloon, with their washing strung between them.
pub fn tenement(mesh: &mut Mesh, size: Vec3) {
    for (side, height) in [(-1.0, 0.0), (1.0, 3.0)] {
        let house = vec3(7.0, 9.0 + height + size.y, 9.0);
        mesh.at(vec3(9.0 * side, height, 0.0), &mut |mesh| {
            mesh.within(
                placed(Vec3::ZERO, Quat::from_rotation_y(std::f32::consts::FRAC_PI_2), 1.0),
                &mut |mesh| {
                    gable(mesh, house);
                },
            );
            mesh.at(vec3(2.0 * side, 4.5, 0.0), &mut |mesh| chimney(mesh, vec3(1.6, 4.5, 3.2)));
        });
        mesh.matte(WALNUT).rod(3, vec3(9.0 * side, height + 1.5, 0.0), vec3(side, 10.0, 0.0), 0.1);
        mesh.at(vec3(-4.5, 2.5 * side - 3.5, 2.0), &mut |mesh| garments(mesh, 9.0, height as usize));
    }
    mesh.within(placed(Vec3::Y * 9.5, Quat::IDENTITY, 4.0), &mut |mesh| balloon::envelope(mesh, 14, 3));
}
