//! Grass, flowers and undergrowth. Each is drawn about the origin.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use crate::cloverloft::view::mesh::{Leaf, Mesh, compass, pointing};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::random::Random;

const ROOT_GREEN: Color = hex(0x1f6b2c);
const GREENS: [Color; 4] = [hex(0x8fd93c), hex(0x5cc23f), hex(0xb4e04a), hex(0x46b85c)];
const STALK: [Color; 2] = [hex(0x2f8a34), hex(0x7cc845)];

#[derive(Debug, Clone, Copy)]
pub struct Flower {
    petals: u32,
    /// For a head of radius 1.
    petal: Leaf,
    heart_radius: f32,
    heart: Color,
    /// A second, smaller ring of petals.
    double: bool,
}

const fn flower(
    petals: u32,
    [width, pitch, curl]: [f32; 3],
    [base, tip, heart]: [u32; 3],
    heart_radius: f32,
    double: bool,
) -> Flower {
    let petal =
        Leaf { length: 1.0, width, belly: 0.68, pitch, curl, colors: [hex(base), hex(tip)], segments: 4 };
    Flower { petals, petal, heart_radius, heart: hex(heart), double }
}

pub const DAISY: Flower = flower(13, [0.3, 1.15, 0.7], [0xe4e6f5, 0xffffff, 0xffc21f], 0.27, false);
pub const COSMOS: Flower = flower(8, [0.58, 1.0, 0.6], [0xd62f86, 0xffa3d1, 0xffd43b], 0.2, false);
pub const BUTTERCUP: Flower = flower(5, [0.95, 1.25, -0.9], [0xf5a300, 0xffe838, 0xb5c92a], 0.2, false);
pub const POPPY: Flower = flower(5, [1.15, 1.2, -0.8], [0x8f0f1f, 0xff4a2e, 0x2a1630], 0.22, false);
pub const ASTER: Flower = flower(14, [0.2, 1.2, 0.4], [0x6a35c9, 0xc79bff, 0xffcf3d], 0.22, false);
pub const MARIGOLD: Flower = flower(9, [0.5, 1.3, 0.6], [0xe0500f, 0xffb020, 0x9a3a0c], 0.16, true);

pub fn tuft(mesh: &mut Mesh, random: &mut Random, height: f32, blades: u32, segments: u32) {
    let tip = random.pick(&GREENS);
    for blade in 0..blades {
        let (bearing, length) = (blade as f32 * 2.4 + random.unit(), height * random.range(0.55, 1.1));
        let colors = [ROOT_GREEN, tip.mix(random.pick(&GREENS), 0.4)];
        let (width, pitch, curl) = (0.3 + length * 0.055, random.range(0.02, 0.28), random.range(0.2, 1.3));
        let base = compass(bearing) * random.range(0.1, 0.2 + height * 0.08) - Vec3::Y * 0.2;
        mesh.leaf(base, bearing, &Leaf { length, width, belly: 0.25, pitch, curl, colors, segments });
    }
}

/// A stalk that bows toward `bearing`, with a few leaves. Returns its top, and the way that faces.
fn stalk(mesh: &mut Mesh, random: &mut Random, height: f32, radius: f32, bearing: f32) -> (Vec3, Vec3) {
    let (via, top) = (
        vec3(0.0, height * 0.85, 0.0) - compass(bearing) * height * 0.06,
        Vec3::Y * height + compass(bearing) * height * 0.16,
    );
    mesh.tube(
        [if radius > 0.2 { 7 } else { 4 }, 6],
        [Vec3::Y * -0.3, via, top],
        [radius, radius * 0.45],
        STALK,
    );
    for leaf in 0..3 {
        let (length, colors) = (height * (0.36 - 0.06 * leaf as f32), [ROOT_GREEN, random.pick(&GREENS)]);
        let shape =
            Leaf { length, width: length * 0.36, belly: 0.45, pitch: 0.5, curl: 1.3, colors, segments: 5 };
        mesh.leaf(Vec3::Y * height * 0.16 * leaf as f32, bearing + 1.3 + leaf as f32 * 2.3, &shape);
    }
    (top, top - via)
}

