//! The Bellows. It blows globes of glass across its yard, and then glares at a mirror. Turned by a
//! dash, that mirror dazzles it, and the light is a ramp to its key.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::glassware::moonbeam;
use super::kilns::hearth;
use super::marble::collide;
use super::mirror::{is_struck, stand_and_bridge};
use super::sounds::{DEFLATE, INHALE, PUFF, ROAR, SHINE};
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::item;
use crate::text::{Text, cloverloft as text};

/// Half the width and length of the yard. All places here are from its middle.
pub const YARD: Vec2 = Vec2::new(13.0, 10.0);
pub const DECK: Vec3 = vec3(0.0, 6.0, -16.0);
pub const KEY: Vec3 = vec3(0.0, 6.0, -14.0);
pub const NOZZLE: Vec3 = vec3(0.0, 0.0, -11.5);
/// One for each phase.
pub const MIRRORS: [Vec3; 3] = [vec3(-8.0, 0.0, 3.0), vec3(8.0, 0.0, 3.0), vec3(0.0, 0.0, 5.0)];
const DECK_RADIUS: f32 = 5.0;
const GLOBE_SPEED: f32 = 0.24;
const DAMAGE_HITS: u32 = 2;
pub const MOST_GLOBES: usize = 5;
/// The share of a breath after which its aim is fixed.
pub const AIMED: f32 = 0.55;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Asleep,
    Wake,
    Inhale,
    Blow,
    /// Its fire brightens, before a low flame sweeps the yard from west to east.
    Stoke,
    Sweep,
    Glare,
    Dazzled,
    Reel,
    Done,
}

use Act::*;

const PHASES: [&[Act]; 3] = [
    &[Wake, Inhale, Blow, Inhale, Blow, Glare],
    &[Wake, Inhale, Blow, Stoke, Sweep, Glare],
    &[Wake, Stoke, Sweep, Inhale, Blow, Stoke, Sweep, Glare],
];

item! {
    /// `at` is the middle of its yard, which must be 26 by 20. It stands to the north, and its way in is 12 long, to the south.
    Bellows { at: Vec3 = Vec3::ZERO }
}

impl Item for Bellows {
    fn place(&self, course: &mut Course) {
        let size = vec3(2.0 * DECK_RADIUS, 8.0, 2.0 * DECK_RADIUS);
        Ground { at: self.at + DECK, size, round: true, look: hearth, ..Ground::USUAL }.lend(course);
        let ramps = MIRRORS.map(|at| {
            let way = (DECK - at).xz();
            stand_and_bridge(
                course,
                self.at + at,
                way.x.atan2(-way.y).to_degrees().round(),
                way.length() - DECK_RADIUS,
                DECK.y,
            )
        });
        let (at, size) = (self.at + vec3(0.0, 0.03, YARD.y + 6.0), vec3(5.0, 0.3, 13.0));
        let way_in = Ground { at, size, through: true, look: moonbeam, ..Ground::USUAL }.lend(course);
        let blower = Blower {
            yard: self.at,
            ramps,
            way_in,
            act: Asleep,
            ticks: 0,
            phase: 0,
            cue: 0,
            aim: Vec2::Y,
            burst: [false; MOST_GLOBES],
        };
        blower.set_ground(&mut course.world);
        course.add(blower);
    }
}

pub struct Blower {
    pub yard: Vec3,
    ramps: [usize; 3],
    way_in: usize,
    pub act: Act,
    pub ticks: u32,
    /// How many times its key has been turned.
    pub phase: usize,
    cue: usize,
    pub aim: Vec2,
    burst: [bool; MOST_GLOBES],
}

