//! Brickwork, kilns, glassware and light. The origin of ground is the middle of its top.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, compass};
use crate::engine::color::{Color, hex};

pub const BRICK: Color = hex(0x6a3d48);
const PAVING: Color = hex(0x7d5560);
const SOOT: Color = hex(0x2a1c34);
pub const GLASS: [Color; 4] = [hex(0xffc23c), hex(0x3fd8e8), hex(0xe86ad8), hex(0x7a86ff)];

fn corners(size: Vec3, inset: f32, height: f32) -> Vec<Vec3> {
    [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
        .map(|(x, z)| vec3(x * (size.x - 2.0 * inset), height, z * (size.z - 2.0 * inset)))
        .to_vec()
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
        .glowing(0.25)
        .printed(Print::Cobbles, size.x / 5.0, size.z / 5.0)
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

pub fn shop(mesh: &mut Mesh, size: Vec3) {
    brickwork(mesh, size, &|inset, height| corners(size, inset, height));
}

pub fn hearth(mesh: &mut Mesh, size: Vec3) {
    brickwork(mesh, size, &|inset, height| {
        (0..16)
            .map(|side| {
                compass(TAU * (side as f32 - 0.5) / 16.0) * (size.x / 2.0 + 0.1 - inset) + Vec3::Y * height
            })
            .collect()
    });
}

/// A bridge of light, in the colours of a prism.
pub fn ray(mesh: &mut Mesh, size: Vec3) {
    let lanes = [
        (CREAM, 0.04),
        (GLASS[2], 0.23),
        (GLASS[0], 0.23),
        (GLASS[1], 0.23),
        (GLASS[3], 0.23),
        (CREAM, 0.04),
    ];
    let mut left = -0.5;
    for (color, share) in lanes {
        let middle = Vec3::X * (left + share / 2.0) * size.x;
        mesh.matte(color.lighter(0.3)).glowing(1.0);
        mesh.at(middle, &mut |mesh| mesh.paper(&corners(size.with_x(share * size.x), 0.0, 0.03)));
        left += share;
    }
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

/// Three great bottles, lit from within.
pub fn bottles(mesh: &mut Mesh, size: Vec3) {
    let shapes: [&[(f32, f32)]; 3] = [
        &[(0.5, 0.0), (1.0, 0.7), (0.9, 1.5), (0.25, 2.1), (0.25, 2.8), (0.45, 3.0)],
        &[(0.65, 0.0), (0.7, 2.4), (0.22, 3.2), (0.22, 4.3), (0.0, 4.6)],
        &[(0.85, 0.0), (0.2, 1.7), (0.4, 2.1)],
    ];
    for (index, shape) in shapes.into_iter().enumerate() {
        let color = GLASS[(index + size.y as usize) % 4];
        mesh.at(vec3(1.5 * index as f32 - 1.5, 0.0, -0.6 * (index % 2) as f32), &mut |mesh| {
            mesh.glossy(color).glowing(0.65).blushing(color.lighter(0.6), 2.5, 0.0).turned(9, shape);
        });
    }
}

/// A glassblower, with a bubble on the pipe.
pub fn blower(mesh: &mut Mesh, _: Vec3) {
    peg::model(mesh, 0);
    mesh.matte(STEEL).rod(3, vec3(0.0, 1.7, 0.3), vec3(0.0, 2.4, 2.0), 0.06);
    mesh.glossy(GLASS[0]).glowing(1.0).bead(8, vec3(0.0, 2.55, 2.4), 0.5);
}
