//! A pink dawn for pegging out, a lilac evening for taking in, and soap bubbles in both.

use glam::{Vec3, vec3};

use super::dyes::{LINEN, ROSE};
use super::roofs::tenement;
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::palette::MINT;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::voyage::scene::figure::Moment;

/// The bubbles fill a cube of this side about the camera, and wrap round it.
const AIR: f32 = 60.0;

pub fn daylight(level: usize) -> Daylight {
    let mut day = Daylight::at([0.13, 0.49][level]);
    day.zenith = [vec3(0.42, 0.62, 0.95), vec3(0.36, 0.36, 0.78)][level];
    day.haze = [vec3(1.0, 0.82, 0.82), vec3(1.0, 0.76, 0.62)][level];
    day.cloud = [vec3(1.0, 0.95, 0.95), vec3(1.0, 0.87, 0.82)][level];
    day.cloud_shade = [vec3(0.86, 0.62, 0.8), vec3(0.58, 0.44, 0.76)][level];
    day
}

pub fn neighbour(mesh: &mut Mesh, index: usize) {
    tenement(mesh, Vec3::Y * (index % 4) as f32);
}

pub fn bubbles(moment: &mut Moment) {
    let stage = &mut *moment.stage;
    let eye = stage.viewpoint.eye;
    for index in 0..if stage.detail.trimmings { 44 } else { 0 } {
        let home = (vec3(0.819, 0.671, 0.55) * index as f32).fract() * AIR + vec3(1.4, 0.8, 0.3) * stage.time;
        let offset = (home - eye).rem_euclid(Vec3::splat(AIR)) - AIR / 2.0;
        let fade = (offset.length() - 8.0).min(AIR / 2.0 - offset.length()).clamp(0.0, 4.0) / 4.0;
        let (at, radius) = (eye + offset, 0.3 + 0.1 * (index % 5) as f32);
        if fade > 0.0 {
            stage.sprites.facing(Print::Ring, at, radius, 0.0, Ink::Paint(LINEN.alpha(0.9 * fade)));
            let sheen = Ink::Paint([MINT, ROSE][index % 2].alpha(0.6 * fade));
            stage.sprites.facing(Print::Crescent, at, 0.85 * radius, 0.0, sheen);
        }
    }
}
