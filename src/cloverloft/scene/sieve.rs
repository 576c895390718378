//! Leaves out the triangles that face away or are off the screen, which is more than half of them.
//! A GPU does that for nothing, but a software renderer first shades all their corners.

use std::ops::Range;

use glam::{Mat4, Vec4};

use super::stage::{JOINT_TEXELS, Stage};
use super::workshop::Triangle;

/// A corner on the screen, before the division by its depth.
#[derive(Clone, Copy, Default)]
struct Corner {
    x: f32,
    y: f32,
    depth: f32,
    /// A bit for each edge of the screen that it is beyond.
    beyond: u8,
}

#[derive(Default)]
pub struct Sieve {
    corners: Vec<Corner>,
}

impl Sieve {
    /// Adds to `kept` the triangles of `runs` that can be seen.
    pub fn sift(&mut self, stage: &Stage, runs: &[Range<usize>], kept: &mut Vec<Triangle>) {
        let (mesh, to_screen) = (&stage.workshop.mesh, stage.viewpoint.matrix().transpose());
        for run in runs {
            let triangles = &mesh.triangles[run.clone()];
            let vertices = span(triangles);
            self.project(&mesh.positions[vertices.clone()], &stage.joints, &to_screen);
            let corners = self.corners.as_slice();
            for triangle in triangles {
                let a = &corners[triangle[0] as usize - vertices.start];
                let b = &corners[triangle[1] as usize - vertices.start];
                let c = &corners[triangle[2] as usize - vertices.start];
                let (ab, ac) =
                    ([b.x - a.x, b.y - a.y, b.depth - a.depth], [c.x - a.x, c.y - a.y, c.depth - a.depth]);
                // With no division, this holds for corners behind the camera too.
                let turn = a.x * (ab[1] * ac[2] - ab[2] * ac[1])
                    + a.y * (ab[2] * ac[0] - ab[0] * ac[2])
                    + a.depth * (ab[0] * ac[1] - ab[1] * ac[0]);
                if turn > 0.0 && a.beyond & b.beyond & c.beyond == 0 {
                    kept.push(*triangle);
                }
            }
        }
    }

    fn project(&mut self, positions: &[[f32; 4]], joints: &[[f32; 4]], to_screen: &Mat4) {
        if self.corners.len() < positions.len() {
            self.corners.resize(positions.len(), Corner::default());
        }
        let (mut posed, mut rows, corners) = (-1.0, [Vec4::ZERO; 3], self.corners.as_mut_slice());
        for (index, &[x, y, z, joint]) in positions.iter().enumerate() {
            if joint != posed {
                let pose = &joints[joint as usize * JOINT_TEXELS..];
                let pose = Mat4::from_cols(pose[0].into(), pose[1].into(), pose[2].into(), Vec4::W);
                (posed, rows) =
                    (joint, [pose * to_screen.x_axis, pose * to_screen.y_axis, pose * to_screen.w_axis]);
            }
            // Written out, because glam's products are calls in a build that is made small.
            let [right, up, ahead] = &rows;
            let (x, y, depth) = (
                right.x * x + right.y * y + right.z * z + right.w,
                up.x * x + up.y * y + up.z * z + up.w,
                ahead.x * x + ahead.y * y + ahead.z * z + ahead.w,
            );
            let beyond = (x > depth) as u8
                | ((-x > depth) as u8) << 1
                | ((y > depth) as u8) << 2
                | ((-y > depth) as u8) << 3;
            corners[index] = Corner { x, y, depth, beyond };
        }
    }
}

/// From the first vertex that these triangles use to the last.
fn span(triangles: &[Triangle]) -> Range<usize> {
    let (mut first, mut end) = (u32::MAX, 0);
    for &index in triangles.as_flattened() {
        first = if index < first { index } else { first };
        end = if index >= end { index + 1 } else { end };
    }
    first.min(end) as usize..end as usize
}
