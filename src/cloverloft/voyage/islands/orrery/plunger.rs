//! A plunger, which sinks on its spring, and on each beat throws whoever stands on it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::SIGHT;
use super::beat::{BEAT_TICKS, Beat};
use super::grounds::{BRONZE, GILT, INLAY, SILVER, circle, polished, star};
use super::sounds::TWANG;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, Workshop, compass};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::{Event, Fuss};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::progress;
use crate::item;

const SIZE: Vec3 = vec3(5.4, 0.6, 5.4);
const TRAVEL: f32 = 0.45;
/// Whoever lands this soon after the beat is still thrown.
const GRACE_TICKS: u32 = 5;

item! {
    /// Build a landing 2 or more below the top of its `throw`, and within 6.
    Plunger { at: Vec3 = Vec3::ZERO, throw: f32 = 9.5 }
}

impl Item for Plunger {
    fn place(&self, course: &mut Course) {
        let solid =
            Ground { at: self.at, size: SIZE, look: model, round: true, through: true, ..Ground::USUAL }
                .lend(course);
        course.add(Thrower { plunger: *self, solid });
    }
}

pub struct Thrower {
    plunger: Plunger,
    solid: usize,
}

impl Device for Thrower {
    fn tick(&mut self, world: &mut World) {
        let Plunger { at, throw } = self.plunger;
        world.solids[self.solid].home.at.y = at.y - TRAVEL * Beat::at(world.tick + 1).share;
        if world.tick % BEAT_TICKS < GRACE_TICKS && world.hero.body.ground == Some(self.solid) {
            world.hero.bounce(throw);
            world.events.push(Event::Bounced);
            world.noise(TWANG, Fuss::Sparks, at);
        }
    }
}

fn model(mesh: &mut Mesh, size: Vec3) {
    let radius = size.x / 2.0;
    polished(mesh, GILT)
        .printed(Print::Stripes, 8.0, 1.0)
        .turned(16, &[(radius, -0.6), (radius, 0.0), (radius - 0.5, 0.0)]);
    polished(mesh, LILAC.mix(SHADE, 0.35)).face(&circle(16, radius - 0.3, -INLAY));
    star(mesh, Vec3::ZERO, 8, 0.7 * radius, CREAM);
    let coil = |along: f32| compass(3.0 * TAU * along) * 1.7 - Vec3::Y * (0.5 + 3.5 * along);
    polished(mesh, SILVER).wire([4, 36], 0.2, Vec3::Y, &coil);
    polished(mesh, BRONZE).turned(10, &[(0.0, -6.0), (2.2, -4.2), (0.0, -4.0)]);
}

pub struct PlungerFigure;

impl Figure for PlungerFigure {
    type Of = Thrower;

    fn new(_: &Thrower, _: &mut Workshop) -> Self {
        Self
    }

    /// A ring closes on it as the beat comes, and flies up with the throw.
    fn draw(&mut self, thrower: &Thrower, moment: &mut Moment) {
        let (Plunger { at, throw }, share) = (thrower.plunger, Beat::shown(moment).share);
        let stage = &mut *moment.stage;
        if moment.part.lift < 1.0 || at.distance(stage.viewpoint.eye) > SIGHT {
            return;
        }
        let ink = Ink::Paint(CREAM);
        stage.sprites.mark(
            Print::Ring,
            at,
            Vec2::Y * (5.0 - 2.2 * share),
            ink.faded(progress(0.3, 0.8, share)),
        );
        for height in [0.8, 1.4, 2.0] {
            let at = at + Vec3::Y * (1.0 + height * throw * share);
            stage.sprites.facing(Print::Chevron, at, 1.0, 0.0, ink.faded(progress(0.5, 0.2, share)));
        }
    }
}
