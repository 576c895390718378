//! The floor of the square: rings of printed tin about a sun, with inlays under its landmarks.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::EDGE;
use crate::cloverloft::island::{Island, Kind, MOSAIC_RADIUS, Obstacle};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::engine::color::{Color, hex};
use crate::engine::easing::lerp;

const SECTORS: usize = 10;
/// With this many, or half, an edge falls on each corner of the square.
const COLUMNS: usize = 8;
const SUN_RADIUS: f32 = 5.4;
pub const COURTS: [f32; 2] = [18.4, 37.0];
const INLAY_LIFT: f32 = 0.03;

const COBBLE: Color = hex(0xe9c48f);
const OUTSKIRTS: Color = hex(0x8ea7d6);

/// Each ring's inner and outer radius, its paint and print, and the print's repeats in a sector and across.
const RINGS: [([f32; 2], Color, Print, [f32; 2]); 5] = [
    ([SUN_RADIUS, 6.8], COBALT, Print::Frieze, [3.0, 1.0]),
    ([6.8, 11.0], COBBLE, Print::Cobbles, [1.0, 1.25]),
    ([11.0, 15.6], COBBLE, Print::Cobbles, [2.0, 1.25]),
    ([15.6, COURTS[0]], hex(0x5f7fbd), Print::Tramway, [3.0, 1.0]),
    ([COURTS[1], 38.6], DEEP_VERDIGRIS, Print::Frieze, [14.0, 1.0]),
];

/// The courts between the tramway and the outer ring, with the size of each one's print.
const COURT_FLOORS: [(Color, Print, f32); 5] = [
    (hex(0x92aedc), Print::Tiles, 2.9),
    (hex(0xd9b98c), Print::Parquet, 4.6),
    (hex(0x94c9bc), Print::Harlequin, 3.4),
    (hex(0xb5a8d4), Print::Tiles, 2.9),
    (hex(0xeec97e), Print::Harlequin, 3.4),
];

pub(super) fn sectors(workshop: &mut Workshop) -> Vec<[Prop; 2]> {
    let mut make = |index, lamplit| {
        workshop.make_once(Distance::Near, Finish::Floor, &|mesh| sector(mesh, index, lamplit))
    };
    (0..SECTORS).map(|index| [make(index, false), make(index, true)]).collect()
}

pub(super) fn inlays(workshop: &mut Workshop, island: &Island) -> Vec<Prop> {
    let rose = |mesh: &mut Mesh| compass_rose(mesh, island.mosaic, MOSAIC_RADIUS);
    let mut inlays = vec![
        workshop.make_once(Distance::Near, Finish::Floor, &sun),
        workshop.make_once(Distance::Near, Finish::Floor, &rose),
    ];
    for &Obstacle { at, radius, .. } in island.obstacles.iter().filter(|large| large.kind != Kind::StreetLamp)
    {
        inlays.push(workshop.sketch(Distance::Near, Finish::Floor, move |mesh| surround(mesh, at, radius)));
    }
    inlays
}

fn bearing(sector: usize, across: f32) -> f32 {
    TAU * (sector as f32 + across) / SECTORS as f32
}

