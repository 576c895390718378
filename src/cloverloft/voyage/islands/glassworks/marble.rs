//! A marble, which swells from a pipe, rolls downhill ever faster, and shatters. It breaks any glazing in its way.

use glam::{Quat, Vec3, Vec3Swizzles, vec3};

use super::glassware::{jar, window};
use super::sounds::{CLINK, CRASH, SHATTER};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::voyage::items::{Ground, Scenery};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::{Event, Fuss};
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::rules::solid::Solid;
use crate::cloverloft::voyage::rules::world::{Meeting, World};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::item;

pub const RADIUS: f32 = 1.2;
const SWELL_TICKS: u32 = 45;
const GLAZING: &str = "glazing";

item! {
    /// A window 18 wide that faces south, or if `round` a jar that holds a mirror. Only a marble breaks it.
    Glazing { at: Vec3 = Vec3::ZERO, round: bool = false }
}

impl Item for Glazing {
    fn place(&self, course: &mut Course) {
        let size = if self.round { vec3(6.4, 6.6, 6.4) } else { vec3(18.0, 8.8, 0.8) };
        let glass = Ground {
            at: self.at + Vec3::Y * size.y,
            size,
            round: self.round,
            name: GLAZING,
            ..Ground::USUAL
        };
        Ground { look: if self.round { jar } else { window }, ..glass }.lend(course);
    }
}

item! {
    /// Rolls from the floor at `at` to `to` once in every `seconds`. Where there is no floor, it falls.
    Marble { at: Vec3 = Vec3::ZERO, to: Vec3 = Vec3::Z, seconds: f32 = 3.5, phase: f32 = 0.0 }
}

impl Item for Marble {
    fn place(&self, course: &mut Course) {
        Scenery { at: self.at, look: socket, ..Scenery::USUAL }.place(course);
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
pub fn collide(at: Vec3, hits: u32, world: &mut World) -> bool {
    let meeting = world.meets(at, RADIUS - 0.2, 1.7 * RADIUS);
    match meeting {
        Some(Meeting::FromAbove) => {
            world.hero.bounce(4.0);
            world.events.push(Event::Bounced);
        }
        Some(_) if world.hero.body.velocity.y < 0.3 => _ = world.hurt(at, hits),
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
        collide(self.at, 1, world);
        let is_hit = |solid: &Solid| solid.name == GLAZING && solid.blocks(self.at, RADIUS, 2.0 * RADIUS);
        if let Some(glazing) = world.solids.iter().position(is_hit) {
            world.solids[glazing].present = false;
            for fuss in [Fuss::Slam, Fuss::Confetti] {
                world.noise(if fuss == Fuss::Slam { CRASH } else { SHATTER }, fuss, self.at + Vec3::Y * 3.0);
            }
        }
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("marble", self.at))
    }
}

/// The mouth of the pipe that a marble swells from.
fn socket(mesh: &mut Mesh, _: Vec3) {
    mesh.matte(BRASS).glowing(0.6).turned(10, &[(1.3, 0.0), (1.1, 0.25), (0.8, 0.25)]);
    mesh.matte(CORAL).glowing(1.0).turned(10, &[(0.8, 0.25), (0.0, 0.1)]);
}

/// Hot glass with a twist in it, about its middle.
pub fn model(mesh: &mut Mesh) {
    mesh.glossy(CORAL.darker(0.25)).glowing(0.8).blushing(CORAL.lighter(0.1), -0.8, 0.6).bead(
        12,
        Vec3::ZERO,
        RADIUS,
    );
    let twist =
        |along: f32| (compass(10.0 * along) + Vec3::Y * (3.0 * along - 1.5)).normalize() * (RADIUS - 0.04);
    mesh.glossy(FLAME_HEART).glowing(1.0).wire([3, 30], 0.1, Vec3::Y, &twist);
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
