//! The Escapement. On each beat it sweeps its dial with a hand, or bites half of it with teeth. Then
//! it lowers its pendulum, from which Wick can hook out one of its three pins.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::beat::{BEAT_TICKS, Beat, REST};
use super::brasswork::{BOB, ROD};
use super::grounds::{dial, plinth};
use super::hand::Hand;
use super::sounds::{CHIME, CLAP, GNASH, GONG, RATCHET, UNPIN};
use crate::cloverloft::voyage::items::{Ground, Ring};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::cloverloft::voyage::rules::tuning::POLE;
use crate::cloverloft::voyage::rules::world::World;
use crate::engine::easing::{lerp, smooth};
use crate::item;
use crate::text::{Text, cloverloft as text};

/// The dial's. All places here are from its middle.
pub const RADIUS: f32 = 13.0;
/// One for each phase, and all too high for a jump from the dial.
pub const PINS: [Vec3; 3] = [vec3(-11.0, 13.0, -4.0), vec3(11.0, 13.0, -4.0), vec3(0.0, 16.0, -4.0)];
/// For each pin, the angle that the pendulum swings to, and how far it is hauled up.
const SWINGS: [(f32, f32); 3] = [(0.75, 0.0), (-0.75, 0.0), (0.55, 6.0)];
/// The top of the bob, when it is down.
const BERTH: Vec3 = vec3(0.0, 1.2, -4.0);
const STOWED: f32 = 26.0;
/// Higher than a jump.
pub const TEETH_HEIGHT: f32 = 4.6;
pub const PULL_TICKS: u32 = 30;
const SWING_TICKS: f32 = 4.0 * BEAT_TICKS as f32;
const GANGWAY: Vec3 = vec3(6.0, 2.0, 12.6);
const DAMAGE_HITS: u32 = 2;

/// An attack is shown for the whole of its beat, and lands at the end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Asleep,
    Wake,
    /// One hand, over half of the dial.
    Sweep,
    /// Two hands, over all of it.
    Scissor,
    /// Teeth, in the half that lies toward this bearing.
    Bite(f32),
    Lower,
    Ride,
    /// Wick hangs from a pin, and draws it.
    Pull,
    Reel,
    Done,
}

use Act::*;

const PHASES: [&[Act]; 3] = [
    &[Wake, Sweep, Sweep, Sweep, Scissor, Lower],
    &[Wake, Bite(270.0), Bite(90.0), Scissor, Bite(270.0), Scissor, Lower],
    &[Wake, Bite(180.0), Bite(270.0), Bite(0.0), Bite(90.0), Scissor, Scissor, Bite(180.0), Lower],
];

item! {
    /// `at` is the middle of its dial, which it lays, 26 wide. It stands to the north, and its gangway is 12 long, to the south.
    Escapement { at: Vec3 = Vec3::ZERO }
}

impl Item for Escapement {
    fn place(&self, course: &mut Course) {
        let (at, size) = (self.at, vec3(2.0 * RADIUS, 24.0, 2.0 * RADIUS));
        Ground { at, size, round: true, look: dial, ..Ground::USUAL }.place(course);
        let way_in = at + vec3(0.0, -0.05, RADIUS + 6.0);
        let gangway = Ground { at: way_in, size: GANGWAY, look: plinth, ..Ground::USUAL }.lend(course);
        let bob = Ground { size: BOB, round: true, through: true, name: "bob", ..Ground::USUAL }.lend(course);
        Ring { toward: 90.0, ..Ring::USUAL }.place(course);
        let pin = course.world.rings.len() - 1;
        course.world.rings[pin].floats = false;
        let works = Works {
            dial: at,
            gangway,
            bob,
            pin,
            act: Asleep,
            ticks: 0,
            phase: 0,
            cue: 0,
            angle: 0.0,
            lift: STOWED,
        };
        works.arrange(&mut course.world);
        course.add(works);
    }
}

pub struct Works {
    pub dial: Vec3,
    /// It is taken away during the fight, so that nobody can wait there.
    gangway: usize,
    pub bob: usize,
    pin: usize,
    pub act: Act,
    pub ticks: u32,
    /// How many of its pins are out.
    pub phase: usize,
    cue: usize,
    /// The pendulum's, toward the east.
    pub angle: f32,
    lift: f32,
}

impl Works {
    pub fn hand(&self) -> Hand {
        Hand { at: self.dial, reach: RADIUS, from: 90.0, by: 180.0, twin: self.act == Scissor }
    }

    /// How far the pin that Wick hangs from has come out.
    pub fn drawn(&self) -> Vec3 {
        Vec3::Z * 3.0 * smooth(0.0, PULL_TICKS as f32, self.ticks as f32) * f32::from(self.act == Pull)
    }

    fn arrange(&self, world: &mut World) {
        let (arc, is_open) = (Vec2::from_angle(self.angle) * ROD, matches!(self.act, Lower | Ride | Pull));
        world.solids[self.gangway].present = self.act == Asleep;
        world.solids[self.bob].present = matches!(self.act, Lower | Ride);
        world.solids[self.bob].home.at = self.dial + BERTH + vec3(arc.y, ROD - arc.x + self.lift, 0.0);
        world.rings[self.pin].present = is_open;
        world.rings[self.pin].home = self.dial + PINS[self.phase.min(2)] + self.drawn();
    }

