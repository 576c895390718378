//! Wick's shape: a milk churn on springs, with a lantern for a head. Heights are from the hips.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::boons;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::{Mesh, compass};
use crate::engine::color::{WHITE, hex};

pub const BODY: usize = 0;
pub const HEAD: usize = 1;
pub const FLAME_JOINT: usize = 2;
pub const EYES: usize = 3;
pub const KEY: usize = 4;
pub const POLE_ARM: usize = 5;
pub const FREE_ARM: usize = 6;
pub const LEGS: [usize; 2] = [7, 8];
pub const BOOTS: [usize; 2] = [9, 10];

pub const NECK: Vec3 = vec3(0.0, 1.16, 0.0);
pub const FLAME_FOOT: Vec3 = vec3(0.0, 1.34, 0.0);
pub const FACE: Vec3 = vec3(0.0, 1.76, 0.0);
pub const KEYHOLE: Vec3 = vec3(0.0, 0.56, -0.56);
/// Wick's right, which carries the pole, and left.
pub const SHOULDERS: [Vec3; 2] = [vec3(-0.52, 0.84, 0.0), vec3(0.52, 0.84, 0.0)];
const GLOBE: Vec3 = vec3(0.0, 1.86, 0.0);
const GLOBE_RADIUS: f32 = 0.72;

pub fn model(mesh: &mut Mesh, coat: Coat) {
    body(mesh.joint(BODY), coat);
    lantern(mesh.joint(HEAD), coat);
    flame(mesh);
    mesh.joint(KEY)
        .pointing(KEYHOLE, Vec3::NEG_Z, &mut |mesh| boons::key(mesh.glossy(SAFFRON).glowing(0.2), 0.92));
    arms(mesh);
    for side in 0..2 {
        let coil = |along: f32| compass(along * 3.0 * TAU) * 0.13 + Vec3::Y * along;
        mesh.joint(LEGS[side]).glossy(hex(0x8f9cba)).wire([4, 27], 0.062, Vec3::Y, &coil);
        mesh.joint(BOOTS[side]).glossy(INK.lighter(0.06)).ball(
            9,
            vec3(0.0, 0.13, 0.09),
            vec3(0.23, 0.17, 0.35),
        );
        mesh.glossy(BRASS).turned(8, &[(0.18, 0.2), (0.18, 0.3), (0.0, 0.32)]);
    }
}

fn body(mesh: &mut Mesh, coat: Coat) {
    mesh.glossy(coat.trim).turned(22, &[(0.0, 0.0), (0.6, 0.0), (0.68, 0.07), (0.68, 0.17), (0.62, 0.22)]);
    mesh.glossy(coat.body)
        .turned(22, &[(0.62, 0.22), (0.59, 0.5), (0.55, 0.82), (0.48, 0.96), (0.33, 1.08), (0.3, 1.16)]);
    mesh.glossy(CREAM).turned(22, &[(0.6, 0.42), (0.625, 0.45), (0.6, 0.66), (0.565, 0.69)]);
    mesh.glossy(BRASS);
    for rivet in 0..10 {
        let way = compass(TAU * rivet as f32 / 10.0);
        mesh.stud(5, way * 0.675 + Vec3::Y * 0.12, way, 0.05);
        mesh.stud(5, way * 0.535 + Vec3::Y * 0.84, way + Vec3::Y * 0.3, 0.042);
    }
    mesh.stud(8, KEYHOLE - Vec3::Z * 0.04, Vec3::NEG_Z, 0.2);
    mesh.stud(14, vec3(0.0, 0.555, 0.6), Vec3::Z, 0.19);
    mesh.glossy(COBALT).stud(12, vec3(0.0, 0.555, 0.66), Vec3::Z, 0.115);
}

