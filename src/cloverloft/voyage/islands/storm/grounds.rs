//! The looks of the loft's ground: wet slate over tarred boards, and yellow rafts. The origin of each is the middle of its top.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, compass};
use crate::engine::color::{Color, hex};

pub const TAR: Color = hex(0x2f4f66);
pub const PLUM: Color = hex(0x7b3f9c);
pub const COPPER: Color = hex(0xc98a4b);
pub const OILSKIN: Color = hex(0xffcf33);
const SLATE: Color = hex(0x86a5b8);
const PUDDLE: Color = hex(0xc4e4f2);
const ROD_HEIGHT: f32 = 8.0;

/// A band's paint and print, and how far in and how high its lower edge is.
type Tier = (Color, Print, f32, f32);

fn outline(size: Vec3, round: bool, inset: f32, height: f32) -> Vec<Vec3> {
    let half = (size / 2.0 - inset).with_y(0.0);
    let (sides, reach) = if round { (16, half) } else { (4, half * std::f32::consts::SQRT_2) };
    (0..sides)
        .map(|side| compass(TAU * (side as f32 - 0.5) / sides as f32) * reach + Vec3::Y * height)
        .collect()
}

/// A floor inside a `border`, and bands from there outward and down.
fn tiers(mesh: &mut Mesh, size: Vec3, round: bool, border: f32, bands: &[Tier]) {
    let mut high = outline(size, round, border, 0.0);
    mesh.face(&high);
    for &(color, print, inset, height) in bands {
        let low = outline(size, round, inset, height);
        for side in 0..low.len() {
            let next = (side + 1) % low.len();
            let across = (low[side].distance(low[next]) / 3.2).round().max(1.0);
            let up = ((high[0].y - height) / 3.6).round().max(1.0);
            mesh.matte(color).glowing(0.15).printed(print, across, up);
            mesh.face(&[low[side], low[next], high[next], high[side]]);
        }
        high = low;
    }
}

fn slated(mesh: &mut Mesh, size: Vec3, round: bool) {
    let narrow = size.x.min(size.z);
    mesh.matte(SLATE).printed(Print::Shingles, size.x / 7.0, size.z / 7.0);
    let bands = [
        (TAR, Print::Plates, 0.5, 0.0),
        (PUDDLE, Print::Plain, 0.0, 0.0),
        (COPPER, Print::Plain, -0.2, -0.7),
        (TAR, Print::Window, 0.1, -size.y),
        (COPPER, Print::Plain, 0.3, -size.y - 0.5),
        (INK, Print::Plates, 0.2 * narrow, -size.y - 0.22 * narrow),
        (TAR, Print::Plates, 0.5 * narrow, -size.y - 0.42 * narrow),
    ];
    tiers(mesh, size, round, 1.3, &bands);
    for puddle in (0..narrow as u32 / 4).map(|puddle| puddle as f32) {
        let at = compass(2.4 * puddle + size.x) * (size / 2.0 - 3.4) * (0.5 + 0.08 * puddle);
        for (lobe, width) in [(Vec3::Y * 0.03, 3.0), (vec3(1.1, 0.03, 0.7), 2.2)] {
            let rim = outline(vec3(width, 0.0, 0.7 * width), true, 0.0, 0.0);
            mesh.at(at + lobe, &mut |mesh| mesh.matte(PUDDLE).face(&rim));
        }
    }
}

pub fn loft(mesh: &mut Mesh, size: Vec3) {
    slated(mesh, size, false);
    for corner in outline(size, false, 0.3, 0.0) {
        mesh.at(corner, &mut |mesh| rod(mesh, 2.6));
    }
}

pub fn turret(mesh: &mut Mesh, size: Vec3) {
    slated(mesh, size, true);
}

/// A copper spike on glass insulators, which stands on the origin.
pub fn rod(mesh: &mut Mesh, height: f32) {
    mesh.within(Affine3A::from_scale(vec3(height.sqrt(), height, height.sqrt())), &mut |mesh| {
        mesh.matte(COPPER).glowing(0.3).turned(5, &[(0.2, 0.0), (0.08, 0.12), (0.06, 0.8), (0.0, 1.0)]);
        mesh.matte(PUDDLE).glowing(0.6).turned(6, &[(0.0, 0.44), (0.24, 0.5), (0.0, 0.6)]);
    });
}

/// The tip of the rod, on a plate of this radius.
pub fn rod_tip(reach: f32) -> Vec3 {
    vec3(0.62 * reach, ROD_HEIGHT, -0.62 * reach)
}

/// What a rod stands on.
pub fn plate(mesh: &mut Mesh, size: Vec3) {
    let bands = [
        (INK, Print::Stripes, 0.0, 0.0),
        (COPPER, Print::Plates, 0.0, -size.y),
        (TAR, Print::Plain, 0.4 * size.x, -size.y - 2.0),
        (COPPER, Print::Plain, 0.5 * size.x, -size.y - 8.0),
    ];
    tiers(mesh.matte(COPPER).printed(Print::Plates, 3.0, 3.0), size, true, 0.8, &bands);
    mesh.at(rod_tip(size.x / 2.0).with_y(0.0), &mut |mesh| rod(mesh, ROD_HEIGHT));
}

/// Boards on an oilskin air bag.
fn floating(mesh: &mut Mesh, size: Vec3, round: bool) {
    let bands = [
        (OILSKIN, Print::Plain, 0.0, 0.0),
        (WALNUT, Print::Plain, 0.0, -0.4),
        (OILSKIN, Print::Stripes, -0.45, -0.4 - 0.7 * size.y),
        (OILSKIN, Print::Stripes, -0.2, -1.0 - size.y),
        (PLUM, Print::Plain, 0.45 * size.x.min(size.z), -2.2 - size.y),
    ];
    mesh.matte(MAPLE).glowing(0.45).printed(Print::Parquet, size.x / 4.0, size.z / 4.0);
    tiers(mesh, size, round, 0.5, &bands);
}

pub fn raft(mesh: &mut Mesh, size: Vec3) {
    floating(mesh, size, false);
}

pub fn round_raft(mesh: &mut Mesh, size: Vec3) {
    floating(mesh, size, true);
}

/// A storm shutter, which a lamp raises across the way.
pub fn shutter(mesh: &mut Mesh, size: Vec3) {
    let bands = [
        (OILSKIN, Print::Stripes, 0.0, -1.0),
        (PLUM, Print::Plates, 0.1, 1.0 - size.y),
        (OILSKIN, Print::Stripes, 0.0, -size.y),
    ];
    tiers(mesh.matte(OILSKIN), size, false, 0.0, &bands);
}

/// The place in a floor that a deck comes up through.
pub fn hatch(mesh: &mut Mesh, size: Vec3) {
    mesh.matte(INK).printed(Print::Plates, 2.0, 2.0);
    mesh.at(Vec3::Y * 0.06, &mut |mesh| {
        tiers(mesh, size, false, 0.7, &[(OILSKIN, Print::Stripes, 0.0, 0.0)])
    });
}
