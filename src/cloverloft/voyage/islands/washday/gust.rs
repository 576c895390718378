//! A paper fan, and the wind that it blows down a street. Behind a wall there is shelter.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec3};

use super::SIGHT;
use super::dyes::{LINEN, ROSE};
use super::roofs::stack;
use super::sounds::{BLOW, CARRY, WHIRR};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{above, facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::{bearing, ticks};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::progress;
use crate::item;

/// The fan spins up for this long before the wind comes.
const WARNING_TICKS: u32 = 50;
const RAMP_TICKS: f32 = 14.0;
/// A fan is turned a little this way, so that it is never seen edge on.
const TO_CAMERA: Vec2 = Vec2::new(0.0, 0.8);
/// How far upwind a wall gives shelter.
const LEE: [f32; 3] = [1.5, 3.0, 4.5];

item! {
    /// `at` is the middle of its floor, and `size` its width, height and length downwind. It blows
    /// along the bearing `toward` for the last two fifths of every `seconds`, or without them always.
    Gust {
        at: Vec3 = Vec3::ZERO,
        size: Vec3 = vec3(12.0, 10.0, 12.0),
        toward: f32 = 0.0,
        /// A tick. Wick runs at 0.185.
        speed: f32 = 0.12,
        seconds: f32 = 0.0,
        /// Where its fan stands, from `at`.
        fan: Vec3 = Vec3::ZERO,
        name: &'static str = "",
    }
}

impl Item for Gust {
    fn place(&self, course: &mut Course) {
        course.add(Wind { gust: *self, strength: 0.0, whirl: 0.0, clock: 0, is_carrying: false });
    }
}

pub struct Wind {
    gust: Gust,
    strength: f32,
    /// How fast the fan turns, from 0 to 1.
    whirl: f32,
    /// Ticks into this cycle.
    clock: u32,
    is_carrying: bool,
}

impl Wind {
    fn onset(&self) -> u32 {
        ticks(0.6 * self.gust.seconds)
    }

    fn catches(&self, world: &World) -> bool {
        let (Gust { at, size, toward, .. }, chest) = (self.gust, world.hero.chest());
        let (way, offset) = (bearing(toward), chest - at);
        let is_wall = |back: &f32| {
            world.solids.iter().any(|wall| wall.blocks(chest - above(way, 0.0) * *back, 0.3, 0.0))
        };
        offset.xz().dot(way).abs() < size.z / 2.0
            && offset.xz().perp_dot(way).abs() < size.x / 2.0
            && (0.0..size.y).contains(&offset.y)
            && !LEE.iter().any(is_wall)
    }
}

impl Device for Wind {
    fn tick(&mut self, world: &mut World) {
        let (cycle, onset) = (ticks(self.gust.seconds), self.onset());
        (self.strength, self.whirl) = (1.0, 1.0);
        if cycle > 0 {
            self.clock = world.tick % cycle;
            let (now, warning) = (self.clock as f32, onset.saturating_sub(WARNING_TICKS));
            let dying = progress(cycle as f32, cycle as f32 - RAMP_TICKS, now);
            self.strength = progress(onset as f32, onset as f32 + RAMP_TICKS, now) * dying;
            self.whirl = progress(warning as f32, onset as f32, now) * dying;
            if [warning, onset].contains(&self.clock) && world.feet().distance(self.gust.at) < 24.0 {
                world.noise(if self.clock == onset { BLOW } else { WHIRR }, Fuss::None, self.gust.at);
            }
        }
        let is_blown = self.strength > 0.0 && self.catches(world);
        if is_blown {
            world.hero.body.drift += above(bearing(self.gust.toward), 0.0) * self.gust.speed * self.strength;
        }
        let is_carrying = is_blown && world.hero.body.ground.is_none();
        if !std::mem::replace(&mut self.is_carrying, is_carrying) && is_carrying {
            world.noise(CARRY, Fuss::None, world.feet());
        }
    }

    /// Its name as it begins to blow, and that with " lull" as it stops.
    fn mark(&self, name: &str) -> Option<Vec3> {
        let start = match name.strip_prefix(self.gust.name)? {
            "" => self.onset(),
            " lull" => 0,
            _ => return None,
        };
        (start..start + 30).contains(&self.clock).then_some(self.gust.at)
    }
}

/// Streaks and stray socks that fly through a box of air, whose floor's middle is `at`.
pub fn streaks(stage: &mut Stage, at: Vec3, size: Vec3, way: Vec2, strength: f32) {
    let (ahead, side) = (above(way, 0.0), above(way.perp(), 0.0));
    for index in (0..if strength > 0.02 { 30 } else { 0 }).map(|index| index as f32) {
        let along = (index * 0.377 + stage.time * 20.0 / size.z).fract();
        let height = 0.6 + (index * 0.755).fract() * 0.7 * size.y;
        let place = at
            + ahead * (along - 0.5) * size.z
            + side * ((index * 0.618).fract() - 0.5) * size.x
            + Vec3::Y * height;
        let fade = strength * (5.0 * along * (1.0 - along)).min(1.0);
        if index % 6.0 == 0.0 {
            let ink = Ink::Paint(dye(index as usize / 6).alpha(fade));
            stage.sprites.facing(Print::Scrap, place, 0.55, stage.time * 9.0 + index, ink);
        } else {
            let thick = ahead.cross(place - stage.viewpoint.eye).normalize_or(Vec3::Y) * 0.16;
            stage.sprites.quad(Print::Blot, place, [ahead * 2.8, thick], Ink::Paint(LINEN.alpha(0.9 * fade)));
        }
    }
}

/// A pinwheel that faces along z, with its hub at the origin.
fn pinwheel(mesh: &mut Mesh) {
    mesh.matte(WALNUT).rod(5, vec3(0.0, -5.0, -0.7), vec3(0.0, 0.3, -0.7), 0.28);
    mesh.at(vec3(0.0, -5.0, -0.7), &mut |mesh| stack(mesh, vec3(2.6, 9.0, 2.6)));
    mesh.joint(1).matte(BRASS).bead(7, Vec3::Z * 0.3, 0.6);
    for blade in 0..6 {
        mesh.within(Affine3A::from_rotation_z(blade as f32 * std::f32::consts::FRAC_PI_3), &mut |mesh| {
            let (tip, fold) = (vec3(0.0, 4.0, 0.0), vec3(1.7, 2.0, 0.5));
            mesh.matte([SAFFRON, VERDIGRIS, ROSE][blade % 3]).glowing(0.45).paper(&[Vec3::ZERO, fold, tip]);
            mesh.matte(LINEN).glowing(0.45).paper(&[Vec3::ZERO, vec3(1.6, 0.9, -0.2), fold]);
        });
    }
}

pub struct FanFigure {
    prop: Prop,
    spin: f32,
}

impl Figure for FanFigure {
    type Of = Wind;

    fn new(_: &Wind, workshop: &mut Workshop) -> Self {
        Self { prop: workshop.sketch(Distance::Near, Finish::Matte, pinwheel), spin: 0.0 }
    }

    fn draw(&mut self, wind: &Wind, moment: &mut Moment) {
        let Gust { at, size, toward, fan, .. } = wind.gust;
        let (at, way) = (at + moment.part.offset(), bearing(toward));
        let distance = at.distance(moment.stage.viewpoint.eye);
        self.spin += moment.seconds * (0.4 + 11.0 * wind.whirl);
        let look = Look { opacity: f32::from(distance < SIGHT), ..moment.look() };
        if let Some(mut pose) =
            moment.stage.show(self.prop, placed(at + fan, facing(way + TO_CAMERA), 1.0), look)
        {
            pose.bend(1, Affine3A::from_rotation_z(self.spin));
        }
        if distance < 60.0 {
            streaks(moment.stage, at, size, way, 0.3 * wind.whirl + 0.7 * wind.strength);
        }
    }
}
