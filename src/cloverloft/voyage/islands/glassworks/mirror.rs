//! A mirror, which a dash turns, and the bridge that it makes of the light that reaches it.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::glassware::ray;
use super::kilns::GLASS;
use super::sounds::{SHINE, SWIVEL, TICK};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::{bearing, ticks};
use crate::cloverloft::voyage::rules::solid::Solid;
use crate::cloverloft::voyage::rules::tuning::{RUN, STAGGER_TICKS};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::item;

const WIDTH: f32 = 5.0;
const LIGHT: &str = "light";
const TURN_TICKS: u32 = 24;
pub const GLASS_HEIGHT: f32 = 2.7;

item! {
    /// Each dash turns it to the next of `ways`, which are bearings. With `seconds`, it springs back
    /// to the first after that long. Without a `lamp` of its own, it needs another's bridge to reach it.
    Mirror {
        at: Vec3 = Vec3::ZERO,
        ways: &'static [f32] = &[90.0, 0.0],
        length: f32 = 26.0,
        /// How much higher the far end of its bridge is.
        rise: f32 = 0.0,
        seconds: f32 = 0.0,
        lamp: bool = true,
    }
}

/// Lays a mirror's stand, and a bridge from it, which is returned.
pub fn stand_and_bridge(course: &mut Course, at: Vec3, toward: f32, length: f32, rise: f32) -> usize {
    // Taller than the mirror, so that nobody can perch on it.
    Ground { at: at + Vec3::Y * 5.6, size: vec3(1.4, 5.6, 1.4), round: true, ..Ground::USUAL }.lend(course);
    let (at, size) =
        (at + above(bearing(toward) * length / 2.0, rise / 2.0 + 0.03), vec3(WIDTH, 0.3, length));
    Ground { at, size, rise, turn: toward, through: true, look: ray, name: LIGHT, ..Ground::USUAL }
        .lend(course)
}

/// Whether a dash has just struck the mirror at `at`. If so, Wick rebounds.
pub fn is_struck(at: Vec3, world: &mut World) -> bool {
    let is_struck = world.hero.is_dashing() && world.meets(at, 1.7, 4.4).is_some();
    if is_struck {
        let hero = &mut world.hero;
        (hero.dash_ticks, hero.stagger_ticks) = (0, STAGGER_TICKS);
        hero.body.set_pace(-hero.facing * 0.5 * RUN);
        world.noise(SWIVEL, Fuss::Sparks, at);
    }
    is_struck
}

impl Item for Mirror {
    fn place(&self, course: &mut Course) {
        let toward = self.ways.first().copied().unwrap_or_default();
        let bridge = stand_and_bridge(course, self.at, toward, self.length, self.rise);
        course.world.solids[bridge].present = self.lamp;
        course.add(Reflector { mirror: *self, bridge, way: 0, toward, ticks: TURN_TICKS });
    }
}

pub struct Reflector {
    mirror: Mirror,
    bridge: usize,
    way: usize,
    /// The bearing that it has now.
    toward: f32,
    /// Since it was last turned.
    ticks: u32,
}

impl Reflector {
    /// Until it springs back, if it will.
    fn ticks_left(&self) -> Option<u32> {
        (self.way > 0 && self.mirror.seconds > 0.0)
            .then(|| ticks(self.mirror.seconds).saturating_sub(self.ticks))
    }
}

impl Device for Reflector {
    fn tick(&mut self, world: &mut World) {
        let Mirror { at, ways, length, lamp, seconds, .. } = self.mirror;
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks > TURN_TICKS && is_struck(at, world) {
            // One that springs back is only wound up again.
            (self.way, self.ticks) = (if seconds > 0.0 { 1 } else { (self.way + 1) % ways.len().max(1) }, 0);
        }
        match self.ticks_left() {
            Some(0) => (self.way, self.ticks) = (0, 0),
            Some(left) if left.is_multiple_of(if left < 90 { 10 } else { 30 }) => {
                world.noise(TICK, Fuss::None, world.feet())
            }
            _ => {}
        }
        let goal = ways.get(self.way).copied().unwrap_or_default();
        self.toward += (goal - self.toward) / TURN_TICKS.saturating_sub(self.ticks).max(1) as f32;
        let feeds = |(index, solid): (usize, &Solid)| {
            index < self.bridge
                && solid.name == LIGHT
                && solid.present
                && solid.is_within(at, 1.0)
                && (solid.top(at) - at.y).abs() < 1.0
        };
        let is_lit = lamp || world.solids.iter().enumerate().any(feeds);
        let bridge = &mut world.solids[self.bridge];
        bridge.home.at = (at + above(bearing(self.toward), 0.0) * length / 2.0).with_y(bridge.home.at.y);
        bridge.home.turn = Vec2::from_angle(self.toward.to_radians());
        // Light does not carry Wick round with it.
        if world.hero.body.ground == Some(self.bridge) && self.ticks <= TURN_TICKS {
            world.hero.body.ground = None;
        }
        if !std::mem::replace(&mut bridge.present, is_lit) && is_lit {
            world.noise(SHINE, Fuss::Sparks, at);
        }
    }
}

