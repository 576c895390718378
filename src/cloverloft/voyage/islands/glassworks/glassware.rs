//! Light, and what is made of glass.

use glam::{Vec3, vec3};

use super::kilns::{GLASS, circle, corners};
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::Mesh;
use crate::engine::color::{Color, WHITE};

/// Light that can be stood on: white at its heart, and deeper toward its bright edges.
fn beam(mesh: &mut Mesh, size: Vec3, color: Color) {
    const LANES: usize = 15;
    for lane in 0..LANES {
        let across = (lane as f32 + 0.5) / LANES as f32 - 0.5;
        let is_edge = lane == 0 || lane == LANES - 1;
        mesh.matte(if is_edge { CREAM } else { WHITE.mix(color, 0.2 + 2.0 * across.abs()) }).glowing(1.0);
        let strip = corners(size.with_x(size.x / LANES as f32), 0.0, 0.03);
        mesh.at(Vec3::X * across * size.x, &mut |mesh| mesh.paper(&strip));
    }
}

/// A mirror's light is gold.
pub fn ray(mesh: &mut Mesh, size: Vec3) {
    beam(mesh, size, FLAME);
}

/// Light that no mirror turns is blue.
pub fn moonbeam(mesh: &mut Mesh, size: Vec3) {
    beam(mesh, size, GLASS[3]);
}

/// Panes between two rails, hung from an outline. An `open` one has gaps, through which what is inside shows.
fn leaded(mesh: &mut Mesh, outline: &[Vec3], height: f32, open: bool) {
    let (rows, mut column) = ((height / 2.2).round(), 0);
    for (side, &from) in outline.iter().enumerate() {
        let to = outline[(side + 1) % outline.len()];
        let columns = (from.distance(to) / 2.2).ceil();
        for across in 0..columns as usize {
            column += 1;
            for row in (0..rows as usize).filter(|row| !open || (row + column) % 2 == 0) {
                let out = (to - from).cross(Vec3::Y).normalize();
                let pane = |lead: f32| {
                    [(lead, 1.0 - lead), (1.0 - lead, 1.0 - lead), (1.0 - lead, lead), (lead, lead)].map(
                        |(x, y)| {
                            let down = height * (row as f32 + y) / rows;
                            from.lerp(to, (across as f32 + x) / columns) - Vec3::Y * down + out * lead
                        },
                    )
                };
                let color = GLASS[(row + column + column / 2) % 4];
                mesh.matte(INK).face(&pane(0.0));
                mesh.matte(color).glowing(1.0).blushing(color.lighter(0.5), -height, 0.0).face(&pane(0.07));
            }
        }
        mesh.matte(BRASS).glowing(0.5).rod(4, from, to, 0.25);
        mesh.rod(4, from, from - Vec3::Y * height, 0.14);
    }
}

pub fn window(mesh: &mut Mesh, size: Vec3) {
    leaded(mesh, &corners(size, 0.0, 0.0), size.y, false);
}

pub fn jar(mesh: &mut Mesh, size: Vec3) {
    leaded(mesh, &circle(10, size.x / 2.0, 0.0), size.y, true);
}

/// A great lens, which light goes through and Wick cannot.
pub fn lens(mesh: &mut Mesh, size: Vec3) {
    let (radius, middle) = (size.x / 2.0, Vec3::Y * -size.y / 2.0);
    mesh.glossy(GLASS[3]).glowing(0.9).blushing(GLASS[1], -0.8, 0.8).bead(16, middle, radius);
    mesh.at(middle, &mut |mesh| {
        mesh.around(4, &mut |mesh, _| {
            mesh.glossy(BRASS).glowing(0.5).hoop([3, 36], Vec3::ZERO, radius + 0.2, 0.2)
        });
    });
}

/// Soft glass on the end of a blowpipe, to bounce on.
pub fn bubble(mesh: &mut Mesh, size: Vec3) {
    let radius = size.x / 2.0;
    let swell = [(0.1, -1.7), (0.3, -1.3), (0.85, -0.85), (1.05, -0.4), (0.85, -0.06), (0.0, 0.04)];
    mesh.glossy(GLASS[2]).glowing(0.9).blushing(GLASS[3].lighter(0.4), -3.5, 0.0);
    mesh.turned(16, &swell.map(|(out, up)| (out * radius, up * radius)));
    mesh.matte(WHITE).glowing(1.0).ball(8, vec3(-0.45, -0.06, 0.45) * radius, vec3(0.7, 0.25, 0.45));
    mesh.glossy(BRASS).glowing(0.5).rod(6, Vec3::Y * -18.0, Vec3::Y * -1.6 * radius, 0.4);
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