impl Blower {
    /// How far through its act it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        let length = match self.act {
            Wake | Reel => 90,
            Inhale | Stoke => 90,
            Blow => 100,
            Sweep => 170,
            Glare => 330 - 45 * self.phase.min(2),
            Dazzled => 400,
            Asleep | Done => return 0.0,
        };
        self.ticks as f32 / length as f32
    }

    /// The way that each globe of this breath goes.
    pub fn fan(&self) -> [Option<Vec2>; MOST_GLOBES] {
        let turns = [0.0, -0.45, 0.45, -0.9, 0.9];
        std::array::from_fn(|globe| {
            (!self.burst[globe] && (globe < 3 || self.phase > 0))
                .then(|| Vec2::from_angle(turns[globe]).rotate(self.aim))
        })
    }

    pub fn globe(&self, way: Vec2, ticks: f32) -> Vec3 {
        self.yard + NOZZLE + above(way, 0.0) * GLOBE_SPEED * ticks
    }

    fn set_ground(&self, world: &mut World) {
        for (phase, &ramp) in self.ramps.iter().enumerate() {
            world.solids[ramp].present = self.act == Dazzled && phase == self.phase;
        }
        world.solids[self.way_in].present = self.act == Asleep;
    }

    fn begin(&mut self, act: Act, world: &mut World) {
        (self.act, self.ticks, self.burst) = (act, 0, [false; MOST_GLOBES]);
        let at = self.yard + NOZZLE;
        match act {
            Inhale | Stoke => world.noise(INHALE, Fuss::None, at),
            Blow => world.noise(PUFF, Fuss::Dust, at),
            Wake | Sweep | Glare => world.noise(ROAR, Fuss::None, at),
            Dazzled => world.noise(SHINE, Fuss::Slam, at),
            Reel | Done => world.noise(DEFLATE, Fuss::Confetti, self.yard + KEY),
            Asleep => {}
        }
    }

    fn attack(&mut self, wick: Vec3, world: &mut World) {
        let offset = (wick - NOZZLE).xz();
        match self.act {
            Inhale if self.share() < AIMED => self.aim = offset.normalize_or(Vec2::Y),
            Blow => {
                for (globe, way) in self.fan().into_iter().enumerate() {
                    self.burst[globe] |= way
                        .is_some_and(|way| collide(self.globe(way, self.ticks as f32), DAMAGE_HITS, world));
                }
            }
            Stoke => self.aim = Vec2::NEG_X,
            Sweep => {
                self.aim = Vec2::from_angle(-std::f32::consts::PI * self.share()).rotate(Vec2::NEG_X);
                if wick.y < 0.8 && offset.dot(self.aim) > 0.0 && offset.perp_dot(self.aim).abs() < 0.8 {
                    world.hurt(self.yard + NOZZLE, DAMAGE_HITS);
                }
            }
            _ => {}
        }
    }
}

impl Device for Blower {
    fn tick(&mut self, world: &mut World) {
        let (wick, is_standing) = (world.feet() - self.yard, world.hero.body.ground.is_some());
        self.ticks = self.ticks.saturating_add(1);
        self.attack(wick, world);
        match self.act {
            Asleep if is_standing && wick.z < YARD.y - 2.0 && wick.xz().length() < 2.0 * YARD.x => {
                self.begin(Wake, world)
            }
            Done if self.ticks > 110 => world.finish(),
            Asleep | Done => {}
            _ if is_standing && wick.z > YARD.y + 2.0 => {
                self.cue = 0;
                self.begin(Asleep, world);
            }
            Glare if is_struck(self.yard + MIRRORS[self.phase], world) => self.begin(Dazzled, world),
            // Whoever is on its deck at any other time is blown off it.
            _ if is_standing && wick.y > DECK.y - 0.1 && self.act != Dazzled => {
                world.hero.fling(vec3(0.0, 0.4, 0.24));
                world.hero.stagger_ticks = 55;
            }
            Dazzled if wick.y > DECK.y - 0.5 && world.meets(self.yard + KEY, 2.0, 4.0).is_some() => {
                (self.phase, self.cue) = (self.phase + 1, 0);
                self.begin(if self.phase == PHASES.len() { Done } else { Reel }, world);
                world.hero.fling(vec3(-wick.x / 70.0, 0.4, 0.2));
                world.hero.stagger_ticks = 55;
            }
            // It waits for whoever is on the way to its key.
            Dazzled if wick.y > 1.0 => {}
            _ if self.share() < 1.0 => {}
            Reel => self.begin(Wake, world),
            _ => {
                self.cue = self.cue % (PHASES[self.phase].len() - 1) + 1;
                self.begin(PHASES[self.phase][self.cue], world);
            }
        }
        self.set_ground(world);
    }

    fn reset(&mut self, world: &mut World) {
        (self.act, self.phase, self.cue) = (Asleep, 0, 0);
        self.set_ground(world);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("bellows", self.yard + DECK))
    }

    fn keeper(&self) -> Option<(Text, u32)> {
        (self.act != Asleep).then_some((text::GLASSWORKS_BELLOWS, (PHASES.len() - self.phase) as u32))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        let is_so = match name {
            "aimed" => self.act == Inhale && self.share() > AIMED,
            "blown" => self.act == Blow && self.share() > 0.9,
            "flame near" => self.act == Sweep && (0.37..0.4).contains(&self.share()),
            "glaring" => self.act == Glare,
            _ => false,
        };
        is_so.then_some(self.yard)
    }
}
