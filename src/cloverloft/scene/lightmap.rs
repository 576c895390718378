//! Where the lit lamps throw their light, seen from above. Every prop reads it at its vertices.

use glam::{Vec2, vec2};

use crate::engine::easing::smooth;

pub const SIDE: usize = 64;
/// From the middle of the map to its edge, in the world.
pub const REACH: f32 = 64.0;
/// How dark it must be before lamplight shows on a floor.
pub const NIGHTFALL: f32 = 0.1;

pub struct Lightmap {
    pub texels: Vec<u8>,
    /// Counts changes, so that the card's copy can be kept up.
    pub revision: u32,
}

impl Default for Lightmap {
    fn default() -> Self {
        Self { texels: vec![0; SIDE * SIDE], revision: 0 }
    }
}

impl Lightmap {
    pub fn add_lamp(&mut self, at: Vec2, reach: f32) {
        for (index, texel) in self.texels.iter_mut().enumerate() {
            let place = (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5)
                * (2.0 * REACH / SIDE as f32)
                - REACH;
            if place.distance_squared(at) < reach * reach {
                *texel += (f32::from(u8::MAX - *texel) * smooth(reach, 0.0, place.distance(at))) as u8;
            }
        }
        self.revision += 1;
    }

    pub fn put_out_lamps(&mut self) {
        self.texels.fill(0);
        self.revision += 1;
    }
}
