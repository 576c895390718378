//! The Hoist, a dockside crane. It swings and drops its cargo until that bursts, and then its bare
//! hook is a ring, from which Wick can reach the key on its deck.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::grounds::{bastion, jetty};
use super::sounds::{HORN, SPLINTER, THUD, UNWIND, WHOOSH, WINCH};
use crate::cloverloft::voyage::items::{Ground, Ring};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::tuning::RADIUS;
use crate::cloverloft::voyage::rules::world::World;
use crate::engine::easing::smooth;
use crate::item;
use crate::text::{Text, cloverloft as text};

/// Half the width and length of the yard. All places here are from its middle.
pub const YARD: Vec2 = Vec2::new(13.0, 10.0);
pub const DECK: Vec3 = vec3(0.0, 5.6, -15.0);
pub const KEY: Vec3 = vec3(0.0, 5.6, -13.5);
pub const CARGO: f32 = 3.4;
pub const CARGO_RADIUS: f32 = 2.0;
pub const WAVE_SPEED: f32 = 0.22;
pub const WAVE_TICKS: u32 = 70;
const CARRY_HEIGHT: f32 = 7.5;
const HOOK: Vec3 = vec3(0.0, 8.2, -3.5);
const GANGWAY: Vec3 = vec3(6.0, 1.0, 12.4);
const DAMAGE_HITS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Asleep,
    Wake,
    /// Draws the cargo to one side of Wick's lane.
    WarnSwing,
    Swing,
    /// Holds the cargo over Wick.
    WarnDrop,
    Drop,
    /// The cargo is down, and from the second phase a wave spreads from it.
    Rest,
    Bare,
    Reel,
    Done,
}

use Act::*;

const PHASES: [&[Act]; 3] = [
    &[Wake, WarnSwing, Swing, WarnDrop, Drop, Rest, Bare],
    &[Wake, WarnDrop, Drop, Rest, WarnSwing, Swing, WarnDrop, Drop, Rest, Bare],
    &[Wake, WarnSwing, Swing, WarnSwing, Swing, WarnDrop, Drop, Rest, WarnDrop, Drop, Rest, Bare],
];

item! {
    /// `at` is the middle of its yard, which must be 26 by 20. It stands to the north, and its gangway is to the south.
    Hoist { at: Vec3 = Vec3::ZERO }
}

impl Item for Hoist {
    fn place(&self, course: &mut Course) {
        let size = vec3(10.0, 9.0, 10.0);
        Ground { at: self.at + DECK, size, round: true, look: bastion, ..Ground::USUAL }.lend(course);
        Ring { at: self.at + HOOK, ..Ring::USUAL }.place(course);
        let ring = course.world.rings.len() - 1;
        (course.world.rings[ring].present, course.world.rings[ring].floats) = (false, false);
        let at = self.at + Vec3::Z * (YARD.y + GANGWAY.z / 2.0 - 0.2);
        let gangway = Ground { at, size: GANGWAY, look: jetty, ..Ground::USUAL }.lend(course);
        course.add(Crane::asleep(self.at, ring, gangway));
    }
}

pub struct Crane {
    pub yard: Vec3,
    ring: usize,
    /// It is drawn up during the fight, so that nobody can wait there.
    gangway: usize,
    pub act: Act,
    pub ticks: u32,
    /// How many times its key has been turned.
    pub phase: usize,
    cue: usize,
    /// The foot of the cargo.
    pub load: Vec3,
    pub before: Vec3,
    /// Where the attack will fall.
    pub target: Vec3,
    /// The side that the next swing starts from.
    pub side: f32,
}

impl Crane {
    fn asleep(yard: Vec3, ring: usize, gangway: usize) -> Self {
        let load = vec3(8.0, CARRY_HEIGHT, -8.0);
        Self {
            yard,
            ring,
            gangway,
            act: Asleep,
            ticks: 0,
            phase: 0,
            cue: 0,
            load,
            before: load,
            target: Vec3::ZERO,
            side: 1.0,
        }
    }

