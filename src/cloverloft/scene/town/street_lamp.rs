//! The lamps in the square, each with a small balloon, and the bunting between them.

use glam::{Vec3, vec3};

use super::balloon;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::between;
use crate::cloverloft::scene::stage::Pose;
use crate::cloverloft::scene::workshop::{Distance, Mesh};
use crate::engine::easing::{ease_out, lerp};

const BALLOON: usize = 1;
const STRING: usize = 2;
pub const FLAME_HEIGHT: f32 = 4.5;
/// To the top of its balloon, once that has lifted.
pub const FULL_HEIGHT: f32 = 8.9;
const TOP: Vec3 = vec3(0.0, 5.1, 0.0);
pub const TIE_HEIGHT: f32 = 5.0;

pub fn model(mesh: &mut Mesh, index: usize) {
    let post = [(0.58, 0.0), (0.52, 0.3), (0.26, 0.5), (0.22, 1.2), (0.13, 1.45), (0.1, 3.9)];
    mesh.glossy(INK.mix(COBALT, 0.5)).turned(10, &post);
    if mesh.distance < Distance::Far {
        mesh.glossy(BRASS).turned(8, &[(0.2, 1.15), (0.29, 1.27), (0.15, 1.42)]);
        mesh.rod(3, vec3(-0.55, 3.6, 0.0), vec3(0.55, 3.6, 0.0), 0.05);
    }
    mesh.at(Vec3::Y * 4.0, &mut balloon::lamp);
    // A balloon with four sides is a box.
    mesh.tolerance = mesh.tolerance.min(0.125);
    balloon::envelope(mesh.joint(BALLOON), 16, index);
    mesh.joint(STRING).matte(INK).rod(3, Vec3::ZERO, Vec3::Y, 0.03);
}

pub fn animate(pose: &mut Pose, swell: f32, time: f32) {
    let lift = lerp(0.02, 1.2 + 0.15 * (time * 1.1).sin(), ease_out(swell));
    let mouth = TOP + vec3(0.15 * swell * (time * 0.8).sin(), lift, 0.0);
    pose.bend(BALLOON, balloon::hang(mouth, 1.15, swell, time));
    pose.bend(STRING, between(TOP, mouth));
}

/// Flags on a line that runs along z, half of `length` each way from the origin, where it is tied.
pub fn bunting(mesh: &mut Mesh, length: f32) {
    let line = |along: f32| vec3(0.0, -0.22 * length * along * (1.0 - along), (along - 0.5) * length);
    if mesh.distance == Distance::Near {
        mesh.matte(INK).wire([3, 8], 0.025, Vec3::X, &line);
    }
    let count = (length / if mesh.distance >= Distance::Far { 1.3 } else { 0.9 }) as usize;
    for flag in 1..count - 1 {
        let [from, to] = [0.08, 0.92].map(|side| line((flag as f32 + side) / count as f32));
        let color = [SAFFRON, CREAM, VERDIGRIS, CREAM, COBALT, CREAM][flag % 6];
        mesh.matte(color).glowing(0.3).paper(&[from, to, from.midpoint(to) - Vec3::Y * 0.75]);
    }
}