/// Lamplight is worked out at the vertices, so it needs many. Without it, a few large triangles are far
/// quicker in software, and their straight edges are tucked under the rings.
fn sector(mesh: &mut Mesh, sector: usize, lamplit: bool) {
    let ([court_grid, outskirts_grid], tuck, sink) = if lamplit {
        ([[COLUMNS, 4], [COLUMNS, 3]], 0.0, Vec3::ZERO)
    } else {
        ([[2, 1], [4, 1]], 0.3, Vec3::Y * -0.01)
    };
    for ([inner, outer], color, print, [along, across]) in RINGS {
        mesh.matte(color).printed(print, along, across).sheet([COLUMNS, 1], &|round, inward| {
            (compass(bearing(sector, round)) * lerp(outer, inner, inward), Vec3::Y, vec2(round, inward))
        });
    }
    let (color, print, size) = COURT_FLOORS[sector % COURT_FLOORS.len()];
    let square_to_court = Vec2::from_angle(bearing(sector, 0.5));
    mesh.matte(color).printed(print, size.recip(), size.recip()).sheet(court_grid, &|round, inward| {
        let at = compass(bearing(sector, round)) * lerp(COURTS[1] + 2.5 * tuck, COURTS[0] - tuck, inward);
        (at + sink, Vec3::Y, square_to_court.rotate(at.xz()))
    });
    mesh.matte(OUTSKIRTS).printed(Print::Plates, 0.25, 0.25).sheet(outskirts_grid, &|round, inward| {
        let way = compass(bearing(sector, round));
        let at = way * lerp(EDGE / way.abs().max_element(), 38.6 - tuck, inward);
        (at + sink, Vec3::Y, at.xz())
    });
    let way = compass(bearing(sector, 0.0));
    mesh.matte(COBALT).printed(Print::Frieze, 13.0, 1.0).sheet([court_grid[1], 1], &|along, across| {
        let at = way * lerp(COURTS[0], COURTS[1], along) + Vec3::Y.cross(way) * (across - 0.5) * 1.4;
        (at + Vec3::Y * INLAY_LIFT, Vec3::Y, vec2(along, across))
    });
}

/// A star of folded rays on a dark ground.
fn star(mesh: &mut Mesh, rays: usize, radius: f32, [ground, ray]: [Color; 2]) {
    let (step, heart) = (TAU / rays as f32, 0.36 * radius);
    for index in 0..rays {
        let at = |share: f32, reach: f32| compass(step * (index as f32 + share)) * reach;
        let tip = at(0.5, radius * [0.96, 0.76][index % 2]);
        mesh.matte(ray).face(&[at(0.0, heart), tip, at(0.5, heart)]);
        mesh.matte(ray.darker(0.14)).face(&[at(0.5, heart), tip, at(1.0, heart)]);
        mesh.matte(ground);
        mesh.face(&[at(0.0, heart), at(0.0, 1.02 * radius), at(0.5, 1.02 * radius), tip]);
        mesh.face(&[at(1.0, heart), tip, at(0.5, 1.02 * radius), at(1.0, 1.02 * radius)]);
        for half in [0.0, 0.5] {
            let [from, to] = [half, half + 0.5];
            mesh.matte(CREAM).face(&[
                at(from, 0.8 * heart),
                at(from, heart),
                at(to, heart),
                at(to, 0.8 * heart),
            ]);
            mesh.matte(ray.lighter(0.25)).face(&[Vec3::ZERO, at(from, 0.8 * heart), at(to, 0.8 * heart)]);
        }
    }
}

fn sun(mesh: &mut Mesh) {
    mesh.at(Vec3::Y * -INLAY_LIFT, &mut |mesh| star(mesh, 20, SUN_RADIUS, [hex(0x5f7fbd), hex(0xffc552)]));
}

/// Its inner edge is a little higher than its outer, so that it can be shaded by height.
fn border(mesh: &mut Mesh, at: Vec2, [inner, outer]: [f32; 2], lift: f32) {
    mesh.sheet([mesh.steps((outer * 4.0) as usize + 12, 10), 1], &|round, inward| {
        let middle = above(at, lift + 0.01 * inward);
        (middle + compass(round * TAU) * lerp(outer, inner, inward), Vec3::Y, vec2(round, inward))
    });
}

fn compass_rose(mesh: &mut Mesh, at: Vec2, radius: f32) {
    mesh.at(above(at, 2.0 * INLAY_LIFT), &mut |mesh| star(mesh, 16, radius - 1.2, [COBALT, CREAM]));
    border(
        mesh.matte(DEEP_VERDIGRIS).printed(Print::Frieze, 28.0, 1.0),
        at,
        [radius - 1.3, radius],
        2.6 * INLAY_LIFT,
    );
}

/// The ring of paving that something round stands in.
fn surround(mesh: &mut Mesh, at: Vec2, radius: f32) {
    let (repeats, lift) = ((radius * 1.5 + 1.0).round(), 2.0 * INLAY_LIFT);
    mesh.matte(SAND.lighter(0.4)).blushing(SAND.mix(SHADE, 0.55), lift, lift + 0.01);
    border(mesh.printed(Print::Cobbles, repeats, 0.5), at, [radius - 0.2, radius + 1.2], lift);
}
