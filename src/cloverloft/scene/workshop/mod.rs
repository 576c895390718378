//! Where everything that is drawn is modelled, once.
//!
//! A [`Prop`] is one thing: Wick, a house, a cloud, a stretch of paving. All props share one mesh, and
//! each has joints of its own, so any of them can move, and a frame's cost in draws does not depend
//! on how many kinds there are.

mod mesh;
pub mod press;
pub mod prints;
mod shapes;

use std::ops::Range;

use glam::Vec3;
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

const DISTANCES: [Distance; 4] = [Distance::Near, Distance::Middle, Distance::Far, Distance::Remote];

/// Where in the mesh a prop is, as it is seen from one distance.
#[derive(Debug, Clone)]
struct Cut {
    vertices: Range<usize>,
    triangles: Range<usize>,
}

/// Where the cuts that a prop still lacks will come from.
enum Source {
    Finished,
    Model(Box<dyn Fn(&mut Mesh)>),
    Original(Prop),
}

pub struct Pattern {
    pub finish: Finish,
    pub joints: Range<usize>,
    /// The corners of the box that holds all that has been modelled of it, unposed.
    pub bounds: [Vec3; 2],
    /// The nearest and the furthest [`Distance`] that it has a cut for.
    reach: [usize; 2],
    cuts: [Option<Cut>; 4],
    source: Source,
}

impl Pattern {
    fn model(&mut self, mesh: &mut Mesh, distance: usize, model: &dyn Fn(&mut Mesh)) {
        let cut = Cut::of(mesh, &|mesh| {
            mesh.begin(self.joints.start, DISTANCES[distance], self.finish.tolerances()[distance]);
            model(mesh);
        });
        if let Some([least, most]) = mesh.bounds(cut.vertices.clone()) {
            let is_first = self.cuts.iter().flatten().all(|cut| cut.vertices.is_empty());
            self.bounds =
                if is_first { [least, most] } else { [self.bounds[0].min(least), self.bounds[1].max(most)] };
        }
        self.cuts[distance] = Some(cut);
    }
}

impl Cut {
    /// What `add` adds to the mesh.
    fn of(mesh: &mut Mesh, add: &dyn Fn(&mut Mesh)) -> Self {
        let (first_vertex, first_triangle) = (mesh.positions.len(), mesh.triangles.len());
        add(mesh);
        Self { vertices: first_vertex..mesh.positions.len(), triangles: first_triangle..mesh.triangles.len() }
    }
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
        self.make_for([Distance::Near, Distance::Remote], finish, model)
    }

    /// A prop that is the same from any distance.
    pub fn make_once(&mut self, distance: Distance, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        self.make_for([distance; 2], finish, model)
    }

    /// As [`Self::make`], but only the roughest shape is modelled now, and each finer one, up to
    /// `nearest`, when it is first shown. The roughest must name every joint.
    pub fn sketch(&mut self, nearest: Distance, finish: Finish, model: impl Fn(&mut Mesh) + 'static) -> Prop {
        let prop = self.make_once(Distance::Remote, finish, &model);
        let pattern = &mut self.patterns[prop.0];
        (pattern.reach[0], pattern.source) = (nearest as usize, Source::Model(Box::new(model)));
        prop
    }

    fn make_for(&mut self, reach: [Distance; 2], finish: Finish, model: &dyn Fn(&mut Mesh)) -> Prop {
        let (first_joint, reach) = (self.joint_count(), reach.map(|distance| distance as usize));
        let (joints, bounds, cuts) = (first_joint..first_joint, [Vec3::ZERO; 2], Default::default());
        let mut pattern = Pattern { finish, joints, bounds, reach, cuts, source: Source::Finished };
        for distance in reach[0]..reach[1] + 1 {
            pattern.model(&mut self.mesh, distance, model);
            pattern.joints.end = pattern.joints.end.max(first_joint + self.mesh.last_joint + 1);
        }
        self.add(pattern)
    }

    fn add(&mut self, pattern: Pattern) -> Prop {
        self.patterns.push(pattern);
        Prop(self.patterns.len() - 1)
    }

    /// Another of the same. It takes no time or room until it is shown.
    pub fn copy(&mut self, prop: Prop) -> Prop {
        let (&Pattern { finish, ref joints, bounds, reach, .. }, first_joint) =
            (self.pattern(prop), self.joint_count());
        let joints = first_joint..first_joint + joints.len();
        self.add(Pattern {
            finish,
            joints,
            bounds,
            reach,
            cuts: Default::default(),
            source: Source::Original(prop),
        })
    }

    /// A prop, and copies of it, to make `count` in all.
    pub fn several(&mut self, count: usize, first: Prop) -> Vec<Prop> {
        (0..count).map(|index| if index == 0 { first } else { self.copy(first) }).collect()
    }

    /// `count` props of one model.
    pub fn make_many(&mut self, count: usize, finish: Finish, model: &dyn Fn(&mut Mesh)) -> Vec<Prop> {
        let first = self.make(finish, model);
        self.several(count, first)
    }

    /// Makes the `first` of a kind, or else copies it.
    pub fn another(&mut self, first: &mut Option<Prop>, make: &dyn Fn(&mut Self) -> Prop) -> Prop {
        match *first {
            Some(alike) => self.copy(alike),
            None => *first.insert(make(self)),
        }
    }

    /// The prop's roughest triangles that stay within `tolerance` of its true shape.
    pub fn triangles(&mut self, prop: Prop, tolerance: f32) -> Range<usize> {
        let Pattern { finish, reach: [nearest, furthest], .. } = *self.pattern(prop);
        let roughest = finish.tolerances().iter().rposition(|&own| own <= tolerance).unwrap_or(0);
        self.cut(prop, roughest.max(nearest).min(furthest)).triangles
    }

    fn cut(&mut self, prop: Prop, distance: usize) -> Cut {
        if let Some(cut) = &self.pattern(prop).cuts[distance] {
            return cut.clone();
        }
        let source = std::mem::replace(&mut self.patterns[prop.0].source, Source::Finished);
        match source {
            Source::Finished => unreachable!("a finished prop has every cut in its reach"),
            Source::Model(ref model) => {
                self.patterns[prop.0].model(&mut self.mesh, distance, model);
                debug_assert!(
                    self.mesh.last_joint < self.pattern(prop).joints.len(),
                    "a sketch names every joint"
                );
            }
            Source::Original(original) => {
                let Cut { vertices, triangles } = self.cut(original, distance);
                let later = self.pattern(prop).joints.start - self.pattern(original).joints.start;
                let cut =
                    Cut::of(&mut self.mesh, &|mesh| mesh.repeat(vertices.clone(), triangles.clone(), later));
                self.patterns[prop.0].bounds = self.pattern(original).bounds;
                self.patterns[prop.0].cuts[distance] = Some(cut);
            }
        }
        self.patterns[prop.0].source = source;
        self.cut(prop, distance)
    }

    pub fn props(&self) -> impl Iterator<Item = Prop> + use<> {
        (0..self.patterns.len()).map(Prop)
    }

    pub fn pattern(&self, prop: Prop) -> &Pattern {
        &self.patterns[prop.0]
    }

    pub fn joint_count(&self) -> usize {
        self.patterns.last().map_or(0, |last| last.joints.end)
    }
}
