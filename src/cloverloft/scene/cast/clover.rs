//! A clover: four leaded panes of green glass around a flame, under a shaft of light.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, Prop, outline};
use crate::engine::easing::{overshoot, progress};

pub const HOVER: f32 = 2.2;

/// A heart with its point at the origin.
fn pane(angle: f32) -> Vec2 {
    let wave = |times: f32| (angle * times).cos();
    vec2(
        -angle.sin().powi(3) * 0.58,
        (13.0 * wave(1.0) - 5.0 * wave(2.0) - 2.0 * wave(3.0) - wave(4.0) + 17.0) / 24.0,
    )
}

pub fn model(mesh: &mut Mesh) {
    // It grows with distance, and needs its dark leading most from afar.
    mesh.tolerance = mesh.tolerance.min(0.06);
    let points = outline(mesh.steps(18, 10), &pane);
    for leaf in 0..4 {
        mesh.within(Affine3A::from_rotation_z(FRAC_PI_4 + FRAC_PI_2 * leaf as f32), &mut |mesh| {
            mesh.glossy(CLOVER.lighter(0.6)).blushing(CLOVER.darker(0.1), 0.1, 0.9).glowing(0.75);
            mesh.pressed(&points, Vec2::Y * 0.62, 0.2);
            mesh.glossy(INK).wire([3, 21], 0.065, Vec3::Z, &|along| pane(along * TAU + 0.01).extend(0.0));
        });
    }
    mesh.matte(FLAME_HEART).blushing(FLAME, -0.1, 0.4).glowing(1.0);
    mesh.turned(8, &[(0.0, -0.26), (0.24, -0.14), (0.25, 0.06), (0.0, 0.48)]);
}

/// `age` is the seconds since it appeared.
pub fn draw(stage: &mut Stage, prop: Prop, floor: Vec3, age: f32) {
    let (time, to_eye) = (stage.time + floor.x, stage.viewpoint.eye - floor);
    let (arrived, far) = (overshoot((age * 2.0).min(1.0)).max(0.01), progress(14.0, 90.0, to_eye.length()));
    // It grows with distance, so that it can be seen across the island.
    let size = arrived * (1.15 + 1.5 * far);
    let at = floor + Vec3::Y * (HOVER + 2.2 * far + 0.2 * (time * 2.4).sin());
    let turn = facing(to_eye.xz()) * Quat::from_rotation_y(0.6 * (time * 1.7).sin());
    stage.show(prop, placed(at, turn, size), Look::LIT);
    stage.shadow(floor, 1.2, HOVER);
    let ripple = (time * 0.7).fract();
    stage.sprites.mark(
        Print::Ring,
        floor,
        Vec2::Y * (1.2 + 1.5 * ripple),
        Ink::Paint(CLOVER.alpha(1.0 - ripple * ripple)),
    );
    let (crown, width) = (at + Vec3::Y * 1.1 * size, (1.2 + 1.6 * far) * arrived);
    stage.sprites.upright(Print::Shaft, crown, [0.8 * width, 28.0], Ink::Paint(CLOVER.alpha(0.6)));
    stage.sprites.upright(Print::Shaft, crown, [0.3 * width, 20.0], Ink::Light(FLAME_HEART.alpha(0.8)));
}
