//! The things that move, each facing along z with its feet at the origin. A vertex's tag is its joint.

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use glam::{Affine3A, Vec3, vec2, vec3};

use super::mesh::{Mesh, Pen, compass};
use crate::cloverloft::levels::{MAX_BELLS, MAX_SPOOLS};
use crate::engine::color::{Color, WHITE, hex};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Model {
    Ladybird,
    Spool,
    Bell,
    Clover,
    HealthMushroom,
    HasteMushroom,
    ShieldMushroom,
}

type Draw = fn(&mut Mesh);

/// For each model: how many can be drawn at once, its silhouette's colour, and how to draw it.
pub const MODELS: [(usize, Color, Draw); 7] = [
    (1, hex(0xffe9c9), ladybird),
    (MAX_SPOOLS, hex(0xa8368c), spool),
    (MAX_BELLS, hex(0xffb020), bell),
    (4, hex(0xf2ffb0), clover),
    (1, WHITE, |mesh| pickup(mesh, BOON_COLORS[0], 0.8)),
    (1, WHITE, |mesh| pickup(mesh, BOON_COLORS[1], 1.6)),
    (1, WHITE, |mesh| pickup(mesh, BOON_COLORS[2], 0.4)),
];

pub const BOON_COLORS: [Color; 3] = [hex(0xff6fae), hex(0xffd21f), hex(0x4fc3ff)];
pub const SIDES: [f32; 2] = [-1.0, 1.0];
const INK: Color = hex(0x231a33);

/// A joint that is one of a pair or a set is the first of them.
pub mod joint {
    pub const BODY: usize = 0;
    pub const HEAD: usize = 1;
    pub const EYES: usize = 2;
    pub const WING_CASES: usize = 3;
    pub const ANTENNAE: usize = 5;
    pub const LADYBIRD_LEGS: usize = 7;
    pub const ABDOMEN: usize = 1;
    /// Two for each leg: the thigh, then the shin. Each is modelled one unit up the y axis.
    pub const SPOOL_LEGS: usize = 2;
}

pub const NECK: Vec3 = vec3(0.0, 0.7, 0.6);
pub const EYE_LEVEL: Vec3 = vec3(0.0, 1.12, 1.2);
pub const SHELL_HINGE: Vec3 = vec3(0.0, 1.1, 0.5);
pub const ANTENNA_BASE: Vec3 = vec3(0.0, 1.2, 0.85);

pub fn ladybird_hip(leg: usize) -> Vec3 {
    vec3(SIDES[leg % 2] * 0.55, 0.45, 0.45 - 0.55 * (leg / 2) as f32)
}

pub fn first_row(model: usize) -> usize {
    MODELS[..model].iter().map(|(most, ..)| most).sum()
}

/// Where one model's fine triangles are, and its coarse ones.
pub type Runs = [Range<u32>; 2];

/// All the models in one mesh, whose first list of triangles holds both grades.
pub fn build() -> (Mesh, [Runs; MODELS.len()]) {
    let mut mesh = Mesh::default();
    let runs = std::array::from_fn(|model| {
        let ((_, Color([red, green, blue, _]), draw), start) =
            (MODELS[model], mesh.triangles[0].len() as u32);
        mesh.pen = Pen {
            root: vec3(red, green, blue).extend(first_row(model) as f32),
            gloss: 0.5,
            ..Pen::default()
        };
        draw(&mut mesh);
        let [all, coarse] = &mut mesh.triangles;
        let middle = all.len() as u32;
        all.append(coarse);
        [start..middle, middle..all.len() as u32]
    });
    (mesh, runs)
}

fn on(mesh: &mut Mesh, joint: usize) -> &mut Mesh {
    mesh.pen.tag = joint as f32;
    mesh
}

