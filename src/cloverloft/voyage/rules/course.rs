//! What a level is made of, and the two traits by which an island adds to it.

use std::any::Any;

use glam::{Vec2, Vec3};

use super::motion::Motion;
use super::world::World;
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::Showing;
use crate::cloverloft::scene::camera::Viewpoint;
use crate::cloverloft::scene::workshop::Mesh;
use crate::engine::tune::Tune;
use crate::text::Text;

/// Models something of a size. The rules only carry it from the level to the scene.
pub type Model = fn(&mut Mesh, Vec3);

pub struct Level {
    pub name: Text,
    /// In seconds.
    pub par: f32,
    pub start: Vec3,
    /// Its tune keeps time with its ticks, for a level that moves to the beat.
    pub in_step: bool,
    pub items: &'static [&'static dyn Item],
    /// Only the last level has one.
    pub ending: Option<&'static Ending>,
}

/// Gives the camera and the light, so many seconds into a staged scene.
pub type Director = fn(f32, Showing) -> (Viewpoint, Daylight);

/// What is staged once the whole Voyage is finished. The rules only carry it, as they do a model.
pub struct Ending {
    pub level: Level,
    pub direct: Director,
    pub tune: &'static Tune,
}

impl Level {
    pub const USUAL: Self =
        Self { name: Text::BLANK, par: 0.0, start: Vec3::ZERO, in_step: false, items: &[], ending: None };
}

/// A line of a level's file. Its struct also has a `USUAL`, which gives the fields that are left out.
pub trait Item: Sync {
    fn place(&self, course: &mut Course);
}

/// Whatever acts: a mechanism, an enemy or a keeper. It must not allocate in a tick.
pub trait Device: Any {
    /// Called after Wick has moved, while its part of the level is fully risen.
    fn tick(&mut self, world: &mut World);

    /// Wick has run out of health, and goes on from the last lamp.
    fn reset(&mut self, _world: &mut World) {}

    /// Its kind and its place, if it is an enemy.
    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        None
    }

    /// A keeper's name, and how many of its three phases are left, once it is awake.
    fn keeper(&self) -> Option<(Text, u32)> {
        None
    }

    /// A place by which a route can steer, for as long as what it names is so.
    fn mark(&self, _name: &str) -> Option<Vec3> {
        None
    }
}

/// How the camera stands when Wick is near a place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shot {
    pub forward: Vec2,
    pub distance: f32,
    /// Degrees down from the level.
    pub pitch: f32,
    /// From Wick to what it looks at.
    pub lead: Vec3,
}

/// A model that stands in the level, or clothes a solid.
#[derive(Clone, Copy)]
pub struct Piece {
    pub model: Model,
    pub size: Vec3,
    pub solid: Option<usize>,
    pub at: Vec3,
    pub turn: f32,
    pub moves: Motion,
    pub part: usize,
}

/// A few words, shown while Wick is near a place.
#[derive(Debug, Clone, Copy)]
pub struct Advice {
    pub at: Vec3,
    pub reach: f32,
    pub words: Text,
    /// The name of the control that it speaks of, if any.
    pub control: &'static str,
    pub part: usize,
}

pub struct Course {
    pub world: World,
    /// Each with its part of the level.
    pub devices: Vec<(Box<dyn Device>, usize)>,
    pub shots: Vec<(Vec3, Shot)>,
    pub pieces: Vec<Piece>,
    pub advice: Vec<Advice>,
}

impl Course {
    /// The part of the level that is being laid out.
    pub fn part(&self) -> usize {
        self.world.parts.len() - 1
    }

    pub fn add(&mut self, device: impl Device) {
        self.devices.push((Box::new(device), self.part()));
    }

    /// The level's shots, blended by how near each is.
    pub fn shot_at(&self, at: Vec3) -> Shot {
        let (mut sum, mut total) =
            (Shot { forward: Vec2::ZERO, distance: 0.0, pitch: 0.0, lead: Vec3::ZERO }, 0.0);
        for (place, shot) in &self.shots {
            let nearness = 100.0 / (place.distance_squared(at) + 100.0);
            let weight = nearness * nearness * nearness * nearness;
            sum.forward += shot.forward * weight;
            sum.distance += shot.distance * weight;
            sum.pitch += shot.pitch * weight;
            sum.lead += shot.lead * weight;
            total += weight;
        }
        let forward = (sum.forward / total).normalize_or(Vec2::NEG_Y);
        Shot { forward, distance: sum.distance / total, pitch: sum.pitch / total, lead: sum.lead / total }
    }
}
