//! A barge with its own lamp aboard. It sails while that is lit, and sinks while it is out.

use glam::{Vec3, vec3};

use super::deck::Deck;
use crate::cloverloft::voyage::items::Lamp;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::rules::world::World;
use crate::item;

const SIZE: Vec3 = vec3(17.0, 1.0, 17.0);
const BURN_SECONDS: f32 = 5.0;
const SINK: f32 = 0.03;
/// Once it has sunk this far, it drops Wick.
const LOST: f32 = 8.0;
/// The share of its way that it goes in a tick, when it comes empty to fetch Wick.
const FETCH: f32 = 0.012;

item! {
    /// It is 17 across, and takes `seconds` from `at` to `to`. Its lamp has its `name`.
    Barge { at: Vec3 = Vec3::ZERO, to: Vec3 = Vec3::ZERO, seconds: f32 = 18.0, name: &'static str = "" }
}

impl Item for Barge {
    fn place(&self, course: &mut Course) {
        let (Self { at, name, .. }, lamp) = (*self, course.world.lamps.len());
        Lamp { at, name, seconds: BURN_SECONDS }.place(course);
        let solid = Deck { at, size: SIZE, round: true, name: "" }.lay(lamp, course);
        course.add(Crossing { barge: *self, solid, lamp, along: 0.0, pace: 0.0, sag: 0.0, is_aboard: false });
    }
}

struct Crossing {
    barge: Barge,
    solid: usize,
    lamp: usize,
    /// From its start (0) to its end (1).
    along: f32,
    /// From still (0) to full speed (1).
    pace: f32,
    sag: f32,
    is_aboard: bool,
}

impl Crossing {
    fn place(&self) -> Vec3 {
        self.barge.at.lerp(self.barge.to, self.along) - Vec3::Y * self.sag
    }
}

impl Device for Crossing {
    fn tick(&mut self, world: &mut World) {
        let (Barge { at, to, seconds, .. }, feet) = (self.barge, world.feet());
        self.is_aboard = world.hero.body.ground.map_or(self.is_aboard, |ground| ground == self.solid);
        let is_lit = world.lamps[self.lamp].lit;
        self.pace += 0.04 * (f32::from(is_lit && self.is_aboard) - self.pace);
        self.along += match self.is_aboard {
            true => self.pace / ticks(seconds) as f32,
            false => FETCH.copysign(feet.distance(at) - feet.distance(to)),
        };
        self.along = self.along.clamp(0.0, 1.0);
        let is_sinking = self.is_aboard && !is_lit && self.along % 1.0 > 0.0;
        self.sag = (self.sag + if is_sinking { SINK } else { -2.0 * SINK }).max(0.0);
        let solid = &mut world.solids[self.solid];
        world.lamps[self.lamp].at = solid.place.at;
        (solid.home.at, solid.present) = (self.place(), self.sag < LOST);
    }

    /// Its name for its lamp, and that with " in" once it has arrived.
    fn mark(&self, name: &str) -> Option<Vec3> {
        let rest = name.strip_prefix(self.barge.name)?;
        (rest.is_empty() || (rest == " in" && self.along >= 1.0)).then(|| self.place())
    }
}