    fn begin(&mut self, act: Act, world: &mut World) {
        if self.act == Asleep {
            world.noise(CLAP, Fuss::Splinters, world.solids[self.gangway].place.at);
        }
        (self.act, self.ticks) = (act, 0);
        match act {
            Wake => world.noise(GONG, Fuss::None, self.dial),
            Sweep | Scissor | Bite(_) | Pull => world.noise(RATCHET, Fuss::None, self.dial),
            Lower => world.noise(CHIME, Fuss::None, self.dial),
            Reel | Done => world.noise(UNPIN, Fuss::Confetti, world.feet()),
            Asleep | Ride => {}
        }
    }

    fn swing(&mut self) {
        let (time, (widest, haul)) = (self.ticks as f32 / SWING_TICKS, SWINGS[self.phase.min(2)]);
        (self.angle, self.lift) = match self.act {
            Ride => {
                let vigour = smooth(0.0, 0.7, time) * smooth(2.25, 1.8, time);
                (widest * vigour * Vec2::from_angle(TAU * time).y, haul * vigour)
            }
            Lower => (0.0, self.lift * 0.9),
            _ => (self.angle * 0.95, lerp(self.lift, STOWED, 0.04)),
        };
    }

    fn attack(&self, wick: Vec3, world: &mut World) {
        let is_on_the_beat = world.tick.is_multiple_of(BEAT_TICKS);
        match self.act {
            Sweep | Scissor if Beat::at(world.tick).share >= REST => self.hand().sweep(DAMAGE_HITS, world),
            Bite(toward) if is_on_the_beat => {
                let half = bearing(toward);
                world.noise(GNASH, Fuss::Slam, self.dial + vec3(half.x, 0.0, half.y) * RADIUS / 2.0);
                if wick.xz().dot(half) > -0.3 && wick.y < TEETH_HEIGHT {
                    world.hurt(self.dial + wick * 2.0, DAMAGE_HITS);
                }
            }
            _ => {}
        }
    }

    /// Wick dangles until the pin is out, and is then thrown back to the dial.
    fn pull(&mut self, wick: Vec3, world: &mut World) {
        world.hero.stagger_ticks = 50;
        world.hero.body.velocity = (PINS[self.phase] + self.drawn() - Vec3::Y * POLE - wick) * 0.2;
        if self.ticks >= PULL_TICKS {
            (self.phase, self.cue) = (self.phase + 1, 0);
            self.begin(if self.phase == PINS.len() { Done } else { Reel }, world);
            world.hero.fling(vec3(-wick.x / 60.0, 0.3, 0.1));
        }
    }

    /// What it does next, as a beat begins.
    fn next(&mut self, is_aboard: bool) -> Option<Act> {
        match self.act {
            Asleep | Pull | Done => None,
            Wake | Reel if self.ticks < BEAT_TICKS / 2 => None,
            Lower if is_aboard => Some(Ride),
            Lower if self.ticks < 5 * BEAT_TICKS => None,
            Ride if self.ticks < 9 * BEAT_TICKS => None,
            Lower | Ride | Reel => {
                self.cue = 0;
                Some(Wake)
            }
            Wake | Sweep | Scissor | Bite(_) => {
                self.cue += 1;
                Some(PHASES[self.phase][self.cue])
            }
        }
    }
}

impl Device for Works {
    fn tick(&mut self, world: &mut World) {
        let (wick, ground) = (world.feet() - self.dial, world.hero.body.ground);
        self.ticks = self.ticks.saturating_add(1);
        self.attack(wick, world);
        match self.act {
            Asleep if ground.is_some() && wick.length() < RADIUS - 1.5 => self.begin(Wake, world),
            Done if self.ticks > 140 => world.finish(),
            Asleep | Done => {}
            Pull => self.pull(wick, world),
            _ if world.hero.swing.is_some_and(|swing| swing.ring == self.pin) => {
                self.begin(Pull, world);
                self.pull(wick, world);
            }
            _ if ground.is_some() && wick.xz().length() > RADIUS + 6.0 => (self.act, self.cue) = (Asleep, 0),
            _ if world.tick.is_multiple_of(BEAT_TICKS) => {
                if let Some(act) = self.next(ground == Some(self.bob)) {
                    self.begin(act, world);
                }
            }
            _ => {}
        }
        self.swing();
        self.arrange(world);
    }

    fn reset(&mut self, world: &mut World) {
        (self.act, self.phase, self.cue) = (Asleep, 0, 0);
        self.arrange(world);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("escapement", self.dial))
    }

    fn keeper(&self) -> Option<(Text, u32)> {
        (self.act != Asleep).then_some((text::ORRERY_ESCAPEMENT, (PINS.len() - self.phase) as u32))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        let is_so = match name {
            "warning" => matches!(self.act, Sweep | Scissor | Bite(_)),
            "scissor" => self.act == Scissor,
            "lowered" => self.act == Lower && self.lift < 1.0,
            "riding" => self.act == Ride,
            _ => false,
        };
        is_so.then_some(self.dial)
    }
}