pub fn bloom(
    mesh: &mut Mesh,
    random: &mut Random,
    flower: &Flower,
    height: f32,
    stalk_radius: f32,
    bearing: f32,
) {
    let (top, facing) = stalk(mesh, random, height, stalk_radius, bearing);
    let size = 0.55 + height * 0.2;
    mesh.within(pointing(top, facing), &mut |mesh| {
        mesh.pen.glow = 0.3;
        for ring in 0..=u32::from(flower.double) {
            let (scale, pitch) = (size * (1.0 - 0.3 * ring as f32), flower.petal.pitch - 0.5 * ring as f32);
            for petal in 0..flower.petals {
                let leaf = Leaf {
                    length: scale,
                    width: flower.petal.width * scale,
                    pitch: pitch + random.spread(0.09),
                    ..flower.petal
                };
                mesh.leaf(Vec3::ZERO, (petal as f32 + 0.5 * ring as f32) * TAU / flower.petals as f32, &leaf);
            }
        }
        let radii = vec3(1.0, 0.6, 1.0) * flower.heart_radius * size;
        mesh.pen.always_fine = true;
        mesh.lump(8, &|way| {
            (
                way * radii + Vec3::Y * radii.y * 0.6,
                if way.y < -0.4 { STALK[1] } else { flower.heart.lighter(0.3 * way.y.max(0.0)) },
            )
        });
    });
}

pub fn bluebell(mesh: &mut Mesh, random: &mut Random, height: f32, bearing: f32) {
    let (top, _) = stalk(mesh, random, height, height * 0.025, bearing);
    let (dark, light, size) = (hex(0x4a48d9), hex(0x9fb0ff), height * 0.075);
    for bell in 0..5 {
        let out = compass(bearing + bell as f32 * 2.1);
        let at = top
            * vec3(1.0 - 0.3 * bell as f32, 1.0 - 0.075 * bell as f32, 1.0 - 0.3 * bell as f32)
                .max(Vec3::ZERO);
        mesh.within(pointing(at, out - Vec3::Y * 0.8), &mut |mesh| {
            (mesh.pen.glow, mesh.pen.always_fine) = (0.8, true);
            mesh.turned(
                6,
                &[
                    (0.0, 0.0, dark),
                    (0.6 * size, 0.6 * size, dark),
                    (0.65 * size, 1.6 * size, light),
                    (1.1 * size, 2.2 * size, light),
                ],
            );
        });
    }
}

pub fn dandelion_clock(mesh: &mut Mesh, random: &mut Random, height: f32, bearing: f32) {
    let (top, _) = stalk(mesh, random, height, height * 0.025, bearing);
    let length = 0.4 + height * 0.13;
    mesh.pen.glow = 0.6;
    for seed in 0..60 {
        let pitch = (1.0 - 1.85 * (seed as f32 + 0.5) / 60.0).acos();
        let colors = [hex(0xb9c29a), WHITE];
        mesh.leaf(
            top,
            seed as f32 * 2.4,
            &Leaf { length, width: length * 0.2, belly: 0.9, pitch, curl: 0.0, colors, segments: 2 },
        );
    }
}

pub fn strawberry(mesh: &mut Mesh, random: &mut Random, height: f32, bearing: f32) {
    let (top, _) = stalk(mesh, random, height, height * 0.03, bearing);
    let size = height * 0.17;
    (mesh.pen.gloss, mesh.pen.always_fine) = (0.35, true);
    let berry =
        |way: Vec3| top + (way * vec3(0.8 + 0.25 * way.y, 1.1, 0.8 + 0.25 * way.y) - Vec3::Y * 1.1) * size;
    mesh.lump(9, &|way| (berry(way), hex(0xe8202e).mix(hex(0xff7a4d), way.y.max(0.0))));
    for pip in 0..14 {
        let rise = 0.6 - pip as f32 * 0.1;
        let way = compass(pip as f32 * 2.4) * (1.0 - rise * rise).sqrt() + Vec3::Y * rise;
        mesh.ball(3, berry(way), Vec3::splat(size * 0.08), hex(0xffe98a));
    }
    rosette(
        mesh,
        top,
        6,
        &Leaf {
            length: size,
            width: size * 0.5,
            belly: 0.4,
            pitch: 1.4,
            curl: 1.2,
            colors: STALK,
            segments: 2,
        },
    );
}

