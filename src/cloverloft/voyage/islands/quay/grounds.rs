//! The looks of the quay's ground. The origin of each is the middle of its top.

use std::f32::consts::{SQRT_2, TAU};

use glam::{Affine3A, Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Mesh, compass};
use crate::engine::color::{Color, hex};

pub const WHITEWASH: Color = hex(0xf8fbff);
pub const DELFT: Color = hex(0x4a7fd4);
const PAVING: Color = hex(0xf3d9a6);
const BORDER: f32 = 1.5;
const KERB: f32 = 0.7;
const BAND: f32 = 0.9;
const CORNERS: [(f32, f32); 4] = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];

fn corners(size: Vec3, inset: f32, height: f32) -> [Vec3; 4] {
    CORNERS.map(|(x, z)| vec3(x * (size.x - 2.0 * inset), height, z * (size.z - 2.0 * inset)))
}

fn circle(sides: usize, radius: f32, height: f32) -> Vec<Vec3> {
    (0..sides)
        .map(|side| compass(TAU * (side as f32 - 0.5) / sides as f32) * radius + Vec3::Y * height)
        .collect()
}

/// Joins two outlines, with a print about every `pitch`.
fn band(mesh: &mut Mesh, low: &[Vec3], high: &[Vec3], print: Print, pitch: f32) {
    for side in 0..low.len() {
        let next = (side + 1) % low.len();
        mesh.printed(print, (low[side].distance(low[next]) / pitch).round().max(1.0), 1.0);
        mesh.face(&[low[side], low[next], high[next], high[side]]);
    }
}

/// Cobbles inside blue tile and a white kerb, on arches, on a hull. `outline` takes an inset and a height.
fn masonry(mesh: &mut Mesh, size: Vec3, outline: &dyn Fn(f32, f32) -> Vec<Vec3>) {
    band(mesh.matte(DELFT), &outline(KERB, 0.0), &outline(KERB + BORDER, 0.0), Print::Tiles, BORDER);
    mesh.matte(PAVING).printed(Print::Cobbles, size.x / 6.0, size.z / 6.0).face(&outline(KERB + BORDER, 0.0));
    band(mesh.matte(WHITEWASH), &outline(0.12, 0.0), &outline(KERB, 0.0), Print::Plain, 1.0);
    band(mesh.matte(WHITEWASH), &outline(-0.1, -0.25), &outline(0.12, 0.0), Print::Plain, 1.0);
    band(mesh.matte(COBALT), &outline(-0.1, -0.25 - BAND), &outline(-0.1, -0.25), Print::Tiles, BAND);
    let storeys = ((size.y - BAND) / 3.6).round().max(1.0) as u32;
    let level = |storey: u32| -0.25 - BAND - (size.y - BAND - 0.25) * storey as f32 / storeys as f32;
    for storey in 0..storeys {
        mesh.matte(WHITEWASH).glowing(0.45);
        let print = if storey + 1 == storeys { Print::Arcade } else { Print::Window };
        band(mesh, &outline(0.0, level(storey + 1)), &outline(0.0, level(storey)), print, 3.4);
    }
    let narrow = size.x.min(size.z);
    let hull = [
        (-0.15, 0.0),
        (0.04 * narrow, 1.2),
        (0.2 * narrow, 1.2 + 0.16 * narrow),
        (0.45 * narrow, 1.2 + 0.26 * narrow),
    ];
    for (pair, color) in hull.windows(2).zip([COBALT, DELFT, COBALT]) {
        let [high, low] = [pair[0], pair[1]].map(|(inset, down)| outline(inset, -size.y - down));
        band(mesh.matte(color), &low, &high, Print::Plates, 3.0);
    }
}

fn bollard(mesh: &mut Mesh, at: Vec3) {
    if mesh.distance < Distance::Remote {
        mesh.at(at, &mut |mesh| {
            mesh.matte(INK.mix(COBALT, 0.4)).turned(7, &[(0.3, 0.0), (0.22, 0.55)]);
            mesh.matte(BRASS).turned(7, &[(0.22, 0.55), (0.38, 0.7), (0.0, 0.9)]);
        });
    }
}

pub fn quay(mesh: &mut Mesh, size: Vec3) {
    masonry(mesh, size, &|inset, height| corners(size, inset, height).to_vec());
    corners(size, 0.4, 0.0).into_iter().for_each(|at| bollard(mesh, at));
}

pub fn bastion(mesh: &mut Mesh, size: Vec3) {
    masonry(mesh, size, &|inset, height| circle(16, size.x / 2.0 + 0.1 - inset, height));
}

