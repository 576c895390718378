//! A bell, which hovers over its post, rings, and dives along the line that it has marked.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::cloverloft::scene::placing::above;
use crate::cloverloft::sounds::effects::{DIVE, RINGING};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::item;

const DRIFT: f32 = 0.06;
const DIVE_SPEED: f32 = 0.3;
const WARNING_TICKS: u32 = 48;
const DIVE_TICKS: u32 = 40;
const REST_TICKS: u32 = 300;

item! {
    /// `at` is the floor that it guards, as far as `range`.
    Bell { at: Vec3 = Vec3::ZERO, range: f32 = 10.0 }
}

impl Item for Bell {
    fn place(&self, course: &mut Course) {
        let state = BellState::Hovering;
        course.add(Flier { post: *self, floor: self.at, before: self.at, aim: Vec2::Y, state, ticks: 0 });
    }
}

pub use crate::cloverloft::scene::cast::bell::Doing as BellState;

pub struct Flier {
    post: Bell,
    pub floor: Vec3,
    pub before: Vec3,
    pub aim: Vec2,
    pub state: BellState,
    ticks: u32,
}

impl Flier {
    /// How far its dive has still to go, and how near that is, from 0 to 1.
    pub fn threat(&self) -> Option<(f32, f32)> {
        match self.state {
            BellState::Ringing => {
                Some((DIVE_SPEED * DIVE_TICKS as f32, self.ticks as f32 / WARNING_TICKS as f32))
            }
            BellState::Diving => Some((DIVE_SPEED * (DIVE_TICKS - self.ticks) as f32, 1.0)),
            BellState::Hovering | BellState::Resting => None,
        }
    }

    fn begin(&mut self, state: BellState) {
        (self.state, self.ticks) = (state, 0);
    }
}

impl Device for Flier {
    fn tick(&mut self, world: &mut World) {
        (self.before, self.ticks) = (self.floor, self.ticks + 1);
        let offset = world.feet() - self.floor;
        match self.state {
            BellState::Hovering if offset.length() < self.post.range && offset.y.abs() < 3.0 => {
                self.aim = offset.xz().normalize_or(self.aim);
                self.begin(BellState::Ringing);
                world.noise(RINGING, Fuss::None, self.floor);
            }
            BellState::Ringing if self.ticks >= WARNING_TICKS => {
                self.begin(BellState::Diving);
                world.noise(DIVE, Fuss::None, self.floor);
            }
            BellState::Diving if self.ticks >= DIVE_TICKS => self.begin(BellState::Resting),
            BellState::Diving => {
                self.floor += above(self.aim, 0.0) * DIVE_SPEED;
                if world.meets(self.floor + Vec3::Y * 0.6, 0.5, 1.8).is_some() {
                    world.hurt(self.floor, 1);
                }
            }
            BellState::Resting if self.ticks >= REST_TICKS => self.begin(BellState::Hovering),
            BellState::Hovering | BellState::Resting => {
                self.floor = self.floor.move_towards(self.post.at, DRIFT)
            }
            BellState::Ringing => {}
        }
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("bell", self.floor + Vec3::Y * self.state.height()))
    }
}
