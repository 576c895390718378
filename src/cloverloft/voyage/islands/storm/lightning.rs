//! Lightning, which strikes rods, and in a squall wherever Wick has just stood. It always marks the floor first.

use glam::{Vec3, vec3};

use super::grounds::plate;
use super::sounds::{CHARGE, CRACK};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::rules::solid::floor_below;
use crate::cloverloft::voyage::rules::tuning::RADIUS;
use crate::cloverloft::voyage::rules::world::World;
use crate::item;

/// All lightning falls on a multiple of this tick, so that however much there is, it flashes at most twice a second.
pub const BEAT: u32 = 30;
pub const WARNING_TICKS: u32 = 60;
/// A rod's plate stays live for this long, and other ground for less.
const LIVE_TICKS: [u32; 2] = [50, 12];
/// A rod is struck only while Wick is this near.
const NOTICE: f32 = 48.0;

item! {
    /// A round copper plate with a rod on its rim, which is struck `after` the start of every `seconds`.
    Rod {
        at: Vec3 = Vec3::ZERO,
        reach: f32 = 5.5,
        seconds: f32 = 3.5,
        after: f32 = 0.0,
        /// The name of an earlier lamp, which each strike lights.
        lights: &'static str = "",
        name: &'static str = "",
    }
}

impl Item for Rod {
    fn place(&self, course: &mut Course) {
        let size = vec3(2.0 * self.reach, 1.5, 2.0 * self.reach);
        Ground { at: self.at, size, round: true, look: plate, ..Ground::USUAL }.lend(course);
        let lamp =
            course.world.lamps.iter().position(|lamp| !lamp.name.is_empty() && lamp.name == self.lights);
        course.add(Strike { lamp, ..Strike::new(*self, None) });
    }
}

item! {
    /// While Wick is within `range` of `at`, the floor underfoot is marked and struck every `seconds`.
    Squall { at: Vec3 = Vec3::ZERO, range: f32 = 20.0, seconds: f32 = 2.0 }
}

impl Squall {
    pub fn strike(self) -> Strike {
        Strike::new(Rod { at: self.at, reach: 2.4, seconds: self.seconds, ..Rod::USUAL }, Some(self.range))
    }
}

impl Item for Squall {
    fn place(&self, course: &mut Course) {
        course.add(self.strike());
    }
}

pub struct Strike {
    pub rod: Rod,
    /// A squall's.
    pub range: Option<f32>,
    lamp: Option<usize>,
    /// The middle of the floor that it will strike, and the solid that carries it.
    pub target: Vec3,
    floor: Option<usize>,
    /// Ticks since the floor was marked, if it is.
    pub age: Option<u32>,
}

impl Strike {
    fn new(rod: Rod, range: Option<f32>) -> Self {
        Self { rod, range, lamp: None, target: rod.at, floor: None, age: None }
    }

    pub fn live_ticks(&self) -> u32 {
        LIVE_TICKS[usize::from(self.range.is_some())]
    }

    /// Marks the floor, if it is time to and Wick is near.
    pub fn gather(&mut self, world: &mut World) {
        let beats = |seconds: f32| ticks(seconds) / BEAT * BEAT;
        let is_due =
            (world.tick + WARNING_TICKS) % beats(self.rod.seconds).max(4 * BEAT) == beats(self.rod.after);
        if !is_due || world.feet().distance(self.rod.at) > self.range.unwrap_or(NOTICE) {
            return;
        }
        if self.range.is_some() {
            let Some((floor, top)) = floor_below(&world.solids, world.feet() + Vec3::Y, RADIUS) else {
                return;
            };
            (self.floor, self.target) = (Some(floor), world.feet().with_y(top));
        }
        self.age = Some(0);
        world.noise(CHARGE, Fuss::None, self.target);
    }

    /// Goes on with a strike that is marked.
    pub fn discharge(&mut self, world: &mut World) {
        self.age = self.age.map(|age| age + 1).filter(|&age| age < WARNING_TICKS + self.live_ticks());
        let Some(age) = self.age else { return };
        self.target = self.floor.map_or(self.target, |floor| world.solids[floor].carry(self.target));
        if age == WARNING_TICKS {
            world.noise(CRACK, Fuss::Sparks, self.target);
            self.lamp.into_iter().for_each(|lamp| world.light(lamp));
        }
        if age >= WARNING_TICKS && world.meets(self.target, self.rod.reach - RADIUS, 2.0).is_some() {
            world.hurt(self.target, 1);
        }
    }
}

impl Device for Strike {
    fn tick(&mut self, world: &mut World) {
        self.discharge(world);
        self.gather(world);
    }

    /// Its name as its plate is about to be safe again.
    fn mark(&self, name: &str) -> Option<Vec3> {
        (name == self.rod.name && self.age? + 10 > WARNING_TICKS + self.live_ticks()).then_some(self.target)
    }
}
