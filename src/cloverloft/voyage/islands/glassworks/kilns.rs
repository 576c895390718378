//! Brickwork and kilns. The origin of ground is the middle of its top.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, compass};
use crate::engine::color::{Color, hex};

pub const BRICK: Color = hex(0x6a3d48);
const PAVING: Color = hex(0x74507c);
const SOOT: Color = hex(0x2a1c34);
pub const GLASS: [Color; 4] = [hex(0xffc23c), hex(0x40c8ff), hex(0xe86ad8), hex(0x7a86ff)];

pub fn corners(size: Vec3, inset: f32, height: f32) -> Vec<Vec3> {
    [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
        .map(|(x, z)| vec3(x * (size.x - 2.0 * inset), height, z * (size.z - 2.0 * inset)))
        .to_vec()
}

pub fn circle(sides: usize, radius: f32, height: f32) -> Vec<Vec3> {
    (0..sides)
        .map(|side| compass(TAU * (side as f32 - 0.5) / sides as f32) * radius + Vec3::Y * height)
        .collect()
}

/// Joins two outlines, with a print about every `pitch`.
fn band(mesh: &mut Mesh, low: &[Vec3], high: &[Vec3], print: Print, pitch: f32) {
    for side in 0..low.len() {
        let (next, repeats) =
            ((side + 1) % low.len(), |to: Vec3| (low[side].distance(to) / pitch).round().max(1.0));
        mesh.printed(print, repeats(low[next]), repeats(high[side]));
        mesh.face(&[low[side], low[next], high[next], high[side]]);
    }
}

/// Brick, edged with leaded glass, over fire holes. `outline` takes an inset and a height.
fn brickwork(mesh: &mut Mesh, size: Vec3, outline: &dyn Fn(f32, f32) -> Vec<Vec3>) {
    mesh.matte(PAVING)
        .glowing(0.7)
        .printed(Print::Parquet, size.x / 5.0, size.z / 5.0)
        .face(&outline(1.3, 0.0));
    let (outer, inner) = (outline(0.3, 0.0), outline(1.1, 0.0));
    band(mesh.matte(SOOT), &inner, &outline(1.3, 0.0), Print::Plain, 1.0);
    let mut dye = 0;
    for side in 0..outer.len() {
        let next = (side + 1) % outer.len();
        let panes = (outer[side].distance(outer[next]) / 2.6).round().max(1.0);
        for pane in 0..panes as u32 {
            let at = |line: &[Vec3], end: u32| line[side].lerp(line[next], (pane + end) as f32 / panes);
            dye += 1;
            mesh.matte(GLASS[dye % 4]).glowing(0.9).printed(Print::Pane, 1.0, 1.0);
            mesh.face(&[at(&outer, 0), at(&outer, 1), at(&inner, 1), at(&inner, 0)]);
        }
    }
    band(mesh.matte(BRASS).glowing(0.3), &outline(-0.1, -0.25), &outer, Print::Plain, 1.0);
    band(
        mesh.matte(BRICK).glowing(0.2),
        &outline(0.0, 2.6 - size.y),
        &outline(-0.1, -0.25),
        Print::Cobbles,
        3.5,
    );
    band(
        mesh.matte(BRICK).glowing(0.5),
        &outline(0.0, -size.y),
        &outline(0.0, 2.6 - size.y),
        Print::Shop,
        3.0,
    );
    let narrow = size.x.min(size.z);
    band(
        mesh.matte(SOOT),
        &outline(0.45 * narrow, -size.y - 0.35 * narrow),
        &outline(0.0, -size.y),
        Print::Plain,
        1.0,
    );
}

/// Eight petals of coloured light, which lie on the floor.
pub fn rosette(mesh: &mut Mesh, radius: f32, glow: f32) {
    mesh.around(8, &mut |mesh, petal| {
        let kite = [(0.0, 0.14), (-0.22, 0.66), (0.0, 1.0), (0.22, 0.66)];
        mesh.matte(PAVING.mix(GLASS[petal % 4], glow)).glowing(1.0);
        mesh.face(&kite.map(|(x, z)| vec3(x * radius, 0.02, z * radius)));
    });
}

pub fn shop(mesh: &mut Mesh, size: Vec3) {
    brickwork(mesh, size, &|inset, height| corners(size, inset, height));
    rosette(mesh, 0.3 * size.x.min(size.z), 0.3);
}

pub fn hearth(mesh: &mut Mesh, size: Vec3) {
    brickwork(mesh, size, &|inset, height| circle(16, size.x / 2.0 + 0.1 - inset, height));
    rosette(mesh, 0.33 * size.x, 0.5);
}

/// Brick over a way that is too low for Wick.
pub fn lintel(mesh: &mut Mesh, size: Vec3) {
    mesh.matte(BRICK).glowing(0.5).printed(Print::Cobbles, 3.0, 2.0).block(Vec3::Y * -size.y, size);
    mesh.matte(BRASS).glowing(0.5).walls(Vec3::Y * -size.y, size.with_y(0.3) + 0.2);
    for side in [-1.0, 1.0] {
        mesh.matte(BRICK).glowing(0.5).printed(Print::Shop, 1.0, 1.0);
        mesh.walls(vec3(side * (size.x / 2.0 - 1.0), -size.y - 4.0, 0.0), vec3(2.0, 4.0, size.z));
    }
    rosette(mesh, 0.4 * size.z, 0.8);
}

/// A bottle kiln, `size.x` times the usual size. Its origin is level with its door.
pub fn kiln(mesh: &mut Mesh, size: Vec3) {
    mesh.within(placed(Vec3::ZERO, Quat::IDENTITY, size.x), &mut |mesh| {
        mesh.matte(SOOT).turned(12, &[(0.0, -6.0), (5.0, -2.0), (6.2, 0.0), (5.0, 0.0)]);
        mesh.matte(BRICK).glowing(0.6).printed(Print::Shop, 1.0, 1.0).faceted(12, &[(5.0, 0.0), (5.3, 3.4)]);
        mesh.matte(BRICK.lighter(0.08)).glowing(0.3).printed(Print::Cobbles, 7.0, 4.0);
        mesh.turned(12, &[(5.3, 3.4), (5.1, 6.5), (3.6, 10.0), (1.9, 13.0), (1.6, 17.0)]);
        mesh.matte(BRASS).glowing(0.3).turned(12, &[(5.45, 3.3), (5.45, 3.8)]);
        mesh.matte(SOOT).turned(12, &[(1.6, 16.4), (2.1, 17.2), (1.5, 17.4)]);
        mesh.matte(FLAME).glowing(1.0).turned(7, &[(1.3, 17.3), (1.4, 18.2), (0.0, 21.0)]);
        mesh.around(8, &mut |mesh, index| {
            mesh.matte(GLASS[index % 4]).glowing(1.0).stud(8, vec3(0.0, 6.0, 5.1), vec3(0.0, 0.1, 1.0), 1.0);
        });
    });
}
