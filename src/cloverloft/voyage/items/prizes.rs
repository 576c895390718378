//! What Wick takes, lights and boards.

use glam::Vec3;

use super::guides::Sign;
use crate::cloverloft::voyage::rules::course::{Course, Item};
use crate::cloverloft::voyage::rules::lamps::{Light, Prize, Treasure};
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::item;
use crate::text::cloverloft as text;

fn offer(course: &mut Course, treasure: Treasure, at: Vec3) {
    let part = course.part();
    course.world.prizes.push(Prize { treasure, at, part, taken: None });
}

item! {
    /// A clover on the floor at `at`, which becomes the checkpoint, and the foot of the lamp that it lights.
    Clover { at: Vec3 = Vec3::ZERO, lamp: Vec3 = Vec3::ZERO, name: &'static str = "" }
}

impl Item for Clover {
    fn place(&self, course: &mut Course) {
        let lamp = course.world.lamps.len();
        offer(course, Treasure::Clover(lamp), self.at);
        Lamp { at: self.lamp, name: self.name, ..Lamp::USUAL }.place(course);
        course.world.lamps[lamp].by_touch = false;
    }
}

item! {
    /// A lamp that a touch lights. It burns for `seconds`, or without them for ever.
    Lamp { at: Vec3 = Vec3::ZERO, seconds: f32 = 0.0, name: &'static str = "" }
}

impl Item for Lamp {
    fn place(&self, course: &mut Course) {
        let (Self { at, seconds, name }, part) = (*self, course.part());
        let burn_ticks = ticks(seconds);
        let lamp =
            Light { name, at, part, lit: false, by_touch: true, burn_ticks, ticks_lit: 0, capped: false };
        course.world.lamps.push(lamp);
    }
}

item! { Stamp { at: Vec3 = Vec3::ZERO } }

impl Item for Stamp {
    fn place(&self, course: &mut Course) {
        offer(course, Treasure::Stamp, self.at);
    }
}

item! {
    /// The way out of a level that has no keeper.
    Ferry { at: Vec3 = Vec3::ZERO }
}

impl Item for Ferry {
    fn place(&self, course: &mut Course) {
        offer(course, Treasure::Ferry, self.at);
        Sign { at: self.at, reach: 13.0, words: text::VOYAGE_SIGN_FERRY, ..Sign::USUAL }.place(course);
    }
}

item! {
    /// A trail that shows the way, between two places for Wick's feet. Its middle is `arc` higher.
    Sparks { from: Vec3 = Vec3::ZERO, to: Vec3 = Vec3::ZERO, count: f32 = 3.0, arc: f32 = 0.0 }
}

impl Item for Sparks {
    fn place(&self, course: &mut Course) {
        for index in 0..self.count as u32 {
            let along = index as f32 / (self.count - 1.0).max(1.0);
            let height = 1.5 + 4.0 * self.arc * along * (1.0 - along);
            offer(course, Treasure::Spark, self.from.lerp(self.to, along) + Vec3::Y * height);
        }
    }
}
