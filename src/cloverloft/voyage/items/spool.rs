//! A spool, which stalks Wick on its own ground and never leaves it.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::cloverloft::levels;
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::sounds::effects::{BOWL, STOMP};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::spring::JUMP_COST;
use crate::cloverloft::voyage::rules::world::{Meeting, World};
use crate::engine::rule_set::RuleSet;
use crate::item;

const RADIUS: f32 = 0.8;
const HEIGHT: f32 = 2.2;
const STUN_TICKS: u32 = 300;
const NOTICE: f32 = 6.0;
/// A dash whose line passes closer than this meets it head-on.
const HEAD_ON: f32 = 0.6;

item! {
    /// It keeps within `range` of `at`, at the Chase's speed for the level of the same number.
    Spool { at: Vec3 = Vec3::ZERO, range: f32 = 5.0 }
}

impl Item for Spool {
    fn place(&self, course: &mut Course) {
        let speed = levels::table(RuleSet::Standard, course.world.number).spool_speed;
        course.add(Stalker {
            post: *self,
            speed,
            at: self.at,
            before: self.at,
            goal: self.at,
            stun_ticks: 0,
        });
    }
}

pub struct Stalker {
    post: Spool,
    speed: f32,
    pub at: Vec3,
    pub before: Vec3,
    pub goal: Vec3,
    pub stun_ticks: u32,
}

impl Device for Stalker {
    fn tick(&mut self, world: &mut World) {
        self.before = self.at;
        if self.stun_ticks > 0 {
            self.stun_ticks -= 1;
            return;
        }
        let (Spool { at: home, range }, feet) = (self.post, world.feet());
        let round = above(Vec2::from_angle(world.tick as f32 * 0.01 + home.x), 0.0) * range * 0.6;
        self.goal = if feet.distance(home) < range + NOTICE { feet.with_y(home.y) } else { home + round };
        if self.at.distance(feet) > 1.2 {
            self.at = home + (self.at.move_towards(self.goal, self.speed) - home).clamp_length_max(range);
        }
        let by_flank = world.hero.facing.perp_dot((self.at - feet).xz()).abs() > HEAD_ON;
        match world.meets(self.at, RADIUS, HEIGHT) {
            Some(Meeting::FromAbove) => {
                self.stun_ticks = STUN_TICKS;
                world.hero.bounce(2.5);
                world.hero.spring.gain(JUMP_COST);
                world.noise(STOMP, Fuss::Sparks, self.at);
            }
            Some(Meeting::Dashing) if by_flank => {
                self.stun_ticks = STUN_TICKS;
                world.noise(BOWL, Fuss::Sparks, self.at);
            }
            Some(_) => _ = world.hurt(self.at, 1),
            None => {}
        }
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("spool", self.at))
    }
}
