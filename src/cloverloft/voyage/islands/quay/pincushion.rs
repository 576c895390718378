//! A pincushion. Its top is soft, and throws Wick high, unless a dash nearby has made it bristle.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

use super::sounds::BRISTLE;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, facing, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::voyage::items::Motion;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::{Event, Fuss};
use crate::cloverloft::voyage::rules::world::{Meeting, World};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::color::{Color, hex};
use crate::engine::easing::{follow, lerp};
use crate::item;

/// Radius and height, when calm and when bristling.
const SIZES: [(f32, f32); 2] = [(1.2, 1.8), (2.4, 3.0)];
/// The top is a wider target than the pins.
const SOFT_RADIUS: f32 = 1.6;
const ALARM: f32 = 9.0;
const BRISTLE_TICKS: u32 = 110;
const THROW: f32 = 6.0;
const FELT: Color = hex(0x8d4fb8);
const PINS: usize = 1;
const MIDDLE: Vec3 = vec3(0.0, 1.0, 0.0);

item! { Pincushion { at: Vec3 = Vec3::ZERO, moves: Motion = Motion::USUAL, name: &'static str = "" } }

impl Item for Pincushion {
    fn place(&self, course: &mut Course) {
        course.add(Cushion { post: *self, at: self.at, before: self.at, bristle_ticks: 0, squash_ticks: 0 });
    }
}

pub struct Cushion {
    post: Pincushion,
    at: Vec3,
    before: Vec3,
    bristle_ticks: u32,
    squash_ticks: u32,
}

impl Device for Cushion {
    fn tick(&mut self, world: &mut World) {
        (self.before, self.at) = (self.at, self.post.at + self.post.moves.at(world.tick as f32).0);
        self.squash_ticks = self.squash_ticks.saturating_sub(1);
        self.bristle_ticks = self.bristle_ticks.saturating_sub(1);
        if world.hero.is_dashing() && world.feet().distance(self.at) < ALARM {
            if self.bristle_ticks == 0 {
                world.noise(BRISTLE, Fuss::None, self.at);
            }
            self.bristle_ticks = BRISTLE_TICKS;
        }
        let (radius, height) = SIZES[usize::from(self.bristle_ticks > 0)];
        let is_rising = world.hero.body.velocity.y > 0.0 && self.bristle_ticks == 0;
        if self.bristle_ticks == 0 && world.meets(self.at, SOFT_RADIUS, height) == Some(Meeting::FromAbove) {
            self.squash_ticks = 8;
            world.hero.bounce(THROW);
            world.events.push(Event::Bounced);
        } else if !is_rising && world.meets(self.at, radius, height).is_some() {
            world.hurt(self.at, 1);
        }
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("pincushion", self.at))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        (name == self.post.name).then_some(self.at)
    }
}

fn model(mesh: &mut Mesh) {
    let felt = [(1.0, 0.45), (1.36, 0.8), (1.4, 1.2), (1.1, 1.62), (0.55, 1.82), (0.0, 1.7)];
    mesh.matte(FELT).glowing(0.25).printed(Print::Thread, 1.0, 0.75).turned(18, &felt);
    mesh.glossy(BRASS).turned(14, &[(0.7, 0.2), (1.15, 0.4), (1.2, 0.6)]);
    mesh.glossy(SAFFRON).stud(10, Vec3::Y * 1.72, Vec3::Y, 0.42);
    for side in [-1.0, 1.0] {
        let eye = vec3(0.42 * side, 1.15, 1.26);
        mesh.glossy(CREAM).glowing(0.5).bead(8, eye, 0.3);
        mesh.glossy(INK).bead(6, eye + vec3(0.0, -0.02, 0.2), 0.15);
        mesh.rod(3, eye + vec3(-0.28 * side, 0.2, 0.24), eye + vec3(0.3 * side, 0.4, 0.0), 0.07);
        mesh.glossy(WALNUT).ball(6, vec3(0.55 * side, 0.16, 0.6), vec3(0.32, 0.2, 0.5));
    }
    mesh.joint(PINS);
    for (count, lift) in [(11, -0.15), (8, 0.75), (4, 2.2)] {
        for pin in 0..count {
            let way = (compass(TAU * (pin as f32 + 0.5) / count as f32) + Vec3::Y * lift).normalize();
            let length = if lift < 0.0 {
                1.7
            } else if lift < 1.0 {
                1.5
            } else {
                0.62
            };
            mesh.pointing(MIDDLE, way, &mut |mesh| {
                mesh.glossy(STEEL).turned(4, &[(0.05, 0.4 * length), (0.05, length - 0.3)]);
                mesh.glossy(CORAL).glowing(0.5).turned(4, &[(0.19, length - 0.4), (0.0, length)]);
            });
        }
    }
}

pub struct CushionFigure {
    prop: Prop,
    heading: Vec2,
    bristle: f32,
    squash: f32,
}

impl Figure for CushionFigure {
    type Of = Cushion;

    fn new(_: &Cushion, workshop: &mut Workshop) -> Self {
        Self { prop: workshop.make(Finish::Enamel, &model), heading: Vec2::Y, bristle: 0.0, squash: 0.0 }
    }

    fn draw(&mut self, cushion: &Cushion, moment: &mut Moment) {
        let (at, look, time) = (moment.between(cushion.before, cushion.at), moment.look(), moment.stage.time);
        self.bristle = lerp(self.bristle, f32::from(cushion.bristle_ticks > 0), follow(22.0, moment.seconds));
        self.squash = lerp(self.squash, f32::from(cushion.squash_ticks > 0), follow(20.0, moment.seconds));
        let to_wick = (moment.world.feet() - at).xz().normalize_or(Vec2::Y);
        self.heading = self.heading.lerp(to_wick, follow(4.0, moment.seconds)).normalize_or(Vec2::Y);
        let waddle = 0.1 * (time * 9.0).sin() * f32::from(cushion.at != cushion.before);
        let turn =
            facing(self.heading) * Quat::from_rotation_z(waddle + 0.04 * self.bristle * (time * 50.0).sin());
        let breath = Affine3A::from_scale(stretched(1.0 + 0.04 * (time * 3.0).sin() - 0.5 * self.squash));
        if let Some(mut pose) = moment.stage.show(self.prop, placed(at, turn, 1.0) * breath, look) {
            pose.bend(
                PINS,
                about(MIDDLE, Quat::IDENTITY, vec3(1.0, 1.0, 1.0).lerp(vec3(1.75, 2.6, 1.75), self.bristle)),
            );
            moment.stage.shadow(at, 1.8, 0.3);
            moment.stage.sprites.mark(Print::Ring, at, Vec2::Y * 3.3, Ink::Paint(CORAL.alpha(self.bristle)));
        }
    }
}