fn ladybird(mesh: &mut Mesh) {
    mesh.ball(12, vec3(0.0, 0.58, -0.15), vec3(0.78, 0.42, 0.95), INK);
    mesh.ball(14, vec3(0.0, 0.75, 0.55), vec3(0.68, 0.52, 0.42), INK);
    for leg in 0..6 {
        let (hip, out) = (ladybird_hip(leg), vec3(SIDES[leg % 2], 0.0, 0.35 - 0.35 * (leg / 2) as f32));
        let foot = hip + out * 0.58 - Vec3::Y * 0.38;
        on(mesh, joint::LADYBIRD_LEGS + leg).tube(
            [5, 4],
            [hip, hip + out * 0.6 + Vec3::Y * 0.12, foot],
            [0.09, 0.065],
            [INK; 2],
        );
        mesh.ball(6, foot, vec3(0.13, 0.09, 0.15), INK);
    }
    on(mesh, joint::HEAD).ball(14, vec3(0.0, 0.8, 1.02), vec3(0.58, 0.5, 0.48), INK.lighter(0.06));
    mesh.tube(
        [4, 5],
        [vec3(-0.2, 0.72, 1.46), vec3(0.0, 0.54, 1.52), vec3(0.2, 0.72, 1.46)],
        [0.03; 2],
        [hex(0xffe9dd); 2],
    );
    for (index, side) in SIDES.into_iter().enumerate() {
        on(mesh, joint::HEAD).spot(
            vec3(side * 0.4, 0.74, 1.36),
            vec3(side * 0.7, -0.1, 0.75),
            0.11,
            hex(0xff8a94),
        );
        on(mesh, joint::BODY).spot(
            vec3(side * 0.47, 1.11, 0.62),
            vec3(side * 0.6, 0.8, 0.2),
            0.16,
            hex(0xfff4e0),
        );
        eye(on(mesh, joint::EYES), EYE_LEVEL + Vec3::X * side * 0.27, side);
        let (base, tip) = (ANTENNA_BASE + Vec3::X * side * 0.16, vec3(side * 0.6, 2.05, 1.15));
        on(mesh, joint::ANTENNAE + index).tube(
            [4, 5],
            [base, vec3(side * 0.2, 2.0, 0.75), tip],
            [0.045, 0.03],
            [INK; 2],
        );
        mesh.pen.glow = 0.9;
        mesh.ball(7, tip, Vec3::splat(0.12), hex(0xffd45e));
        mesh.pen.glow = 0.0;
        wing_case(on(mesh, joint::WING_CASES + index), side);
    }
}

fn eye(mesh: &mut Mesh, at: Vec3, side: f32) {
    mesh.pen.glow = 0.55;
    mesh.ball(12, at, vec3(0.28, 0.33, 0.26), WHITE);
    mesh.ball(10, at + vec3(-side * 0.02, -0.01, 0.17), vec3(0.15, 0.19, 0.12), hex(0x1a2350));
    mesh.ball(5, at + vec3(0.04, 0.07, 0.28), Vec3::splat(0.05), WHITE);
    mesh.pen.glow = 0.0;
}

fn wing_case(mesh: &mut Mesh, side: f32) {
    let (centre, radii) = (vec3(side * 0.015, 0.52, -0.28), vec3(0.95, 0.92, 1.1));
    let way = |round: f32, up: f32| {
        compass(FRAC_PI_2 * -side + round * PI) * (up * FRAC_PI_2).cos() + Vec3::Y * (up * FRAC_PI_2).sin()
    };
    (mesh.pen.gloss, mesh.pen.glow) = (1.0, 0.3);
    mesh.sheet([14, 10], &|round, up| {
        (centre + way(round, up * 1.1 - 0.1) * radii, hex(0xc9101c).mix(hex(0xff3b26), up.sqrt()))
    });
    mesh.pen.glow = 0.0;
    for (from_tail, up, radius) in
        [(0.17, 0.3, 0.2), (0.47, 0.22, 0.2), (0.33, 0.63, 0.22), (0.72, 0.45, 0.18)]
    {
        let way = way(if side > 0.0 { 1.0 - from_tail } else { from_tail }, up);
        mesh.spot(centre + way * radii * 0.995, way / radii, radius, INK);
    }
    mesh.pen.gloss = 0.5;
}

fn spool(mesh: &mut Mesh) {
    let (fur, band) = (hex(0x38204f), hex(0x8a4fc2));
    mesh.ball(9, vec3(0.0, 0.0, 0.25), vec3(0.52, 0.4, 0.55), fur);
    let (centre, radii) = (vec3(0.0, 0.3, -0.75), vec3(0.7, 0.62, 0.82));
    on(mesh, joint::ABDOMEN).lump(11, &|way| (centre + way * radii, fur.mix(band, 0.6 * way.y.max(0.0))));
    mesh.pen.glow = 0.85;
    for (along, radius) in [(0.65, 0.17), (0.05, 0.23), (-0.7, 0.16)] {
        let way = vec3(0.0, 1.0, along).normalize();
        mesh.spot(centre + way * radii * 0.98, way / radii, radius, hex(0xff8fd0));
    }
    mesh.pen.glow = 1.0;
    for side in SIDES {
        on(mesh, joint::BODY).ball(6, vec3(side * 0.18, 0.16, 0.7), Vec3::splat(0.16), hex(0xff3b30));
        mesh.ball(3, vec3(side * 0.2, 0.22, 0.84), Vec3::splat(0.06), hex(0xfff0c9));
        mesh.ball(4, vec3(side * 0.39, 0.22, 0.52), Vec3::splat(0.09), hex(0xff7a45));
        mesh.tube(
            [3, 2],
            [vec3(side * 0.18, -0.1, 0.7), vec3(side * 0.26, -0.2, 0.98), vec3(side * 0.08, -0.48, 0.88)],
            [0.09, 0.01],
            [hex(0xf0e4d4); 2],
        );
    }
    (mesh.pen.glow, mesh.pen.gloss) = (0.0, 0.2);
    for leg in 0..8 {
        on(mesh, joint::SPOOL_LEGS + 2 * leg)
            .turned(4, &[(0.09, 0.0, fur), (0.13, 0.9, band), (0.0, 1.08, band)]);
        on(mesh, joint::SPOOL_LEGS + 2 * leg + 1)
            .turned(4, &[(0.12, 0.0, band), (0.09, 0.35, fur), (0.02, 1.0, INK)]);
    }
}

