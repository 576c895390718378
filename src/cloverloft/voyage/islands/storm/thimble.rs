//! A thimble, which hops to its lamp whenever that is lit, and sits on the flame until a dash at the post knocks it off.

use glam::{Vec3, Vec3Swizzles};

use super::sounds::{CAP, HOP, KNOCK, RATTLE};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::rules::world::{Meeting, World};
use crate::item;

const RADIUS: f32 = 1.1;
const HEIGHT: f32 = 2.4;
/// Where its rim is, when it is on a lamp.
const SEAT: Vec3 = Vec3::new(0.0, 4.1, 0.0);
const SPEED: f32 = 0.12;
pub const HOP_TICKS: u32 = 22;
/// It springs for the flame from this near.
const SPRING: f32 = 2.8;
pub const FLIGHT_TICKS: u32 = 34;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Doing {
    Dozing,
    /// It has seen the light, and is about to go.
    Rattling,
    Hopping,
    Springing,
    Seated,
    /// Thrown back to its post.
    Tumbling,
    Dazed,
}

use Doing::*;

item! {
    /// Its lamp is the last one before it, and must stand on the level of `at`. It rides with a lamp that moves.
    Thimble {
        at: Vec3 = Vec3::ZERO,
        /// It begins on the lamp.
        seated: bool = false,
        /// Seconds for which it rattles before it goes, and lies still after a knock.
        patience: f32 = 0.7,
        daze: f32 = 12.0,
        name: &'static str = "",
    }
}

impl Item for Thimble {
    fn place(&self, course: &mut Course) {
        let hopper = Hopper::new(*self, course.world.lamps.len() - 1, &mut course.world);
        course.add(hopper);
    }
}

pub struct Hopper {
    thimble: Thimble,
    pub lamp: usize,
    lamp_name: &'static str,
    pub doing: Doing,
    pub ticks: u32,
    /// These three are from the foot of its lamp.
    post: Vec3,
    offset: Vec3,
    took_off: Vec3,
    pub at: Vec3,
    pub before: Vec3,
}

impl Hopper {
    pub fn new(thimble: Thimble, lamp: usize, world: &mut World) -> Self {
        let (foot, lamp_name) = (world.lamps[lamp].at, world.lamps[lamp].name);
        let post = thimble.at - foot;
        let (doing, offset) = if thimble.seated { (Seated, SEAT) } else { (Dozing, post) };
        world.lamps[lamp].capped |= thimble.seated;
        let at = foot + offset;
        Self { thimble, lamp, lamp_name, doing, ticks: 0, post, offset, took_off: offset, at, before: at }
    }

    /// Sends it tumbling to its post from a place.
    pub fn throw(&mut self, from: Vec3, world: &mut World) {
        let lamp = &mut world.lamps[self.lamp];
        lamp.capped &= self.doing != Seated;
        (self.offset, self.at) = (from - lamp.at, from);
        self.begin(Tumbling);
    }

    pub fn rouse(&mut self) {
        self.begin(Dozing);
    }

    fn begin(&mut self, doing: Doing) {
        (self.doing, self.ticks, self.took_off) = (doing, 0, self.offset);
    }

    fn fly(&mut self, to: Vec3) {
        let share = self.ticks as f32 / FLIGHT_TICKS as f32;
        self.offset = self.took_off.lerp(to, share) + Vec3::Y * 16.0 * share * (1.0 - share);
    }

    fn go_about(&mut self, world: &mut World) {
        let is_lit = world.lamps[self.lamp].lit;
        match self.doing {
            Dozing if is_lit => {
                self.begin(Rattling);
                world.noise(RATTLE, Fuss::None, self.at);
            }
            Dozing => self.offset = self.offset.move_towards(self.post, SPEED),
            Rattling | Hopping if !is_lit => self.begin(Dozing),
            Rattling if self.ticks >= ticks(self.thimble.patience) => self.begin(Hopping),
            Hopping if self.offset.length() < SPRING => self.begin(Springing),
            Hopping => {
                self.offset = self.offset.move_towards(Vec3::ZERO, SPEED);
                if self.ticks.is_multiple_of(HOP_TICKS) {
                    world.noise(HOP, Fuss::None, self.at);
                }
            }
            Springing if self.ticks <= FLIGHT_TICKS => self.fly(SEAT),
            Tumbling if self.ticks <= FLIGHT_TICKS => self.fly(self.post),
            Springing => {
                // There is room for only one.
                self.begin(if world.lamps[self.lamp].capped { Tumbling } else { Seated });
                world.noise(CAP, Fuss::Dust, self.at);
            }
            Tumbling => self.begin(Dazed),
            Dazed if self.ticks >= ticks(self.thimble.daze) => self.begin(Dozing),
            _ => {}
        }
        world.lamps[self.lamp].capped |= self.doing == Seated;
    }

    fn meet_wick(&mut self, world: &mut World) {
        let meeting = match self.doing {
            Seated => {
                world.meets(self.at - SEAT, RADIUS, SEAT.y + HEIGHT).filter(|_| world.hero.is_dashing())
            }
            Dozing | Rattling | Hopping => world.meets(self.at, RADIUS, HEIGHT),
            Springing | Tumbling | Dazed => None,
        };
        match meeting {
            None => return,
            Some(Meeting::Plainly) => {
                world.hurt(self.at, 1);
                return;
            }
            Some(Meeting::FromAbove) => world.hero.bounce(2.5),
            // The blow spends the dash, so that it carries nobody over an edge.
            Some(Meeting::Dashing) => {
                world.hero.dash_ticks = 0;
                world.hero.body.set_pace(world.hero.body.velocity.xz() * -0.2);
            }
        }
        world.noise(KNOCK, Fuss::Sparks, self.at);
        self.throw(self.at, world);
    }
}

impl Device for Hopper {
    fn tick(&mut self, world: &mut World) {
        self.ticks = self.ticks.saturating_add(1);
        self.go_about(world);
        (self.before, self.at) = (self.at, world.lamps[self.lamp].at + self.offset);
        self.meet_wick(world);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("thimble", self.at))
    }

    /// Its name while it is on its feet or its lamp, and its lamp's name with " stalked" or " capped".
    fn mark(&self, name: &str) -> Option<Vec3> {
        let is_so = match name.strip_prefix(self.lamp_name) {
            Some(" stalked") => matches!(self.doing, Rattling | Hopping | Springing | Seated),
            Some(" capped") => self.doing == Seated,
            _ => name == self.thimble.name && !matches!(self.doing, Tumbling | Dazed),
        };
        is_so.then_some(self.at)
    }
}
