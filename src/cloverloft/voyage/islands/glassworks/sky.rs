//! A smoky amber dusk, and then a night lit by the kilns, with their embers in the air.

use glam::{Vec3, vec3};

use super::kilns::{GLASS, kiln};
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::voyage::scene::figure::Moment;

/// The embers fill a cube of this side about the camera, and wrap round it.
const AIR: f32 = 56.0;

pub fn daylight(level: usize) -> Daylight {
    let mut day = Daylight::at([0.6, 0.65][level]);
    day.zenith = [vec3(0.14, 0.07, 0.28), vec3(0.05, 0.04, 0.16)][level];
    day.haze = [vec3(0.8, 0.46, 0.3), vec3(0.34, 0.14, 0.38)][level];
    day.cloud = [vec3(0.5, 0.3, 0.42), vec3(0.32, 0.2, 0.44)][level];
    day.cloud_shade = [vec3(0.13, 0.07, 0.24), vec3(0.09, 0.06, 0.2)][level];
    day
}

pub fn neighbour(mesh: &mut Mesh, index: usize) {
    kiln(mesh, Vec3::splat(1.2 + 0.25 * (index % 3) as f32));
    mesh.at(vec3(13.0, -3.0, 3.0), &mut |mesh| kiln(mesh, Vec3::splat(0.8)));
}

pub fn embers(moment: &mut Moment) {
    let stage = &mut *moment.stage;
    let eye = stage.viewpoint.eye;
    for index in 0..if stage.detail.trimmings { 60 } else { 0 } {
        let home = (vec3(0.819, 0.671, 0.55) * index as f32).fract() * AIR + vec3(0.4, 1.8, 0.0) * stage.time;
        let offset = (home - eye).rem_euclid(Vec3::splat(AIR)) - AIR / 2.0;
        let fade = (offset.length() - 6.0).min(AIR / 2.0 - offset.length()).clamp(0.0, 4.0) / 4.0;
        if fade > 0.0 {
            stage.sprites.glow(eye + offset, 0.55, GLASS[index % 4].alpha(fade));
        }
    }
}