fn planks(mesh: &mut Mesh, size: Vec3) {
    let is_long = size.z >= size.x;
    let (length, along) = if is_long { (size.z, Vec3::Z) } else { (size.x, Vec3::X) };
    let count = (length / 1.1).round();
    for plank in 0..count as usize {
        let at = along * length * ((plank as f32 + 0.5) / count - 0.5);
        let across = (size + 0.16 * [0.0, 1.0, -0.5][plank % 3]) * (Vec3::ONE - along);
        let board = (across + along * (length / count - 0.09)).with_y(0.3);
        mesh.matte(MAPLE.lighter([0.0, 0.16, 0.06, 0.22, 0.1][plank % 5]));
        if mesh.distance >= Distance::Far {
            mesh.face(&corners(board, 0.0, 0.0).map(|corner| corner + at));
        } else {
            mesh.block(at - Vec3::Y * 0.3, board);
        }
    }
    mesh.matte(WALNUT).block(Vec3::Y * -0.8, vec3(size.x - 0.3, 0.55, size.z - 0.3));
}

/// Planks on striped piles that stand on nothing.
pub fn jetty(mesh: &mut Mesh, size: Vec3) {
    planks(mesh, size);
    for at in corners(size, 0.1, 0.0) {
        mesh.at(at, &mut |mesh| {
            mesh.matte(WALNUT).turned(7, &[(0.0, -5.0), (0.36, -4.0), (0.36, 0.5)]);
            mesh.matte(WHITEWASH).turned(7, &[(0.42, 0.45), (0.42, 0.85), (0.0, 1.0)]);
        });
    }
}

/// Ground that moves has a saffron skirt.
pub fn raft(mesh: &mut Mesh, size: Vec3) {
    planks(mesh, size);
    band(
        mesh.matte(SAFFRON).glowing(0.25),
        &corners(size, -0.16, -1.0),
        &corners(size, -0.16, -0.1),
        Print::Stripes,
        1.1,
    );
    mesh.within(Affine3A::from_scale(size.with_y(1.0) / SQRT_2), &mut |mesh| {
        mesh.matte(COBALT).faceted(4, &[(0.0, -1.4), (0.7, -1.4), (1.0, -1.0)]);
    });
}

pub fn barrel(mesh: &mut Mesh, size: Vec3) {
    let (radius, depth) = (size.x / 2.0, size.y);
    mesh.matte(MAPLE.lighter(0.15))
        .printed(Print::Parquet, radius / 2.0, radius / 2.0)
        .face(&circle(14, radius, -0.02));
    let staves = [
        (0.0, -depth),
        (0.9 * radius, -depth),
        (1.08 * radius, -0.6 * depth),
        (1.08 * radius, -0.3 * depth),
        (radius, 0.0),
    ];
    mesh.matte(MAPLE.darker(0.12)).printed(Print::Stripes, 7.0, 1.0).turned(14, &staves);
    mesh.matte(COBALT).turned(14, &[(radius + 0.2, -0.5), (radius + 0.08, 0.04), (radius - 0.3, 0.04)]);
    mesh.turned(14, &[(1.06 * radius, -0.74 * depth), (1.13 * radius, -0.6 * depth)]);
}

/// A round table that turns.
pub fn capstan(mesh: &mut Mesh, size: Vec3) {
    let radius = size.x / 2.0;
    for (index, pair) in
        circle(16, radius, 0.0).iter().cycle().take(17).collect::<Vec<_>>().windows(2).enumerate()
    {
        mesh.matte([WHITEWASH, DELFT][index / 2 % 2]).face(&[Vec3::ZERO, *pair[0], *pair[1]]);
    }
    mesh.matte(BRASS).turned(12, &[(1.1, 0.0), (0.9, 0.06), (0.0, 0.08)]);
    band(
        mesh.matte(SAFFRON).glowing(0.25),
        &circle(16, radius, -size.y),
        &circle(16, radius, 0.0),
        Print::Stripes,
        1.1,
    );
    mesh.matte(COBALT).turned(12, &[(0.0, -size.y - 4.0), (0.8, -size.y - 2.0), (radius - 0.3, -size.y)]);
}

/// A packing case that stands on the origin.
pub fn case(mesh: &mut Mesh, size: Vec3, batten: Color) {
    mesh.matte(MAPLE).printed(Print::Parquet, 1.0, 1.0).block(Vec3::ZERO, size - 0.16);
    mesh.matte(batten).walls(Vec3::ZERO, size.with_y(0.35));
    mesh.walls(Vec3::Y * (size.y - 0.35), size.with_y(0.35));
    let [low, high] = [0.2, size.y - 0.2].map(|height| corners(size, 0.08, height));
    for side in 0..if mesh.distance < Distance::Remote { 4 } else { 0 } {
        mesh.rod(4, low[side], high[side], 0.2);
        mesh.rod(4, low[side], high[(side + 1) % 4], 0.15);
    }
}

/// Cases in a stack, which a dash breaks.
pub fn stack(mesh: &mut Mesh, size: Vec3) {
    let each = size / vec3((size.x / 2.8).round().max(1.0), (size.y / 2.8).round().max(1.0), 1.0);
    for (column, row) in (0..(size.x / each.x).round() as u32)
        .flat_map(|x| (0..(size.y / each.y).round() as u32).map(move |y| (x, y)))
    {
        let at = vec3((column as f32 + 0.5) * each.x - size.x / 2.0, row as f32 * each.y - size.y, 0.0);
        mesh.at(at, &mut |mesh| case(mesh, each - 0.1, WALNUT));
    }
}