fn bell(mesh: &mut Mesh) {
    let gold = hex(0xffc61a);
    mesh.pen.glow = 0.35;
    mesh.within(Affine3A::from_rotation_x(FRAC_PI_2), &mut |mesh| {
        mesh.lathe([10, 17], &|_, along| {
            let stripe = if (((along * 17.0 + 0.5) as u32) / 3).is_multiple_of(2) { INK } else { gold };
            (vec2(0.66 * (along * (1.0 - along) * 4.0).max(0.0).sqrt(), along * 1.9 - 1.2), stripe)
        });
        mesh.turned(5, &[(0.0, -1.75, hex(0xf5efe0)), (0.14, -1.1, INK)]);
    });
    mesh.ball(9, vec3(0.0, 0.08, 0.85), Vec3::splat(0.46), gold);
    (mesh.pen.glow, mesh.pen.gloss) = (0.0, 1.0);
    for side in SIDES {
        mesh.ball(7, vec3(side * 0.24, 0.18, 1.12), vec3(0.19, 0.25, 0.17), INK);
        mesh.tube(
            [3, 3],
            [vec3(side * 0.12, 0.45, 0.9), vec3(side * 0.15, 0.95, 0.95), vec3(side * 0.36, 0.9, 1.3)],
            [0.04; 2],
            [INK; 2],
        );
        for along in [0.35, 0.0] {
            mesh.tube(
                [3, 2],
                [
                    vec3(side * 0.3, -0.45, along),
                    vec3(side * 0.5, -0.75, along),
                    vec3(side * 0.35, -0.95, along - 0.25),
                ],
                [0.05; 2],
                [INK; 2],
            );
        }
    }
}

/// Four hearts with golden edges, about the origin.
fn clover(mesh: &mut Mesh) {
    mesh.pen.glow = 0.85;
    for leaf in 0..4 {
        mesh.within(Affine3A::from_rotation_z((leaf as f32 + 0.5) * FRAC_PI_2), &mut |mesh| {
            for side in SIDES {
                let lobe = |way: Vec3, size: Vec3| {
                    (way * size * vec3(0.78 + 0.3 * way.y, 1.0, 1.0)).rotate_z(-side * 0.3)
                        + vec3(side * 0.17, 0.62, 0.0)
                };
                mesh.lump(9, &|way| (lobe(way, vec3(0.42, 0.62, 0.06)), hex(0xfff2a0)));
                mesh.lump(9, &|way| {
                    (lobe(way, vec3(0.33, 0.53, 0.15)), hex(0x0f9e45).mix(hex(0x4df26b), way.y * 0.5 + 0.5))
                });
            }
        });
    }
    mesh.ball(6, Vec3::ZERO, Vec3::splat(0.17), hex(0xfff2a0));
    mesh.tube(
        [4, 3],
        [Vec3::ZERO, vec3(0.0, -1.0, 0.0), vec3(0.3, -1.5, 0.0)],
        [0.07; 2],
        [hex(0x9ef06b); 2],
    );
}

/// Each boon's cap has its own shape: round, pointed or flat.
fn pickup(mesh: &mut Mesh, color: Color, rise: f32) {
    let (cream, span) = (hex(0xfff4dc), 1.35 - 0.32 * rise);
    let dome = |up: f32| {
        vec2(
            span * (up * FRAC_PI_2).cos().max(0.0).powf(0.5 + rise * 0.6),
            0.85 + rise * (up * FRAC_PI_2).sin(),
        )
    };
    mesh.pen.glow = 0.6;
    mesh.turned(9, &[(0.36, 0.0, cream), (0.44, 0.25, cream), (0.3, 0.85, cream), (span, 0.85, cream)]);
    mesh.lathe([14, 6], &|_, up| (dome(up), color.lighter(0.3 * up)));
    for spot in 0..5 {
        let way = compass(spot as f32 * PI * 0.4);
        mesh.spot(way * dome(0.3).x + Vec3::Y * dome(0.3).y, way * rise + Vec3::Y * 0.7, 0.2, WHITE);
    }
}
