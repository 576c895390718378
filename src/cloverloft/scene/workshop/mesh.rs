//! Vertices, and the brush that says what the next shapes are made of. Models face along z.

use std::ops::Range;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};

use super::press::PrintSet;
use super::prints::Print;
use crate::engine::color::{Color, WHITE};
use crate::engine::easing::progress;

pub type Triangle = [u32; 3];

/// How far away a model is meant to be seen from.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Distance {
    #[default]
    Near,
    Middle,
    Far,
    Remote,
}

#[derive(Debug, Clone, Copy)]
struct Brush {
    color: Color,
    /// Another colour, with the heights at which it is absent and complete.
    blush: Option<(Color, f32, f32)>,
    gloss: f32,
    glow: f32,
    print: Print,
    repeat: Vec2,
}

impl Default for Brush {
    fn default() -> Self {
        Self { color: WHITE, blush: None, gloss: 0.0, glow: 0.0, print: Print::Plain, repeat: Vec2::ONE }
    }
}

#[derive(Default)]
pub struct Mesh {
    /// The fourth number is the joint.
    pub positions: Vec<[f32; 4]>,
    /// The fourth number is the gloss.
    pub normals: Vec<[f32; 4]>,
    /// The fourth number is the glow.
    pub colors: Vec<[u8; 4]>,
    /// A place in a print, and which print.
    pub prints: Vec<[f32; 3]>,
    pub triangles: Vec<Triangle>,
    pub printed: PrintSet,
    pub distance: Distance,
    /// Round shapes give up corners, and small ones are left out, while they stay within this of the truth.
    pub tolerance: f32,
    first_triangle: usize,
    brush: Brush,
    transform: Affine3A,
    first_joint: usize,
    joint: usize,
    /// The highest joint that this model has named, whether or not any shape of it was kept.
    pub(super) last_joint: usize,
}

impl Mesh {
    /// Room for a whole town is taken at once, because memory that a growing list leaves behind is
    /// never given back to the browser.
    pub(super) fn clear(&mut self) {
        const VERTICES: usize = 160_000;
        fn make_room<T>(list: &mut Vec<T>) {
            list.clear();
            list.reserve(VERTICES);
        }
        make_room(&mut self.positions);
        make_room(&mut self.normals);
        make_room(&mut self.colors);
        make_room(&mut self.prints);
        make_room(&mut self.triangles);
    }

    pub(super) fn begin(&mut self, first_joint: usize, distance: Distance, tolerance: f32) {
        (self.first_joint, self.first_triangle) = (first_joint, self.triangles.len());
        (self.distance, self.tolerance) = (distance, tolerance);
        self.printed.add(Print::Plain);
        (self.brush, self.transform, self.joint, self.last_joint) = Default::default();
    }

    pub(super) fn repeat(&mut self, vertices: Range<usize>, triangles: Range<usize>, joints_later: usize) {
        let (first_vertex, first_triangle) = (self.positions.len(), self.triangles.len());
        self.positions.extend_from_within(vertices.clone());
        self.normals.extend_from_within(vertices.clone());
        self.colors.extend_from_within(vertices.clone());
        self.prints.extend_from_within(vertices.clone());
        self.triangles.extend_from_within(triangles);
        for [.., joint] in &mut self.positions[first_vertex..] {
            *joint += joints_later as f32;
        }
        for index in self.triangles[first_triangle..].as_flattened_mut() {
            *index += (first_vertex - vertices.start) as u32;
        }
    }

    /// The corners of the box that holds these vertices.
    pub(super) fn bounds(&self, vertices: Range<usize>) -> Option<[Vec3; 2]> {
        let positions = &self.positions[vertices];
        let (mut least, mut most) = (*positions.first()?, positions[0]);
        for position in positions {
            for axis in 0..3 {
                // In wasm, `f32::min` and `max` are calls.
                least[axis] = if position[axis] < least[axis] { position[axis] } else { least[axis] };
                most[axis] = if position[axis] > most[axis] { position[axis] } else { most[axis] };
            }
        }
        Some([least, most].map(|corner| Vec4::from(corner).truncate()))
    }

