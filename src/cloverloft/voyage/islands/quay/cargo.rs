//! Stacked cargo, which bars the way until a dash breaks it.

use glam::{Vec3, vec3};

use super::grounds::stack;
use super::sounds::SPLINTER;
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::tuning::{DASH, HEIGHT, RADIUS};
use crate::cloverloft::voyage::rules::world::World;
use crate::item;

item! {
    /// `at` is its foot.
    Cargo { at: Vec3 = Vec3::ZERO, size: Vec3 = vec3(5.6, 5.6, 2.6), turn: f32 = 0.0 }
}

impl Item for Cargo {
    fn place(&self, course: &mut Course) {
        let Self { at, size, turn } = *self;
        let solid =
            Ground { at: at + Vec3::Y * size.y, size, turn, look: stack, ..Ground::USUAL }.lend(course);
        course.add(Breakable(solid));
    }
}

struct Breakable(usize);

impl Device for Breakable {
    fn tick(&mut self, world: &mut World) {
        let solid = world.solids[self.0];
        if world.hero.is_dashing() && solid.blocks(world.feet(), RADIUS + 1.5 * DASH, HEIGHT) {
            world.solids[self.0].present = false;
            world.noise(SPLINTER, Fuss::Splinters, solid.place.at - Vec3::Y * 0.7 * solid.size.y);
        }
    }
}
