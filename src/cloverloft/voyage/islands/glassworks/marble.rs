//! A marble, which swells from a pipe, rolls downhill ever faster, and shatters.

use glam::{Quat, Vec3, Vec3Swizzles};

use super::sounds::{CLINK, SHATTER};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::{Event, Fuss};
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::rules::world::{Meeting, World};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::item;

pub const RADIUS: f32 = 1.2;
const SWELL_TICKS: u32 = 45;

item! {
    /// Rolls from the floor at `at` to `to` once in every `seconds`. Where there is no floor, it falls.
    Marble { at: Vec3 = Vec3::ZERO, to: Vec3 = Vec3::Z, seconds: f32 = 3.5, phase: f32 = 0.0 }
}

impl Item for Marble {
    fn place(&self, course: &mut Course) {
        course.add(Roller { run: *self, at: self.at, before: self.at, size: 0.0, drop: 0.0 });
    }
}

pub struct Roller {
    run: Marble,
    at: Vec3,
    before: Vec3,
    /// From 0 to 1. It is harmless until it is whole.
    size: f32,
    drop: f32,
}

/// Hurts Wick, unless landed on. Returns whether they met.
pub fn collide(at: Vec3, world: &mut World) -> bool {
    let meeting = world.meets(at, RADIUS - 0.2, 1.7 * RADIUS);
    match meeting {
        Some(Meeting::FromAbove) => {
            world.hero.bounce(4.0);
            world.events.push(Event::Bounced);
        }
        Some(_) if world.hero.body.velocity.y < 0.3 => _ = world.hurt(at, 1),
        _ => {}
    }
    meeting.is_some()
}

impl Device for Roller {
    fn tick(&mut self, world: &mut World) {
        let Marble { at: top, to, seconds, phase } = self.run;
        let cycle = ticks(seconds).max(2 * SWELL_TICKS);
        let clock = (world.tick + ticks(seconds * phase)) % cycle;
        let is_near = self.at.distance(world.feet()) < 18.0;
        if clock == 0 && is_near {
            world.noise(SHATTER, Fuss::Sparks, self.at);
        }
        (self.before, self.size) = (self.at, (clock as f32 / SWELL_TICKS as f32).min(1.0));
        if clock <= SWELL_TICKS {
            (self.at, self.before, self.drop) = (top, top, 0.0);
            if clock == SWELL_TICKS && is_near {
                world.noise(CLINK, Fuss::None, top);
            }
            return;
        }
        let share = (clock - SWELL_TICKS) as f32 / (cycle - SWELL_TICKS) as f32;
        self.drop += 0.03;
        self.at = top.lerp(to, share * (0.5 + 0.5 * share)).with_y(self.at.y - self.drop);
        if let Some(floor) =
            world.floor_below(self.at.with_y(self.before.y)).filter(|&floor| floor > self.at.y - 0.2)
        {
            (self.at.y, self.drop) = (floor, 0.0);
        }
        collide(self.at, world);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("marble", self.at))
    }
}

/// About its middle.
pub fn model(mesh: &mut Mesh) {
    mesh.glossy(CORAL).glowing(0.7).printed(Print::Stripes, 3.0, 1.0).ball(
        12,
        Vec3::ZERO,
        Vec3::splat(RADIUS),
    );
}

pub struct MarbleFigure(Prop);

impl Figure for MarbleFigure {
    type Of = Roller;

    fn new(_: &Roller, workshop: &mut Workshop) -> Self {
        Self(workshop.sketch(Distance::Near, Finish::Enamel, model))
    }

    fn draw(&mut self, marble: &Roller, moment: &mut Moment) {
        let (at, Marble { at: top, to, .. }, look) =
            (moment.between(marble.before, marble.at), marble.run, moment.look());
        let turn =
            Quat::from_axis_angle(Vec3::Y.cross(to - top).normalize_or(Vec3::X), at.distance(top) / RADIUS);
        let (stage, middle) = (&mut *moment.stage, at + Vec3::Y * RADIUS * marble.size);
        if marble.size > 0.0
            && stage
                .show(self.0, placed(middle, turn * Quat::from_rotation_x(1.0), marble.size), look)
                .is_some()
        {
            stage.sprites.glow(middle, 2.6 * marble.size, CORAL.alpha(0.35));
            stage.sprites.mark(
                Print::Chevron,
                top,
                (to - top).xz().normalize_or_zero() * 1.4,
                Ink::Paint(CORAL),
            );
        }
    }
}