    /// How far through its act it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        let quicker = 10 * self.phase as u32;
        let length = match self.act {
            Wake | Reel => 100,
            WarnSwing | WarnDrop => 100 - quicker,
            Swing => 75 - quicker,
            Drop => 10,
            Rest => WAVE_TICKS,
            Bare => 480,
            Asleep | Done => return 0.0,
        };
        self.ticks as f32 / length as f32
    }

    fn begin(&mut self, act: Act, world: &mut World) {
        (self.act, self.ticks) = (act, 0);
        world.rings[self.ring].present = act == Bare;
        if std::mem::replace(&mut world.solids[self.gangway].present, act == Asleep) {
            world.noise(SPLINTER, Fuss::Splinters, world.solids[self.gangway].place.at);
        }
        let at = self.yard + self.load;
        match act {
            Wake => world.noise(HORN, Fuss::None, at),
            WarnSwing | WarnDrop => world.noise(WINCH, Fuss::None, at),
            Swing => world.noise(WHOOSH, Fuss::None, at),
            Rest => world.noise(THUD, Fuss::Slam, at),
            Bare => world.noise(SPLINTER, Fuss::Splinters, at),
            Reel | Done => world.noise(UNWIND, Fuss::Confetti, self.yard + KEY),
            Asleep | Drop => {}
        }
    }

    fn move_load(&mut self, wick: Vec3) {
        let share = self.share();
        // The aim is fixed for the last half of a warning, so that there is time to get away.
        if matches!(self.act, WarnSwing | WarnDrop) && share < 0.5 {
            self.target = wick.clamp(vec3(-YARD.x, 0.0, -YARD.y + 1.0), vec3(YARD.x, 0.0, YARD.y));
        }
        let arc = |across: f32| vec3(across * (YARD.x + 4.0), 0.2 + 5.0 * across.powi(4), self.target.z);
        // The bare hook keeps still in the first phase, and sways ever wider in the others.
        let sway = 1.6 * self.phase as f32 * Vec2::from_angle(self.ticks as f32 * 0.022).y;
        self.load = match self.act {
            WarnSwing => self.load.lerp(arc(self.side), 0.08),
            Swing => arc(self.side * (1.0 - 2.0 * smooth(0.0, 1.0, share))),
            WarnDrop => self.load.lerp(self.target.with_y(CARRY_HEIGHT), 0.1),
            Drop => self.target.with_y(CARRY_HEIGHT * (1.0 - share * share)),
            Rest => self.target,
            Bare => self.load.lerp(HOOK + vec3(sway, -CARGO, 0.0), 0.1),
            Asleep | Wake | Reel | Done => self.load.lerp(vec3(8.0, CARRY_HEIGHT, -8.0), 0.04),
        };
    }

    fn strike(&self, wick: Vec3, world: &mut World) {
        let at = self.yard + self.load;
        if matches!(self.act, Swing | Drop) && world.meets(at, CARGO_RADIUS, CARGO).is_some() {
            world.hurt(at, DAMAGE_HITS);
        }
        let from_wave = wick.xz().distance(self.load.xz()) - CARGO_RADIUS - WAVE_SPEED * self.ticks as f32;
        if self.act == Rest && self.phase > 0 && from_wave.abs() < RADIUS && wick.y < 0.5 {
            world.hurt(at, 1);
        }
    }
}

impl Device for Crane {
    fn tick(&mut self, world: &mut World) {
        let wick = world.feet() - self.yard;
        (self.before, self.ticks) = (self.load, self.ticks + 1);
        self.move_load(wick);
        self.strike(wick, world);
        world.rings[self.ring].home = self.yard + self.load + Vec3::Y * CARGO;
        let is_held = world.hero.swing.is_some_and(|swing| swing.ring == self.ring);
        let is_on_deck = wick.y >= DECK.y - 0.1 && wick.xz().distance(DECK.xz()) < 5.6;
        match self.act {
            Asleep if wick.z < YARD.y - 2.0 && wick.xz().length() < 2.0 * YARD.x => self.begin(Wake, world),
            Asleep => {}
            _ if wick.z > YARD.y + 2.0 && world.hero.body.ground.is_some() && self.act != Done => {
                self.cue = 0;
                self.begin(Asleep, world);
            }
            Bare if is_on_deck && world.meets(self.yard + KEY, 2.2, 4.0).is_some() => {
                (self.phase, self.cue) = (self.phase + 1, 0);
                self.begin(if self.phase == PHASES.len() { Done } else { Reel }, world);
                world.hero.fling(vec3(-wick.x / 70.0, 0.4, 0.24));
                world.hero.stagger_ticks = 55;
            }
            // It waits for whoever is on the way to its key.
            Bare if is_held || wick.y > 4.5 => {}
            Reel if self.share() >= 1.0 => self.begin(Wake, world),
            Done if self.ticks > 110 => world.finish(),
            _ if self.share() >= 1.0 => {
                self.side *= if self.act == Swing { -1.0 } else { 1.0 };
                self.cue = (self.cue + 1) % PHASES[self.phase].len();
                self.begin(PHASES[self.phase][self.cue], world);
            }
            _ => {}
        }
    }

    fn reset(&mut self, world: &mut World) {
        *self = Self::asleep(self.yard, self.ring, self.gangway);
        (world.rings[self.ring].present, world.solids[self.gangway].present) = (false, true);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("hoist", self.yard + self.load))
    }

    fn keeper(&self) -> Option<(Text, u32)> {
        (self.act != Asleep).then_some((text::QUAY_HOIST, (PHASES.len() - self.phase) as u32))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        let is_so = match name {
            "aimed" => matches!(self.act, WarnSwing | WarnDrop) && self.share() > 0.55,
            "struck" => self.act == Rest || (self.act == Swing && self.share() > 0.8),
            "bare" => self.act == Bare && self.ticks > 40,
            _ => false,
        };
        is_so.then_some(self.yard + self.target)
    }
}
