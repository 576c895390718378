//! The looks of the Orrery's ground. What is still is blue, and what moves is brass. The origin of
//! each is the middle of its top.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Mesh, compass};
use crate::cloverloft::voyage::rules::course::Model;
use crate::engine::color::{Color, hex};

pub const LAPIS: Color = hex(0x3a5fd6);
pub const AZURE: Color = hex(0x3f9cff);
pub const NAVY: Color = hex(0x1d2c74);
pub const GILT: Color = hex(0xf2bf4e);
pub const BRONZE: Color = hex(0xa8702a);
pub const SILVER: Color = hex(0xcfe0ff);
/// Inlays lie this far above what they are let into.
pub const INLAY: f32 = 0.03;

/// Metal and enamel shine a little by themselves, so that night reads as easily as day.
pub fn polished(mesh: &mut Mesh, color: Color) -> &mut Mesh {
    mesh.glossy(color).glowing(0.7)
}

pub fn corners(size: Vec3, inset: f32, height: f32) -> Vec<Vec3> {
    [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
        .map(|(x, z)| vec3(x * (size.x - 2.0 * inset), height, z * (size.z - 2.0 * inset)))
        .to_vec()
}

pub fn circle(sides: usize, radius: f32, height: f32) -> Vec<Vec3> {
    (0..sides).map(|side| compass(TAU * side as f32 / sides as f32) * radius + Vec3::Y * height).collect()
}

/// Joins two outlines, with a print about every 3.
fn band(mesh: &mut Mesh, low: &[Vec3], high: &[Vec3], print: Print) {
    for side in 0..low.len() {
        let next = (side + 1) % low.len();
        mesh.printed(print, (low[side].distance(low[next]) / 3.0).round().max(1.0), 1.0);
        mesh.face(&[low[side], low[next], high[next], high[side]]);
    }
}

/// A star that lies level, with each point in a light half and a dark one.
pub fn star(mesh: &mut Mesh, at: Vec3, points: usize, radius: f32, color: Color) {
    for point in 0..points {
        let way = |turn: f32| compass(TAU * (point as f32 + turn) / points as f32);
        let tip = at + way(0.0) * radius * if points > 4 && point % 2 == 1 { 0.66 } else { 1.0 };
        polished(mesh, color).face(&[at, at + way(-0.5) * 0.3 * radius, tip]);
        polished(mesh, color.darker(0.22)).face(&[at, tip, at + way(0.5) * 0.3 * radius]);
    }
}

/// A clock's case: a brass moulding, storeys of lit windows, and a finial. `outline` takes an inset and a height.
fn casework(mesh: &mut Mesh, size: Vec3, outline: &dyn Fn(f32, f32) -> Vec<Vec3>) {
    let narrow = size.x.min(size.z);
    let mut above = outline(0.75, 0.0);
    let mut course = |mesh: &mut Mesh, inset: f32, down: f32, print: Print| {
        let below = outline(inset, -down);
        band(mesh, &below, &std::mem::replace(&mut above, below.clone()), print);
    };
    course(polished(mesh, GILT), 0.1, 0.0, Print::Plain);
    course(polished(mesh, BRONZE), -0.1, 0.5, Print::Plain);
    let storeys = (size.y / 4.0).round().max(1.0);
    for storey in 1..=storeys as u32 {
        let print = if storey == 1 { Print::Frieze } else { Print::Window };
        let down = if storey == 1 && storeys > 1.0 { 3.0 } else { size.y * storey as f32 / storeys };
        course(mesh.matte(NAVY).glowing(0.55), 0.0, down, print);
    }
    course(polished(mesh, BRONZE), 0.12 * narrow, size.y + 0.8, Print::Plain);
    course(mesh.matte(NAVY).glowing(0.3), 0.48 * narrow, size.y + 0.4 * narrow, Print::Plain);
}

/// A chart of the stars, in brass on blue.
pub fn plinth(mesh: &mut Mesh, size: Vec3) {
    let outline = |inset, height| corners(size, inset, height);
    casework(mesh, size, &outline);
    polished(mesh, LAPIS).printed(Print::Plates, (size.x / 5.0).round(), (size.z / 5.0).round());
    mesh.face(&outline(0.75, 0.0));
    let mut last = None::<Vec3>;
    for index in 0..if mesh.distance < Distance::Remote { (size.z / 3.5) as u32 } else { 0 } {
        let across = (0.618 * index as f32 + 0.1 * size.z).fract() - 0.5;
        let at = vec3(across * (size.x - 5.0), INLAY, 3.5 * index as f32 + 2.5 - size.z / 2.0);
        star(mesh, at + Vec3::Y * INLAY, 4, 1.0, SILVER);
        if let Some(from) = last.replace(at) {
            let side = (at - from).cross(Vec3::Y).normalize() * 0.06;
            polished(mesh, CORNFLOWER).face(&[from - side, from + side, at + side, at - side]);
        }
    }
}

fn drum(mesh: &mut Mesh, size: Vec3, color: Color) {
    let outline = |inset: f32, height| circle(18, size.x / 2.0 + 0.1 - inset, height);
    casework(mesh, size, &outline);
    polished(mesh, color).face(&outline(0.75, 0.0));
}

/// Round, with a compass rose.
pub fn rose(mesh: &mut Mesh, size: Vec3) {
    drum(mesh, size, LAPIS);
    let [inner, outer] = [0.0, 0.14].map(|width| circle(18, 0.3 * size.x + width, INLAY));
    band(polished(mesh, CORNFLOWER), &outer, &inner, Print::Plain);
    star(mesh, Vec3::Y * 2.0 * INLAY, 8, 0.38 * size.x, BUTTER);
}

/// A clock's face, on which a warning shows clearly.
pub fn dial(mesh: &mut Mesh, size: Vec3) {
    let radius = size.x / 2.0;
    drum(mesh, size, SILVER);
    polished(mesh, CREAM).face(&circle(18, 0.64 * radius, INLAY));
    star(mesh, Vec3::Y * 2.0 * INLAY, 8, 0.5 * radius, BUTTER);
    mesh.around(12, &mut |mesh, hour| {
        let strokes: &[f32] = if hour % 3 == 0 { &[-0.6, 0.0, 0.6] } else { &[0.0] };
        for &across in strokes {
            mesh.at(vec3(across, INLAY, 0.78 * radius), &mut |mesh| {
                polished(mesh, NAVY).face(&corners(vec3(0.36, 0.0, 0.18 * radius), 0.0, 0.0));
            });
        }
    });
}

/// The beats in which a gear of this width goes round, so that all rims move alike.
pub fn gear_steps(width: f32) -> f32 {
    (0.75 * width).round()
}

/// A ring of teeth, which stand a little proud of `radius`.
fn teeth(mesh: &mut Mesh, radius: f32, metal: Color) {
    let count = 2.0 * gear_steps(2.0 * radius);
    let shape = [(-0.62, -0.6), (-0.34, 0.55), (0.34, 0.55), (0.62, -0.6)];
    let edge: Vec<Vec3> = (0..count as usize)
        .flat_map(|tooth| {
            shape.map(|(turn, out)| compass((TAU * tooth as f32 + PI * turn) / count) * (radius + out))
        })
        .collect();
    for tooth in edge.chunks(4) {
        polished(mesh, metal).face(tooth);
    }
    let below: Vec<Vec3> = edge.iter().map(|corner| corner.with_y(-1.2)).collect();
    band(polished(mesh, metal.darker(0.4)), &below, &edge, Print::Plain);
}

/// A toothed rim on spokes, with `web` between them.
pub fn wheel(mesh: &mut Mesh, radius: f32, metal: Color, web: Option<Color>) {
    teeth(mesh, radius, metal);
    let [outer, bead, inner] =
        [radius - 0.5, 0.78 * radius, 0.72 * radius].map(|radius| circle(20, radius, INLAY));
    band(polished(mesh, metal), &outer, &bead, Print::Plain);
    band(polished(mesh, metal.darker(0.3)), &bead, &inner, Print::Plain);
    if let Some(color) = web {
        polished(mesh, color).face(&circle(10, 0.8 * radius, 0.0));
    }
    mesh.around(5, &mut |mesh, _| {
        let spoke = [(0.13, 0.0), (-0.13, 0.0), (-0.06, 0.8), (0.06, 0.8)];
        polished(mesh, metal).face(&spoke.map(|(x, z)| vec3(x * radius, 2.0 * INLAY, z * radius)));
    });
    polished(mesh, metal.lighter(0.3))
        .turned(10, &[(0.26 * radius, 2.0 * INLAY), (0.22 * radius, 0.12), (0.1 * radius, 0.12)]);
    polished(mesh, LAPIS).turned(10, &[(0.1 * radius, 0.12), (0.0, 0.2)]);
}

fn spindle(mesh: &mut Mesh, radius: f32) {
    mesh.glossy(BRONZE).glowing(0.4).turned(8, &[(0.0, -9.0), (0.7, -7.5), (0.5, -3.0), (radius, -1.0)]);
}

pub fn gear(mesh: &mut Mesh, size: Vec3) {
    wheel(mesh, size.x / 2.0, GILT, Some(hex(0xc98f38)));
    spindle(mesh, 0.4 * size.x);
}

/// A compass needle, with a pale end and a blue one.
pub fn needle(mesh: &mut Mesh, size: Vec3) {
    polished(mesh, GILT).face(&corners(size, 0.0, 0.0));
    band(polished(mesh, BRONZE), &corners(size, 0.0, -size.y), &corners(size, 0.0, 0.0), Print::Plates);
    mesh.around(2, &mut |mesh, end| {
        for side in [-1.0, 1.0] {
            let [hub, wing, tip] = [(0.0, 0.0), (0.42 * side, 0.0), (0.0, 0.48)]
                .map(|(x, z)| vec3(x * size.x, INLAY, z * size.z));
            polished(mesh, [LAPIS, CREAM][end].darker(0.1 + 0.1 * side)).paper(&[hub, wing, tip]);
        }
    });
    polished(mesh, BUTTER).turned(12, &[(1.6, INLAY), (1.3, 0.12), (0.0, 0.14)]);
    spindle(mesh, 2.2);
}

/// The lower half of a globe, under a brass deck.
fn globe(mesh: &mut Mesh, size: Vec3, color: Color) {
    let radius = size.x / 2.0;
    let belly = [(0.0, -1.1), (0.45, -0.98), (0.8, -0.66), (0.96, -0.15)]
        .map(|(out, up)| (out * radius, up * radius));
    polished(mesh, color).printed(Print::Thread, 1.0, 1.0).turned(14, &belly);
    polished(mesh, GILT).turned(14, &[(radius + 0.15, -0.5), (radius + 0.1, 0.0), (radius - 0.55, 0.0)]);
    polished(mesh, color.lighter(0.25)).face(&circle(14, radius - 0.3, -INLAY));
    star(mesh, Vec3::ZERO, 4, 0.6 * radius, CREAM);
}

pub const PLANETS: [Model; 3] =
    [bob, |mesh, size| globe(mesh, size, hex(0xa47ae8)), |mesh, size| globe(mesh, size, SILVER.darker(0.2))];

pub fn bob(mesh: &mut Mesh, size: Vec3) {
    globe(mesh, size, AZURE);
}

/// The middle of the great orrery.
pub fn sundeck(mesh: &mut Mesh, size: Vec3) {
    globe(mesh, size, FLAME);
    mesh.around(16, &mut |mesh, ray| {
        let (foot, length) = (0.48 * size.x, [1.9, 1.2][ray % 2]);
        let flame = [vec3(-1.3, -0.6, foot), vec3(0.0, -1.0 - length, foot + length), vec3(1.3, -0.6, foot)];
        mesh.glossy(BUTTER).glowing(1.0).paper(&flame);
    });
}
