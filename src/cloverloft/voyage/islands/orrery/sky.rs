//! The blue hour, and then midnight, with stars that swell on the beat.

use glam::{Vec3, vec3};

use super::beat::Beat;
use super::brasswork::{cog, gimbals, observatory, sun};
use super::grounds::SILVER;
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::voyage::scene::figure::Moment;
use crate::engine::easing::progress;

/// The stars fill a cube of this side about the camera, and wrap round it.
const AIR: f32 = 150.0;

pub fn daylight(level: usize) -> Daylight {
    let mut day = Daylight::at([0.66, 0.75][level]);
    day.zenith = [vec3(0.04, 0.1, 0.34), vec3(0.01, 0.02, 0.12)][level];
    day.haze = [vec3(0.16, 0.38, 0.66), vec3(0.07, 0.13, 0.38)][level];
    day.cloud = [vec3(0.17, 0.32, 0.62), vec3(0.13, 0.2, 0.48)][level];
    day.cloud_shade = [vec3(0.04, 0.1, 0.3), vec3(0.02, 0.04, 0.17)][level];
    day.sun = vec3(0.42, 0.38, 0.28);
    day
}

pub fn neighbour(mesh: &mut Mesh, index: usize) {
    match index % 3 {
        0 => {
            sun(mesh, Vec3::splat(5.0));
            gimbals(mesh, Vec3::splat(15.0));
        }
        1 => observatory(mesh, Vec3::splat(1.5)),
        _ => cog(mesh, Vec3::splat(20.0)),
    }
}

pub fn stars(moment: &mut Moment) {
    let swell = if moment.calm { 0.0 } else { progress(0.4, 0.0, Beat::shown(moment).share) };
    let stage = &mut *moment.stage;
    let eye = stage.viewpoint.eye;
    for index in 0..if stage.detail.trimmings { 240 } else { 120 } {
        let home = (vec3(0.819, 0.671, 0.55) * index as f32).fract() * AIR;
        let offset = (home - eye).rem_euclid(Vec3::splat(AIR)) - AIR / 2.0;
        // None comes near enough to be taken for a spark.
        let fade = progress(0.0, 10.0, (offset.length() - 32.0).min(AIR / 2.0 - offset.length()));
        if stage.viewpoint.sees(eye + offset, 1.0) {
            stage.sprites.facing(
                Print::Spark,
                eye + offset,
                0.6 + 0.6 * swell,
                0.0,
                Ink::Light(SILVER.alpha(fade)),
            );
        }
    }
}
