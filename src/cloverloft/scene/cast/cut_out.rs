//! A ghost: Wick's outline cut from paper, with a brass pin at each hip.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, facing};
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::engine::easing::progress;

const HIPS: [Vec3; 2] = [vec3(-0.3, 0.95, 0.0), vec3(0.3, 0.95, 0.0)];
const EDGE: f32 = 0.07;

/// A convex piece, on a darker one that shows all round it.
fn piece(mesh: &mut Mesh, depth: f32, corners: &[(f32, f32)]) {
    let middle = corners.iter().map(|&corner| Vec2::from(corner)).sum::<Vec2>() / corners.len() as f32;
    for (color, margin, depth) in [(COBALT, EDGE, depth - 0.02), (CREAM, 0.0, depth)] {
        let spread =
            |&(x, y): &(f32, f32)| (vec2(x, y) + (vec2(x, y) - middle).normalize() * margin).extend(depth);
        mesh.matte(color).glowing(0.8).face(&corners.iter().map(spread).collect::<Vec<_>>());
    }
}

fn model(mesh: &mut Mesh) {
    piece(mesh, 0.0, &[(-0.72, 0.85), (0.72, 0.85), (0.62, 1.65), (0.3, 2.0), (-0.3, 2.0), (-0.62, 1.65)]);
    piece(
        mesh,
        0.05,
        &[(-0.34, 2.0), (0.34, 2.0), (0.56, 2.45), (0.4, 2.85), (0.0, 3.1), (-0.4, 2.85), (-0.56, 2.45)],
    );
    piece(mesh, -0.05, &[(-0.55, 1.45), (-1.15, 1.85), (-1.15, 1.05)]);
    mesh.matte(SAFFRON).glowing(1.0).face(&[
        vec3(0.0, 2.15, 0.08),
        vec3(0.22, 2.38, 0.08),
        vec3(0.0, 2.85, 0.08),
        vec3(-0.22, 2.38, 0.08),
    ]);
    for (leg, hip) in HIPS.into_iter().enumerate() {
        mesh.joint(0).matte(BRASS).stud(6, hip + vec3(0.0, 0.08, 0.02), Vec3::Z, 0.1);
        mesh.joint(leg + 1);
        piece(
            mesh,
            -0.05,
            &[(hip.x - 0.14, 0.0), (hip.x + 0.3, 0.0), (hip.x + 0.1, 0.95), (hip.x - 0.1, 0.95)],
        );
    }
}

pub struct CutOut {
    prop: Prop,
    /// Nowhere, if there is no ghost just now.
    pub feet: Option<Vec3>,
    drawn_at: Vec3,
    stride: f32,
    /// 1 to face the right of the screen, and -1 for its left.
    heading: f32,
}

impl CutOut {
    pub fn new(workshop: &mut Workshop) -> Self {
        let prop = workshop.make_once(Distance::Near, Finish::Matte, &model);
        Self { prop, feet: None, drawn_at: Vec3::ZERO, stride: 0.0, heading: 1.0 }
    }

    /// It fades as it nears Wick or the camera, so that it never hides a jump.
    pub fn draw(&mut self, stage: &mut Stage, wick: Vec3, floor_below: &dyn Fn(Vec3) -> Option<f32>) {
        let Some(feet) = self.feet else { return };
        let (moved, to_eye) =
            (feet - std::mem::replace(&mut self.drawn_at, feet), stage.viewpoint.eye - feet);
        let across = moved.dot(stage.viewpoint.right);
        self.heading = if across.abs() > 0.02 { across.signum() } else { self.heading };
        self.stride += moved.xz().length().min(1.0) * 1.3;
        let opacity = 0.85 * progress(0.6, 3.0, feet.distance(wick)).min(progress(4.0, 9.0, to_eye.length()));
        let swing = 0.6 * Vec2::from_angle(self.stride).y;
        let turn = facing(to_eye.xz()) * Quat::from_rotation_z(0.12 * (swing - self.heading));
        let place = Affine3A::from_rotation_translation(turn, feet);
        if let Some(mut pose) = stage.show(self.prop, place, Look { opacity, ..Look::LIT }) {
            for (leg, hip) in HIPS.into_iter().enumerate() {
                pose.bend(leg + 1, about(hip, Quat::from_rotation_z(swing * hip.x.signum()), Vec3::ONE));
            }
        }
        if let Some(floor) = floor_below(feet).filter(|_| opacity > 0.2) {
            stage.shadow(feet.with_y(floor), 0.6, feet.y - floor);
        }
    }
}
