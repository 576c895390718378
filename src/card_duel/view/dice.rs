//! A pipped die that tumbles in and lands on its number.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::livery::VOID;
use crate::engine::color::{BLACK, Color, WHITE};
use crate::engine::easing::{ease_out, progress};
use crate::platform::painter::Painter;

const FACE: &str = "M-.7-1H.7Q1-1 1-.7V.7Q1 1 .7 1H-.7Q-1 1-1 .7V-.7Q-1-1-.7-1Z";

/// Which way each face looks, from 1 to 6. Opposite faces add up to seven.
const NORMALS: [Vec3; 6] = [Vec3::Z, Vec3::X, Vec3::Y, Vec3::NEG_Y, Vec3::NEG_X, Vec3::NEG_Z];

/// Each face's pips, as bits of a grid of three by three.
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

/// `thrown` runs from 0 to 1. `from` is where the throw starts, in die widths.
pub fn draw(painter: &Painter, centre: Vec2, width: f32, roll: u8, color: Color, thrown: f32, from: Vec2) {
    let left = 1.0 - ease_out(thrown);
    let bounce = (thrown * 3.0 * PI).sin().abs() * (1.0 - thrown).powi(2);
    let landed = Quat::from_rotation_x(0.26)
        * Quat::from_rotation_y(0.24)
        * Quat::from_rotation_arc(NORMALS[usize::from(roll) - 1], Vec3::Z);
    let turn = Quat::from_axis_angle(vec3(from.y, from.x, 1.0).normalize(), left * 13.0) * landed;
    painter.faded(progress(0.0, 0.08, thrown), || {
        painter.at(centre + from * left * width, width * 0.4, || {
            painter.haze(vec2(0.0, 1.2), vec2(2.0, 0.8), BLACK.alpha(0.8));
            painter.at(vec2(0.0, -bounce * 3.0), 1.0 + bounce * 0.4, || draw_cube(painter, turn, color));
        });
    });
}

fn draw_cube(painter: &Painter, turn: Quat, color: Color) {
    let visible = || NORMALS.into_iter().zip(PIPS).filter(|&(normal, _)| (turn * normal).z > 0.01);
    let on_face = |normal: Vec3, draw: &dyn Fn()| {
        painter.skewed((turn * normal).xy(), (turn * normal.yzx()).xy(), (turn * normal.zxy()).xy(), draw);
    };
    for (normal, _) in visible() {
        on_face(normal, &|| painter.rect(Vec2::splat(-0.95), Vec2::splat(1.9), color.darker(0.35)));
    }
    for (normal, pips) in visible() {
        let light = (turn * normal).dot(vec3(-0.25, -0.4, 0.88)).max(0.0);
        on_face(normal, &|| {
            painter.fill(FACE, color.darker(0.3).mix(color.mix(WHITE, 0.8), light));
            for pip in (0..9).filter(|pip| pips >> pip & 1 == 1) {
                painter.circle((vec2((pip % 3) as f32, (pip / 3) as f32) - 1.0) * 0.52, 0.2, VOID);
            }
        });
    }
}