    /// The tolerance, in the units of the shapes being modelled now.
    pub(super) fn slack(&self) -> f32 {
        self.tolerance / self.transform.matrix3.x_axis.length()
    }

    /// Drops what has been modelled so far that faces away from z by more than this cosine allows.
    pub fn drop_back(&mut self, limit: f32) {
        let modelled = self.triangles.split_off(self.first_triangle);
        self.triangles.extend(modelled.into_iter().filter(|triangle| {
            let [a, b, c] = triangle.map(|index| Vec4::from(self.positions[index as usize]).truncate());
            (b - a).cross(c - a).normalize_or_zero().z > limit
        }));
    }

    /// The joint that moves the next shapes. A model starts on joint 0.
    pub fn joint(&mut self, joint: usize) -> &mut Self {
        (self.joint, self.last_joint) = (joint, joint.max(self.last_joint));
        self
    }

    /// Paper, felt or wood.
    pub fn matte(&mut self, color: Color) -> &mut Self {
        self.brush = Brush { color, ..Brush::default() };
        self
    }

    /// Enamel, brass or glass.
    pub fn glossy(&mut self, color: Color) -> &mut Self {
        self.matte(color).brush.gloss = 1.0;
        self
    }

    /// The shapes shine by themselves, from not at all (0) to wholly (1), while their prop is lit.
    pub fn glowing(&mut self, glow: f32) -> &mut Self {
        self.brush.glow = glow;
        self
    }

    /// The print is repeated so many times across and up each shape.
    pub fn printed(&mut self, print: Print, across: f32, up: f32) -> &mut Self {
        self.printed.add(print);
        (self.brush.print, self.brush.repeat) = (print, Vec2::new(across, up));
        self
    }

    /// The paint turns to `color` between two heights.
    pub fn blushing(&mut self, color: Color, from: f32, to: f32) -> &mut Self {
        self.brush.blush = Some((color, from, to));
        self
    }

    pub fn within(&mut self, transform: Affine3A, model: &mut dyn FnMut(&mut Self)) {
        let outer = self.transform;
        self.transform *= transform;
        model(self);
        self.transform = outer;
    }

    pub fn at(&mut self, at: Vec3, model: &mut dyn FnMut(&mut Self)) {
        self.within(Affine3A::from_translation(at), model);
    }

    /// Models about `at`, with the y axis tipped over to `up`.
    pub fn pointing(&mut self, at: Vec3, up: Vec3, model: &mut dyn FnMut(&mut Self)) {
        let tip = Quat::from_rotation_arc(Vec3::Y, up.normalize());
        self.within(Affine3A::from_rotation_translation(tip, at), model);
    }

    /// Models `count` times, evenly round the y axis.
    pub fn around(&mut self, count: usize, model: &mut dyn FnMut(&mut Self, usize)) {
        for index in 0..count {
            let angle = std::f32::consts::TAU * index as f32 / count as f32;
            self.within(Affine3A::from_rotation_y(angle), &mut |mesh| model(mesh, index));
        }
    }

    pub fn vertex(&mut self, at: Vec3, normal: Vec3, in_print: Vec2) -> u32 {
        let Brush { color, blush, gloss, glow, print, repeat } = self.brush;
        let [red, green, blue, _] =
            blush.map_or(color, |(other, from, to)| color.mix(other, progress(from, to, at.y))).0;
        let byte = |share: f32| (share * 255.0 + 0.5) as u8;
        // The shaders normalise the normal.
        let (at, normal) = (self.transform.transform_point3(at), self.transform.transform_vector3(normal));
        self.positions.push([at.x, at.y, at.z, (self.first_joint + self.joint) as f32]);
        self.normals.push([normal.x, normal.y, normal.z, gloss]);
        self.colors.push([byte(red), byte(green), byte(blue), byte(glow)]);
        self.prints.push([in_print.x * repeat.x, in_print.y * repeat.y, print.layer()]);
        self.positions.len() as u32 - 1
    }
}
