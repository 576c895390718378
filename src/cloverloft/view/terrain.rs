//! The lie of the land: hills, paths and the mosaic. The rules know none of it.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::cloverloft::island::{Island, MOSAIC_RADIUS};
use crate::engine::easing::{lerp, smooth};
use crate::engine::random::Random;

const TERRAIN_STREAM: u32 = 10;

/// Where the fence stands.
pub const EDGE: f32 = 61.0;

#[derive(Debug, Clone, Copy)]
pub struct Terrain {
    phases: [f32; 6],
    mosaic: Vec2,
}

impl Terrain {
    pub fn new(island: &Island) -> Self {
        let mut random = Random::new(island.seed, TERRAIN_STREAM);
        Self { phases: std::array::from_fn(|_| random.angle()), mosaic: island.mosaic }
    }

    fn wave(&self, index: usize, at: Vec2, direction: Vec2) -> f32 {
        (at.dot(direction) + self.phases[index]).sin()
    }

    fn hills(&self, at: Vec2) -> f32 {
        0.9 * self.wave(0, at, vec2(0.11, 0.05))
            + 0.7 * self.wave(1, at, vec2(-0.06, 0.14))
            + 0.28 * self.wave(2, at, vec2(0.23, -0.19))
    }

    pub fn height(&self, at: Vec2) -> f32 {
        let bank = 2.2 * smooth(46.0, EDGE, at.abs().max_element());
        match smooth(MOSAIC_RADIUS * 2.0, MOSAIC_RADIUS, at.distance(self.mosaic)) {
            0.0 => self.hills(at) + bank,
            level => lerp(self.hills(at), self.hills(self.mosaic) - 0.4, level),
        }
    }

    pub fn on_ground(&self, at: Vec2) -> Vec3 {
        vec3(at.x, self.height(at), at.y)
    }

    pub fn normal(&self, at: Vec2) -> Vec3 {
        let here = self.height(at);
        vec3(here - self.height(at + Vec2::X * 0.5), 0.5, here - self.height(at + Vec2::Y * 0.5)).normalize()
    }

    /// Above a half on bare earth: two paths that cross at the start, and the mosaic's shore.
    pub fn bareness(&self, at: Vec2) -> f32 {
        let wander = |index, along: f32| {
            9.0 * (self.wave(index, vec2(along, 0.0), vec2(0.075, 0.0)) - self.phases[index].sin())
        };
        let to_path = (at.x - wander(3, at.y)).abs().min((at.y - wander(4, at.x)).abs());
        let to_shore = at.distance(self.mosaic) - MOSAIC_RADIUS + 1.5;
        smooth(5.0, 0.0, to_path.min(to_shore)) * smooth(52.0, 44.0, at.abs().max_element())
    }

    /// Above a half in the mosaic.
    pub fn wetness(&self, at: Vec2) -> f32 {
        let shore = MOSAIC_RADIUS - 0.7 + 0.7 * self.wave(5, at, vec2(0.5, 0.35));
        (0.5 + (shore - at.distance(self.mosaic)) * 0.15).clamp(0.0, 1.0)
    }

    /// Slow change across the lawn, from 0 to 1.
    pub fn patchiness(&self, at: Vec2) -> f32 {
        0.5 + 0.3 * self.wave(5, at, vec2(0.17, 0.08)) * self.wave(3, at, vec2(-0.1, 0.21))
            + 0.2 * self.wave(4, at, vec2(0.33, 0.41))
    }
}