/// Its glass is joint 1, and faces along z and back.
pub fn model(mesh: &mut Mesh) {
    mesh.glossy(BRASS).glowing(0.3).turned(10, &[(1.3, 0.0), (1.1, 0.35), (0.35, 0.6), (0.25, 1.2)]);
    let middle = Vec3::Y * GLASS_HEIGHT;
    mesh.joint(1).glossy(SAFFRON).glowing(0.5).hoop([5, 16], middle, 1.5, 0.2);
    mesh.bead(6, middle + Vec3::Y * 1.8, 0.3);
    mesh.glossy(CORNFLOWER).glowing(0.9).blushing(CREAM, 1.8, 3.6).ball(12, middle, vec3(1.45, 1.45, 0.25));
}

pub struct MirrorFigure(Prop);

impl Figure for MirrorFigure {
    type Of = Reflector;

    fn new(&Reflector { mirror, .. }: &Reflector, workshop: &mut Workshop) -> Self {
        Self(workshop.sketch(Distance::Near, Finish::Enamel, move |mesh| {
            if mirror.lamp {
                mesh.glossy(FLAME_HEART).glowing(1.0).bead(8, Vec3::Y * 6.6, 0.6);
                mesh.glossy(BRASS).glowing(0.3).turned(8, &[(1.1, 6.8), (0.3, 7.6), (0.0, 8.2)]);
            }
            model(mesh);
        }))
    }

    fn draw(&mut self, reflector: &Reflector, moment: &mut Moment) {
        let Mirror { at, ways, length, rise, seconds, lamp } = reflector.mirror;
        let (at, lit) = (
            at + moment.part.offset(),
            f32::from(moment.world.solids[reflector.bridge].present) * moment.part.lift,
        );
        let has_bridge = lit;
        // Once Wick has passed it, it stands before the camera, and fades.
        let eye = moment.stage.viewpoint.eye;
        let is_passed = at.distance(eye) + 2.0 < moment.world.feet().distance(eye);
        let (lit, opacity) = if is_passed { (0.3 * lit, 0.35) } else { (lit, 1.0) };
        let look = Look { lit, opacity, ..moment.look() };
        let stage = &mut *moment.stage;
        if at.distance(stage.viewpoint.eye) > 90.0 {
            return;
        }
        if let Some(mut pose) = stage.show(self.0, Affine3A::from_translation(at), look) {
            pose.bend(
                1,
                Affine3A::from_quat(Quat::from_rotation_y(0.6 - reflector.toward.to_radians() / 2.0)),
            );
        }
        stage.sprites.glow(at + Vec3::Y * GLASS_HEIGHT, 4.0, BUTTER.alpha(0.25 * lit));
        if lamp {
            stage.sprites.upright(
                Print::Shaft,
                at + Vec3::Y * 6.6,
                [1.6, -6.0],
                Ink::Light(BUTTER.alpha(0.3 * lit)),
            );
        }
        // Its bridge glows, and glints stream along it.
        let (way, shine) =
            (above(bearing(reflector.toward) * length, rise), Ink::Light(FLAME.alpha(0.5 * has_bridge)));
        let across = above(bearing(reflector.toward).perp(), 0.0);
        stage.sprites.quad(
            Print::Blot,
            at + way / 2.0 - Vec3::Y * 0.3,
            [across * 1.2 * WIDTH, way * 0.7],
            shine,
        );
        for glint in (0..10).map(|glint| glint as f32) {
            let along = (glint / 10.0 + 0.4 * stage.time).fract();
            let at = at + way * along + across * WIDTH * ((0.618 * glint).fract() - 0.5) + Vec3::Y * 0.2;
            stage.sprites.quad(
                Print::Blot,
                at,
                [across * 0.16, way * 0.06],
                Ink::Light(CREAM.alpha(has_bridge)),
            );
        }
        // Motes show where the next dash will send the bridge.
        if let (Some(&next), None) =
            (ways.get((reflector.way + 1) % ways.len().max(1)), reflector.ticks_left())
        {
            for mote in 0..9 {
                let along = (mote as f32 + (stage.time * 0.8).fract()) / 9.0;
                let ink = Ink::Light(CREAM.alpha(0.8 * moment.part.lift));
                stage.sprites.facing(
                    Print::Spark,
                    at + above(bearing(next) * length, rise) * along + Vec3::Y * 0.4,
                    0.45,
                    0.0,
                    ink,
                );
            }
        }
        // Beads along the bridge go out as its time runs down.
        let left = reflector.ticks_left().map_or(0.0, |left| left as f32 / ticks(seconds) as f32);
        for bead in (0..(12.0 * left).ceil() as u32).map(|bead| 1.0 - bead as f32 / 12.0) {
            let (way, middle) =
                (bearing(reflector.toward), at + above(bearing(reflector.toward) * length, rise) * bead);
            for side in [-0.55, 0.55] {
                stage.sprites.facing(
                    Print::Sun,
                    middle + above(way.perp() * side * WIDTH, 0.6),
                    0.9,
                    0.0,
                    Ink::Paint(GLASS[1]),
                );
            }
        }
    }
}
