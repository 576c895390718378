//! What everything that moves is drawn onto, for one frame.

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::camera::Viewpoint;
use super::skeletons::Skeletons;
use super::sprites::{Ink, Shape, Sprites};
use super::terrain::Terrain;
use crate::engine::color::hex;

pub struct Stage {
    pub terrain: Terrain,
    pub viewpoint: Viewpoint,
    pub skeletons: Skeletons,
    pub sprites: Sprites,
    pub time: f32,
    /// From 0 by day to 1 at night.
    pub night: f32,
}

impl Stage {
    pub fn new(terrain: Terrain) -> Self {
        Self {
            terrain,
            viewpoint: Viewpoint::default(),
            skeletons: Skeletons::default(),
            sprites: Sprites::default(),
            time: 0.0,
            night: 0.0,
        }
    }

    pub fn begin(&mut self, viewpoint: Viewpoint) {
        self.viewpoint = viewpoint;
        self.skeletons.counts.fill(0);
        self.sprites.begin([viewpoint.right, viewpoint.up]);
    }

    pub fn above(&self, at: Vec2, height: f32) -> Vec3 {
        self.terrain.on_ground(at) + Vec3::Y * height
    }

    pub fn sees(&self, at: Vec2, radius: f32) -> bool {
        self.viewpoint.sees(self.above(at, 1.0), radius)
    }

    /// Places a model on the slope of the ground.
    pub fn standing(&self, at: Vec2, height: f32, turn: Quat, scale: Vec3) -> Affine3A {
        let slope = Quat::from_rotation_arc(Vec3::Y, self.terrain.normal(at));
        Affine3A::from_scale_rotation_translation(scale, slope * turn, self.above(at, height))
    }

    /// Straight below its owner, so that it shows where a jump will land.
    pub fn shadow(&mut self, at: Vec2, radius: f32, height: f32) {
        let ink = Ink::Paint(hex(0x0a1c1c).alpha(0.55 / (1.0 + 0.2 * height)));
        self.mark(Shape::Disc, at, radius / (1.0 + 0.1 * height), ink);
    }

    pub fn mark(&mut self, shape: Shape, at: Vec2, radius: f32, ink: Ink) {
        self.sprites.mark(shape, &self.terrain, at, Vec2::Y * radius, ink);
    }
}
