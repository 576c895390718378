//! The end of the Voyage: the rain stops, the sun comes up, and Wick watches the whole town rise.

use glam::{Vec2, Vec3, vec3};

use super::buildings::folk;
use super::grounds::turret;
use super::town::{LOOKOUT, SUNWARD, Town};
use super::{sky, tune};
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::Showing;
use crate::cloverloft::scene::camera::Viewpoint;
use crate::cloverloft::voyage::items::{Ground, Level, Scenery, View};
use crate::cloverloft::voyage::rules::course::Ending;
use crate::engine::easing::{lerp, progress, smooth};

const fn beside_wick(x: f32, z: f32) -> Vec3 {
    vec3(LOOKOUT.x + x, LOOKOUT.y, LOOKOUT.z + z)
}

pub const SUNRISE: Option<&Ending> = Some(&Ending {
    level: Level {
        start: LOOKOUT,
        items: &[
            &View { at: LOOKOUT, toward: 45.0, ..View::USUAL },
            &Ground {
                at: beside_wick(1.0, 0.5),
                size: vec3(9.0, 7.0, 9.0),
                round: true,
                look: turret,
                ..Ground::USUAL
            },
            &Scenery { at: beside_wick(3.4, 1.0), look: folk, turn: 60.0, ..Scenery::USUAL },
            &Town,
        ],
        ..Level::USUAL
    },
    direct,
    tune: &tune::MORNING,
});

/// Close on Wick in the last of the rain, and then back. With reduced motion, the camera holds its last place.
fn direct(seconds: f32, showing: Showing) -> (Viewpoint, Daylight) {
    let wide = if showing.calm { 1.0 } else { smooth(0.8, 7.0, seconds) };
    let upright = progress(1.3, 0.7, showing.aspect);
    let spread = Vec2::new(showing.aspect, 1.0) * lerp(0.5, 0.8, upright);
    let (distance, right) = (lerp(7.0, 17.0, wide), SUNWARD.cross(Vec3::Y));
    // The words take the lower left of a wide screen, and the foot of an upright one.
    let aside = right * distance * spread.x * wide * lerp(0.48, 0.2, upright);
    let eye = LOOKOUT - SUNWARD * distance - aside + Vec3::Y * lerp(2.2, lerp(4.2, 3.4, upright), wide);
    let ahead = (SUNWARD + Vec3::Y * wide * lerp(0.12, -0.02, upright)).normalize();

    let (mut night, mut dawn) = (sky::daylight(1), Daylight::at(0.0));
    // Any darker, and the moon would stand where the sun is to come up.
    night.night = 0.44;
    (dawn.zenith, dawn.haze) = (vec3(0.36, 0.56, 0.92), vec3(1.0, 0.76, 0.5));
    (dawn.ambient, dawn.sun) = (vec3(0.78, 0.72, 0.78), vec3(0.55, 0.38, 0.16));
    let mut day = night.mix(dawn, smooth(0.5, 6.5, seconds));
    day.sun_way = dawn.sun_way;
    day.disc_drop = 0.26 * smooth(9.0, 0.0, seconds);
    (Viewpoint { eye, ahead, right, up: right.cross(ahead), spread }, day)
}
