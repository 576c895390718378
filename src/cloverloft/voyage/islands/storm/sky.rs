//! A slate-green downpour, and then the last dark hour before the dawn.

use glam::{Vec2, Vec3, vec3};

use super::bolt::bolt;
use super::buildings::lofts;
use super::lightning::BEAT;
use super::sounds::RUMBLE;
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, compass};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::Moment;
use crate::engine::color::{Color, hex};
use crate::engine::easing::progress;
use crate::item;

const RAIN: Color = hex(0xd6ecf5);
/// The rain fills a cube of this side ahead of the camera, and wraps round it.
const AIR: f32 = 34.0;
const FALL: Vec3 = vec3(-7.0, -30.0, 0.0);
/// Between far-off flashes.
const LULL_TICKS: u32 = 19 * BEAT;

pub fn daylight(level: usize) -> Daylight {
    let mut day = Daylight::at(0.7);
    day.zenith = [vec3(0.09, 0.17, 0.23), vec3(0.03, 0.07, 0.16)][level];
    day.haze = [vec3(0.42, 0.56, 0.6), vec3(0.2, 0.36, 0.52)][level];
    day.cloud = [vec3(0.46, 0.59, 0.65), vec3(0.27, 0.41, 0.58)][level];
    day.cloud_shade = [vec3(0.13, 0.23, 0.31), vec3(0.06, 0.12, 0.25)][level];
    (day.ambient, day.sun) = ([vec3(0.54, 0.6, 0.68), vec3(0.47, 0.54, 0.7)][level], vec3(0.27, 0.29, 0.27));
    day.night = 0.7;
    day
}

pub fn neighbour(mesh: &mut Mesh, index: usize) {
    lofts(mesh, Vec3::splat(1.0 + (index % 3) as f32));
}

/// It clears as the day breaks.
pub fn rain(moment: &mut Moment) {
    let (stage, world) = (&mut *moment.stage, moment.world);
    let (view, heavy) = (stage.viewpoint, progress(0.25, 0.42, stage.night));
    let scatter = |index: u32| (vec3(0.819, 0.671, 0.55) * index as f32).fract();
    let middle = view.eye + view.ahead * (AIR / 2.0 + 4.0);
    for index in 0..if stage.detail.trimmings { 150 } else { 80 } {
        let offset =
            (scatter(index) * AIR + FALL * stage.time - middle).rem_euclid(Vec3::splat(AIR)) - AIR / 2.0;
        let (at, reach) = (middle + offset, [view.right * 0.06, FALL * -0.04]);
        let shown = 0.65 * heavy * progress(5.0, 10.0, at.distance(view.eye));
        stage.sprites.quad(Print::Blot, at, reach, Ink::Paint(RAIN.alpha(shown)));
    }
    for index in 0..14 {
        let life = stage.time * 1.8 + index as f32 / 14.0;
        let home = scatter((life as u32 * 14 + index) % 997) * 26.0;
        let at = world.feet() + ((home - world.feet()).rem_euclid(Vec3::splat(26.0)) - 13.0).with_y(3.0);
        if let Some(floor) = world.floor_below(at) {
            let ink = Ink::Paint(RAIN.alpha(heavy * (1.0 - life.fract())));
            stage.sprites.mark(Print::Ring, at.with_y(floor), Vec2::Y * (0.2 + 0.7 * life.fract()), ink);
        }
    }
    if !world.finished && world.tick >= LULL_TICKS {
        let way = compass(3.1 + 0.9 * ((world.tick / LULL_TICKS) as f32 * 2.4).sin());
        bolt(moment, view.eye.with_y(-8.0) + way * 150.0, 80.0, world.tick % LULL_TICKS);
    }
}

item! {
    /// The sound that follows each far-off flash.
    Thunder {}
}

impl Item for Thunder {
    fn place(&self, course: &mut Course) {
        course.add(*self);
    }
}

impl Device for Thunder {
    fn tick(&mut self, world: &mut World) {
        if world.tick > LULL_TICKS && world.tick % LULL_TICKS == BEAT && !world.finished {
            world.noise(RUMBLE, Fuss::None, world.feet());
        }
    }
}