fn lantern(mesh: &mut Mesh, coat: Coat) {
    mesh.glossy(BRASS).turned(20, &[(0.3, 1.1), (0.42, 1.14), (0.47, 1.24), (0.44, 1.32), (0.0, 1.34)]);
    let on_globe = |up: f32| Vec2::from_angle(PI * (0.53 * up - 0.28)) * GLOBE_RADIUS + Vec2::Y * GLOBE.y;
    // Only the far side of the glass is there, so the flame is always seen, and against the dark.
    let inside: Vec<_> = (0..=8).rev().map(|row| on_globe(row as f32 / 8.0).into()).collect();
    mesh.matte(hex(0xb85f2a)).blushing(INK, 1.25, 1.85).glowing(1.0).turned(22, &inside);
    mesh.glossy(BRASS);
    for bar in 0..4 {
        let way = compass(FRAC_PI_4 + TAU * bar as f32 / 4.0 + [0.2, -0.2][bar % 2]);
        let path = |along: f32| way * on_globe(along).x + Vec3::Y * on_globe(along).y;
        mesh.wire([4, 9], 0.035, way.cross(Vec3::Y), &path);
    }
    mesh.glossy(coat.trim).turned(20, &[(0.0, 2.36), (0.58, 2.33), (0.62, 2.39)]);
    mesh.glossy(coat.body).turned(20, &[(0.62, 2.39), (0.44, 2.54), (0.2, 2.64), (0.14, 2.72)]);
    mesh.glossy(BRASS).turned(8, &[(0.18, 2.7), (0.14, 2.77), (0.0, 2.8)]);
    mesh.hoop([4, 14], Vec3::Y * 2.92, 0.15, 0.042);
}

fn flame(mesh: &mut Mesh) {
    let drop = [
        (0.0, 1.36),
        (0.2, 1.39),
        (0.34, 1.48),
        (0.42, 1.61),
        (0.44, 1.75),
        (0.39, 1.9),
        (0.27, 2.04),
        (0.12, 2.18),
        (0.0, 2.4),
    ];
    mesh.joint(FLAME_JOINT)
        .matte(FLAME_HEART)
        .blushing(hex(0xff8a14), 1.55, 2.15)
        .glowing(0.85)
        .turned(18, &drop);
    for (side, height) in [(-1.0, 0.5), (1.0, 0.38)] {
        let tongue = [(0.17, 0.0), (0.13, 0.5 * height), (0.0, height)];
        mesh.matte(hex(0xffbe55)).blushing(hex(0xff8a14), 0.0, 0.3).glowing(0.85);
        mesh.pointing(vec3(0.26 * side, 1.76, -0.04), vec3(0.25 * side, 1.0, 0.0), &mut |mesh| {
            mesh.turned(7, &tongue)
        });
    }
    let smile = |along: f32| {
        let way = Vec2::from_angle(PI * (1.15 + 0.7 * along)) * vec2(0.1, 0.075);
        vec3(way.x, 1.64 + way.y, 0.415 + 0.3 * way.y)
    };
    mesh.matte(WALNUT).glowing(1.0).wire([3, 5], 0.02, Vec3::Z, &smile);
    mesh.joint(EYES);
    for side in [-1.0, 1.0] {
        let eye = vec3(0.17 * side, FACE.y + 0.02, 0.385);
        mesh.matte(INK).glowing(1.0).ball(8, eye, vec3(0.07, 0.115, 0.05));
        mesh.matte(WHITE).glowing(1.0).stud(5, eye + vec3(0.02, 0.04, 0.044), Vec3::Z, 0.028);
    }
}

fn arms(mesh: &mut Mesh) {
    let mut arm = |joint: usize, [shoulder, elbow, hand]: [Vec3; 3]| {
        mesh.joint(joint).glossy(BRASS).bead(6, shoulder, 0.12);
        let path = |along: f32| shoulder.lerp(elbow, along).lerp(elbow.lerp(hand, along), along);
        mesh.glossy(STEEL).wire([4, 4], 0.055, (elbow - shoulder).cross(hand - elbow), &path);
        mesh.matte(CREAM).bead(10, hand, 0.155);
    };
    let grip = vec3(-0.72, 0.66, 0.5);
    arm(FREE_ARM, [SHOULDERS[1], vec3(0.92, 0.7, -0.08), vec3(0.88, 0.26, 0.1)]);
    arm(POLE_ARM, [SHOULDERS[0], vec3(-0.98, 0.42, 0.05), grip]);
    let up = vec3(-0.2, 0.8, -0.62).normalize();
    mesh.matte(WALNUT).rod(5, grip - up * 0.5, grip + up * 2.5, 0.055);
    mesh.glossy(BRASS).bead(5, grip - up * 0.5, 0.085);
    mesh.pointing(grip + up * 2.5, up, &mut |mesh| {
        mesh.turned(6, &[(0.06, -0.2), (0.09, -0.16), (0.09, 0.0), (0.04, 0.06)]);
        let hook = |along: f32| (Vec2::from_angle(along * 4.0 - 0.4) * 0.22 + vec2(-0.2, 0.12)).extend(0.0);
        mesh.wire([4, 11], 0.048, Vec3::Z, &hook);
    });
}