/// A web between two stalks.
pub fn cobweb(mesh: &mut Mesh, height: f32, bearing: f32) {
    let (side, radius, silk) = (compass(bearing), height * 0.34, [hex(0xf2f6ff); 2]);
    for end in [-radius, radius] {
        mesh.tube(
            [3, 3],
            [side * end * 0.3, side * end * 1.15 + Vec3::Y * height * 0.4, side * end + Vec3::Y * height],
            [0.16, 0.05],
            STALK,
        );
    }
    mesh.pen.glow = 0.7;
    let knot = |spoke: u32, out: f32| {
        let (up, across) = (spoke as f32 * TAU / 8.0).sin_cos();
        Vec3::Y * height * 0.62 + (side * across + Vec3::Y * up) * radius * out
    };
    for spoke in 0..8 {
        let strands = [0.3, 0.55, 0.8].map(|out| (knot(spoke, out), knot(spoke + 1, out)));
        for (from, to) in strands.into_iter().chain([(knot(0, 0.0), knot(spoke, 1.03))]) {
            mesh.tube([3, 1], [from, from.midpoint(to), to], [0.035; 2], silk);
        }
    }
}

fn rosette(mesh: &mut Mesh, at: Vec3, leaves: u32, leaf: &Leaf) {
    for index in 0..leaves {
        mesh.leaf(at, index as f32 * TAU / leaves as f32 + at.y * 40.0 + leaf.length * 30.0, leaf);
    }
}

/// One of the small things that cover the lawn.
pub fn sprig(mesh: &mut Mesh, random: &mut Random) {
    let colors = [ROOT_GREEN.lighter(0.08), random.pick(&GREENS)];
    match random.below(20) {
        0..11 => {
            let height = random.range(0.7, 1.5);
            for _ in 0..4 {
                let (length, pitch) = (height * random.range(0.6, 1.1), random.range(0.1, 0.6));
                mesh.leaf(
                    Vec3::ZERO,
                    random.angle(),
                    &Leaf { length, width: 0.2, belly: 0.3, pitch, curl: 0.7, colors, segments: 2 },
                );
            }
        }
        11..17 => {
            let length = random.range(0.5, 1.1);
            rosette(
                mesh,
                Vec3::ZERO,
                5,
                &Leaf {
                    length,
                    width: length * 0.55,
                    belly: 0.6,
                    pitch: 0.8,
                    curl: 0.9,
                    colors,
                    segments: 3,
                },
            );
        }
        17..19 => {
            let (top, petal) =
                (Vec3::Y * random.range(0.35, 0.7), random.pick(&[WHITE, hex(0x8fc1ff), hex(0xffb3d9)]));
            mesh.tube([3, 1], [Vec3::ZERO, top / 2.0, top], [0.03; 2], STALK);
            mesh.pen.glow = 0.6;
            let colors = [petal.mix(hex(0xffd84d), 0.7), petal];
            rosette(
                mesh,
                top,
                5,
                &Leaf { length: 0.32, width: 0.2, belly: 0.7, pitch: 0.9, curl: 0.5, colors, segments: 3 },
            );
        }
        _ => dewdrop(mesh, random.range(0.1, 0.2)),
    }
}

fn dewdrop(mesh: &mut Mesh, radius: f32) {
    (mesh.pen.gloss, mesh.pen.glow) = (1.0, 0.7);
    mesh.lump(7, &|way| ((way + Vec3::Y * 0.7) * radius, hex(0x3fae9a).mix(hex(0xa8ecff), way.y.abs())));
}

pub fn pebble(mesh: &mut Mesh, random: &mut Random) {
    let radii = vec3(random.range(0.8, 1.3), 0.6, 1.0) * random.range(0.12, 0.36);
    mesh.ball(5, Vec3::Y * 0.05, radii, random.pick(&[hex(0xb8a48c), hex(0x9c8f88), hex(0xd1bb97)]));
}

pub fn fallen_leaf(mesh: &mut Mesh, random: &mut Random) {
    let (length, color) =
        (random.range(1.6, 3.0), random.pick(&[hex(0xe8731f), hex(0xd13f22), hex(0xf2b32b)]));
    let leaf = Leaf {
        length,
        width: length * 0.6,
        belly: 0.42,
        pitch: PI / 2.0 + 0.04,
        curl: -0.35,
        colors: [color.darker(0.3), color],
        segments: 4,
    };
    mesh.leaf(Vec3::Y * 0.15, random.angle(), &leaf);
}
