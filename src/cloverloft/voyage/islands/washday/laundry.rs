//! Lines of washing, which flap in the wind.

use glam::{Affine3A, Mat3, Quat, Vec3, vec3};

use super::SIGHT;
use super::dyes::{LINEN, ROSE};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::item;

/// A patch of cloth: its left and right at the top, its left and right at the bottom, and those two depths.
type Patch = [f32; 6];

const SHIRT: &[Patch] = &[[-0.6, 0.6, -1.15, 1.15, 0.0, 0.75], [-0.55, 0.55, -0.62, 0.62, 0.75, 1.9]];
const TROUSERS: &[Patch] = &[[-0.6, 0.1, -0.85, -0.2, 0.0, 2.3], [-0.1, 0.6, 0.2, 0.85, 0.0, 2.3]];
const TOWEL: &[Patch] = &[[-1.0, 1.0, -1.05, 1.05, 0.0, 2.6]];
const FROCK: &[Patch] = &[[-0.55, 0.55, -0.35, 0.35, 0.0, 0.8], [-0.35, 0.35, -1.05, 1.05, 0.8, 2.3]];
const SOCKS: &[Patch] = &[
    [-0.8, -0.35, -0.8, -0.35, 0.0, 1.0],
    [-0.8, -0.35, -0.75, 0.05, 1.0, 1.4],
    [0.25, 0.7, 0.25, 0.7, 0.0, 1.0],
    [0.25, 0.7, 0.3, 1.1, 1.0, 1.4],
];
const PITCH: f32 = 2.3;

/// A line that runs along x from the origin, and what hangs on it.
pub fn garments(mesh: &mut Mesh, length: f32, first: usize) {
    mesh.matte(CREAM).rod(3, Vec3::ZERO, Vec3::X * length, 0.07);
    let count = (length / PITCH).floor();
    for index in 0..count as usize {
        let (middle, kind) = (length * (index as f32 + 0.5) / count, first + index);
        let (color, print) = [
            (LINEN, Print::Plain),
            (COBALT, Print::Plain),
            (SAFFRON, Print::Stripes),
            (ROSE, Print::Harlequin),
            (LINEN, Print::Plain),
            (VERDIGRIS, Print::Stripes),
        ][kind % 6];
        for &[left, right, low_left, low_right, top, bottom] in
            [SHIRT, TROUSERS, TOWEL, FROCK, SOCKS][kind % 5]
        {
            let corners = [(low_left, bottom), (low_right, bottom), (right, top), (left, top)];
            mesh.matte(color).glowing(0.45).printed(print, 2.0, 2.0);
            mesh.paper(&corners.map(|(x, down)| vec3(middle + x, -down, 0.0)));
        }
        for side in [-0.5, 0.5].into_iter().take(if mesh.distance < Distance::Far { 2 } else { 0 }) {
            mesh.matte(MAPLE).walls(vec3(middle + side, -0.2, 0.0), vec3(0.14, 0.5, 0.14));
        }
    }
}

item! {
    /// A level line from `at` to `to`, on props that are `props` tall. Nothing touches it.
    Washing { at: Vec3 = Vec3::ZERO, to: Vec3 = Vec3::X, props: f32 = 6.0 }
}

impl Item for Washing {
    fn place(&self, course: &mut Course) {
        course.add(*self);
    }
}

impl Device for Washing {
    fn tick(&mut self, _: &mut World) {}
}

pub struct LineFigure(Prop);

impl Figure for LineFigure {
    type Of = Washing;

    fn new(&Washing { at, to, props }: &Washing, workshop: &mut Workshop) -> Self {
        Self(workshop.sketch(Distance::Near, Finish::Matte, move |mesh| {
            for end in [Vec3::ZERO, Vec3::X * at.distance(to)] {
                mesh.matte(WALNUT).rod(4, end - Vec3::Y * props, end + Vec3::Y * 0.3, 0.16);
                mesh.matte(BRASS).bead(5, end + Vec3::Y * 0.4, 0.3);
            }
            garments(mesh.joint(1), at.distance(to), (at.x + at.z).abs() as usize);
        }))
    }

    fn draw(&mut self, line: &Washing, moment: &mut Moment) {
        let (way, time) = (line.to - line.at, moment.stage.time + line.at.z);
        let place = placed(line.at + moment.part.offset(), Quat::from_rotation_y((-way.z).atan2(way.x)), 1.0);
        let mut look = moment.look();
        look.opacity = f32::from(line.at.distance(moment.stage.viewpoint.eye) < SIGHT);
        if let Some(mut pose) = moment.stage.show(self.0, place, look) {
            let hang = vec3(0.1 * (time * 3.1).sin(), 0.95, 0.2 + 0.25 * (time * 2.3).sin());
            pose.bend(1, Affine3A::from_mat3(Mat3::from_cols(Vec3::X, hang, Vec3::Z)));
        }
    }
}
