//! Where everything that is drawn is modelled, once, before play.
//!
//! A [`Prop`] is one thing: Wick, a house, a cloud, a stretch of paving. All props share one mesh, and
//! each has joints of its own, so any of them can move, and a frame's cost in draws does not depend
//! on how many kinds there are.

mod mesh;
pub mod prints;
mod shapes;

use std::ops::Range;

use glam::{Vec3, Vec4};
pub use mesh::{Mesh, Triangle};
pub use shapes::{compass, outline};

/// How a prop is lit. Each is one draw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finish {
    /// Takes the baked shadows, and the pools of lamplight.
    Floor,
    Matte,
    /// Lit at every pixel, with highlights and a rim. For what is near, and what must stand out.
    Enamel,
    Cloud,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prop(usize);

#[derive(Debug, Clone)]
pub struct Pattern {
    pub finish: Finish,
    /// Its triangles in the mesh, for near and for far.
    pub fine: Range<usize>,
    pub coarse: Range<usize>,
    pub joints: Range<usize>,
    /// The corners of the box that holds it, unposed.
    pub bounds: [Vec3; 2],
}

#[derive(Default)]
pub struct Workshop {
    pub mesh: Mesh,
    patterns: Vec<Pattern>,
}

impl Workshop {
    /// Calls `model` twice, for near and for far, so it must make the same choices both times.
    pub fn make(&mut self, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        let (first_joint, first_vertex) = (self.joint_count(), self.mesh.positions.len());
        let [fine, coarse] = [true, false].map(|fine| {
            let first = self.mesh.triangles.len();
            self.mesh.begin(first_joint, fine);
            model(&mut self.mesh);
            first..self.mesh.triangles.len()
        });
        let (least, most) = self.mesh.positions[first_vertex..]
            .iter()
            .map(|&position| Vec4::from(position))
            .fold((Vec4::MAX, Vec4::MIN), |(least, most), at| (least.min(at), most.max(at)));
        let (joints, bounds) = (first_joint..most.w as usize + 1, [least.truncate(), most.truncate()]);
        self.patterns.push(Pattern { finish, fine, coarse, joints, bounds });
        Prop(self.patterns.len() - 1)
    }

    pub fn pattern(&self, prop: Prop) -> &Pattern {
        &self.patterns[prop.0]
    }

    pub fn joint_count(&self) -> usize {
        self.patterns.last().map_or(0, |last| last.joints.end)
    }
}
