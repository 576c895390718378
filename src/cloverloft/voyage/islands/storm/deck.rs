//! Ground that a short lamp holds up. The bulbs round its edge go out one by one as the lamp burns down.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::grounds::{raft, round_raft};
use super::sounds::{GUTTER, SIGH};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::Workshop;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::item;

/// Whoever stands on it hears its lamp gutter, this long before the end.
const GUTTER_TICKS: u32 = 90;
const SIGHT: f32 = 70.0;

item! {
    /// Put it after a `Sunken`. A fall never returns Wick to it. One more than 1 deep has solid sides.
    Deck { at: Vec3 = Vec3::ZERO, size: Vec3 = vec3(7.0, 1.0, 8.0), round: bool = false, name: &'static str = "" }
}

impl Deck {
    /// Lays it with bulbs that show this lamp, and returns its index among the solids.
    pub fn lay(&self, lamp: usize, course: &mut Course) -> usize {
        let Self { at, size, round, name } = *self;
        let look = if round { round_raft } else { raft };
        let solid =
            Ground { at, size, round, name, look, through: size.y <= 1.0, ..Ground::USUAL }.lend(course);
        course.add(Wiring { solid, lamp });
        solid
    }
}

impl Item for Deck {
    fn place(&self, course: &mut Course) {
        self.lay(course.world.parts[course.part()].lamp.unwrap_or(0), course);
    }
}

pub struct Wiring {
    solid: usize,
    lamp: usize,
}

impl Device for Wiring {
    fn tick(&mut self, world: &mut World) {
        let lamp = world.lamps[self.lamp];
        if lamp.lit && world.solids[self.solid].is_within(world.feet(), 2.0) {
            match lamp.burn_ticks.saturating_sub(lamp.ticks_lit) {
                GUTTER_TICKS => world.noise(GUTTER, Fuss::None, world.feet()),
                1 => world.noise(SIGH, Fuss::Dust, world.feet()),
                _ => {}
            }
        }
    }
}

pub struct Bulbs;

impl Figure for Bulbs {
    type Of = Wiring;

    fn new(_: &Wiring, _: &mut Workshop) -> Self {
        Self
    }

    fn draw(&mut self, wiring: &Wiring, moment: &mut Moment) {
        let (world, stage) = (moment.world, &mut *moment.stage);
        let (solid, lamp) = (&world.solids[wiring.solid], &world.lamps[wiring.lamp]);
        let (at, half) = (solid.before.at.lerp(solid.place.at, moment.blend), solid.size.xz() / 2.0 - 0.2);
        if at.distance(stage.viewpoint.eye) > SIGHT || !solid.present || !world.parts[lamp.part].is_up() {
            return;
        }
        let count = if solid.round { 14 } else { 2 * (half.max_element() as usize).max(5) };
        for index in 0..count {
            // Round a drum they go out like a dial, and along a box in pairs, from its south or west end.
            let (share, side) = ((index / 2) as f32 / (count / 2 - 1) as f32, [-1.0, 1.0][index % 2]);
            let place = half
                * match (solid.round, half.x > half.y) {
                    (true, _) => Vec2::from_angle(TAU * (0.25 + side * (0.036 + 0.428 * share))),
                    (_, true) => Vec2::new(2.0 * share - 1.0, side),
                    _ => Vec2::new(side, 1.0 - 2.0 * share),
                };
            let place = vec3(place.x, 0.4, place.y);
            if lamp.lit && lamp.left() > 0.92 * (1.0 - share) {
                stage.sprites.glow(at + place, 1.5, FLAME.alpha(0.8));
                stage.sprites.facing(Print::Blot, at + place, 0.42, 0.0, Ink::Paint(FLAME_HEART));
            } else if solid.risen {
                stage.sprites.facing(Print::Blot, at + place, 0.36, 0.0, Ink::Paint(INK));
            }
            // Where it will be, once it is lit.
            let ghost = Ink::Paint(BUTTER.alpha(0.9 * (1.0 - moment.part.lift)));
            stage.sprites.facing(Print::Spark, solid.home.at + place, 0.42, 0.0, ghost);
        }
    }
}
