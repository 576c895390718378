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
pub use mesh::{Distance, Mesh, Triangle};
pub use shapes::{compass, outline};

/// How a prop is lit. Each is one draw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finish {
    /// Level ground, which has saffron for its accent, and no haze.
    Floor,
    Matte,
    /// Lit at every pixel, with highlights and a rim. For what is near, and what must stand out.
    Enamel,
    Cloud,
}

impl Finish {
    /// How far a model may stray from its true shape, at each distance.
    pub fn tolerances(self) -> [f32; 4] {
        match self {
            Self::Enamel => [0.0, 0.028, 0.06, 0.15],
            Self::Floor | Self::Matte | Self::Cloud => [0.0, 0.05, 0.125, 0.27],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prop(usize);

#[derive(Debug, Clone)]
pub struct Pattern {
    pub finish: Finish,
    /// Its triangles in the mesh, for each [`Distance`].
    pub triangles: [Range<usize>; 4],
    vertices: Range<usize>,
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
    /// Forgets every prop, and keeps the room that they took.
    pub fn clear(&mut self) {
        self.mesh.clear();
        self.patterns.clear();
    }

    /// Calls `model` once for each [`Distance`], so it must make the same choices each time.
    pub fn make(&mut self, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        self.make_for(&[Distance::Near, Distance::Middle, Distance::Far, Distance::Remote], finish, model)
    }

    /// A prop that the camera never comes near.
    pub fn make_distant(&mut self, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        self.make_for(&[Distance::Middle, Distance::Far, Distance::Remote], finish, model)
    }

    /// A prop that is the same from any distance.
    pub fn make_once(&mut self, distance: Distance, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        self.make_for(&[distance], finish, model)
    }

    fn make_for(&mut self, distances: &[Distance], finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        let (first_joint, first_vertex) = (self.joint_count(), self.mesh.positions.len());
        let mut triangles = [0..0, 0..0, 0..0, 0..0];
        for (index, &distance) in distances.iter().enumerate() {
            let first = self.mesh.triangles.len();
            self.mesh.begin(first_joint, distance, finish.tolerances()[distance as usize]);
            model(&mut self.mesh);
            triangles[if index == 0 { 0 } else { distance as usize }..]
                .fill(first..self.mesh.triangles.len());
        }
        let vertices = first_vertex..self.mesh.positions.len();
        let (mut least, mut most) = ([f32::MAX; 4], [f32::MIN; 4]);
        for position in &self.mesh.positions[vertices.clone()] {
            for (axis, &value) in position.iter().enumerate() {
                // In wasm, `f32::min` and `max` are calls.
                least[axis] = if value < least[axis] { value } else { least[axis] };
                most[axis] = if value > most[axis] { value } else { most[axis] };
            }
        }
        let (least, most) = (Vec4::from(least), Vec4::from(most));
        let (joints, bounds) = (first_joint..most.w as usize + 1, [least.truncate(), most.truncate()]);
        self.patterns.push(Pattern { finish, triangles, vertices, joints, bounds });
        Prop(self.patterns.len() - 1)
    }

    /// Another of the same, which is far quicker than modelling it again.
    pub fn copy(&mut self, prop: Prop) -> Prop {
        let (old, first_joint) = (self.pattern(prop).clone(), self.joint_count());
        let (first_vertex, first_triangle) = (self.mesh.positions.len(), self.mesh.triangles.len());
        let all = old.triangles[0].start..old.triangles[3].end;
        self.mesh.repeat(old.vertices.clone(), all.clone(), first_joint - old.joints.start);
        let moved = |range: Range<usize>, by: usize| range.start + by..range.end + by;
        self.patterns.push(Pattern {
            triangles: old.triangles.map(|range| moved(range, first_triangle - all.start)),
            vertices: first_vertex..self.mesh.positions.len(),
            joints: first_joint..first_joint + old.joints.len(),
            ..old
        });
        Prop(self.patterns.len() - 1)
    }

    /// `count` props of one model.
    pub fn make_many(&mut self, count: usize, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Vec<Prop> {
        let first = self.make(finish, model);
        (0..count).map(|index| if index == 0 { first } else { self.copy(first) }).collect()
    }

    pub fn pattern(&self, prop: Prop) -> &Pattern {
        &self.patterns[prop.0]
    }

    pub fn joint_count(&self) -> usize {
        self.patterns.last().map_or(0, |last| last.joints.end)
    }
}
