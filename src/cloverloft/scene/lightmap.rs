//! Light on the floor, seen from above: the shadows of morning, noon and evening, and lamplight.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, Vec4, vec2};

use super::workshop::{Distance, Prop, Workshop};
use crate::cloverloft::daylight::SUN_DIRECTIONS;
use crate::engine::easing::smooth;

pub const SIDE: usize = 512;
/// From the middle of the map to its edge, in the world.
pub const REACH: f32 = 52.0;
const TEXELS_PER_UNIT: f32 = SIDE as f32 / (2.0 * REACH);
/// A channel at this level is out of the sun. Below it, some of the sky is hidden too.
const SHADED: u8 = 90;
const LAMP: usize = 3;

pub struct Lightmap {
    pub texels: Vec<[u8; 4]>,
    /// Counts changes, so that the card's copy can be kept up.
    pub revision: u32,
}

impl Default for Lightmap {
    fn default() -> Self {
        Self { texels: vec![[255, 255, 255, 0]; SIDE * SIDE], revision: 0 }
    }
}

impl Lightmap {
    pub fn cast_shadow(&mut self, workshop: &Workshop, prop: Prop, place: Affine3A) {
        let mesh = &workshop.mesh;
        for triangle in &mesh.triangles[workshop.pattern(prop).triangles[Distance::Middle as usize].clone()] {
            let corners = triangle
                .map(|index| place.transform_point3(Vec4::from(mesh.positions[index as usize]).truncate()));
            for (channel, sun) in SUN_DIRECTIONS.into_iter().enumerate() {
                let cast = |corner: Vec3| in_texels((corner - sun * corner.y.max(0.0) / sun.y).xz());
                self.shade(channel, corners.map(cast));
            }
        }
    }

    /// Blurs the shadows. Call once, when all are cast.
    pub fn soften(&mut self) {
        for stride in [1, SIDE] {
            for index in 0..SIDE * SIDE - 2 * stride {
                let [near, middle, far] = [0, stride, 2 * stride].map(|step| self.texels[index + step]);
                if near != middle || middle != far {
                    let mean = |channel: usize| {
                        (u16::from(near[channel]) + u16::from(middle[channel]) + u16::from(far[channel])) / 3
                    };
                    self.texels[index] = std::array::from_fn(|channel| mean(channel) as u8);
                }
            }
        }
    }

    /// Darkens the floor round the foot of something round.
    pub fn nestle(&mut self, at: Vec2, radius: f32) {
        let reach = radius * 1.15 + 1.3;
        self.within(at, reach, &|texel, distance| {
            let open = 0.15 + 0.85 * smooth(radius * 0.7, reach, distance);
            texel[..LAMP].iter_mut().for_each(|sun| *sun = (f32::from(*sun) * open) as u8);
        });
    }

    pub fn add_lamp(&mut self, at: Vec2, reach: f32) {
        self.within(at, reach, &|texel, distance| {
            let light = smooth(reach, 0.0, distance) * (1.0 - f32::from(texel[LAMP]) / 255.0);
            texel[LAMP] = texel[LAMP].saturating_add((255.0 * light) as u8);
        });
    }

    pub fn put_out_lamps(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[LAMP] = 0);
        self.revision += 1;
    }

    fn within(&mut self, at: Vec2, reach: f32, change: &dyn Fn(&mut [u8; 4], f32)) {
        let middle = in_texels(at);
        for (index, texel) in texels_between(in_texels(at - reach), in_texels(at + reach)) {
            change(&mut self.texels[index], texel.distance_squared(middle).sqrt() / TEXELS_PER_UNIT);
        }
        self.revision += 1;
    }

    /// Only triangles that face the sun are filled, since the rest lie in their shadow.
    fn shade(&mut self, channel: usize, [a, b, c]: [Vec2; 3]) {
        if (b - a).perp_dot(c - a) >= 0.0 {
            return;
        }
        for (index, at) in texels_between(a.min(b).min(c), a.max(b).max(c)) {
            let is_inside = |from: Vec2, to: Vec2| (to - from).perp_dot(at - from) <= 0.0;
            if is_inside(a, b) && is_inside(b, c) && is_inside(c, a) {
                self.texels[index][channel] = SHADED;
            }
        }
    }
}

fn in_texels(at: Vec2) -> Vec2 {
    (at + REACH) * TEXELS_PER_UNIT
}

/// The index and the place of each texel in a box.
fn texels_between(least: Vec2, most: Vec2) -> impl Iterator<Item = (usize, Vec2)> {
    let span = |from: f32, to: f32| from.ceil() as usize..(to.ceil() as usize).min(SIDE);
    span(least.y, most.y).flat_map(move |row| {
        span(least.x, most.x).map(move |column| (row * SIDE + column, vec2(column as f32, row as f32)))
    })
}
