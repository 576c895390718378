//! What only goes round or swings: gears, needles, planets, hoops of rings and pendulums.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use super::beat::{BEAT_SECONDS, stepping};
use super::brasswork::{BOB, ROD, arms, cog, gimbals, rim, stirrup, sun};
use super::grounds::{PLANETS, bob, gear, gear_steps, needle};
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::scene::workshop::compass;
use crate::cloverloft::voyage::items::{Ground, Motion, Ring, Scenery};
use crate::cloverloft::voyage::rules::course::{Course, Item};
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::item;

const PLANET: Vec3 = vec3(6.5, 1.0, 6.5);

fn upright(clockwise: bool) -> Vec3 {
    if clockwise { Vec3::NEG_Y } else { Vec3::Y }
}

item! {
    /// Ground that turns by two teeth on each beat.
    Gear { at: Vec3 = Vec3::ZERO, width: f32 = 12.0, clockwise: bool = false }
}

impl Item for Gear {
    fn place(&self, course: &mut Course) {
        let Self { at, width, clockwise } = *self;
        let (size, moves) = (vec3(width, 1.2, width), stepping(gear_steps(width), upright(clockwise)));
        Ground { at, size, look: gear, round: true, moves, ..Ground::USUAL }.place(course);
    }
}

item! {
    /// A bridge 21 long, which turns about its middle by an eighth on each beat. It starts along north.
    Needle { at: Vec3 = Vec3::ZERO, clockwise: bool = false }
}

impl Item for Needle {
    fn place(&self, course: &mut Course) {
        let (size, moves) = (vec3(4.6, 1.0, 21.0), stepping(8.0, upright(self.clockwise)));
        Ground { at: self.at, size, look: needle, through: true, moves, ..Ground::USUAL }.place(course);
    }
}

item! {
    /// Planets on arms, which go round `at` in so many `beats`. One starts to the south.
    Orbit {
        at: Vec3 = Vec3::ZERO,
        radius: f32 = 8.5,
        planets: f32 = 6.0,
        beats: f32 = 6.0,
        clockwise: bool = false,
        name: &'static str = "",
    }
}

impl Item for Orbit {
    fn place(&self, course: &mut Course) {
        let Self { at, radius, planets, beats, clockwise, name } = *self;
        let turning = stepping(beats, upright(clockwise));
        Scenery { at, look: arms, size: vec3(radius, planets, 1.0), moves: turning, ..Scenery::USUAL }
            .place(course);
        for planet in 0..planets as usize {
            let (out, look) =
                (compass(TAU * planet as f32 / planets) * radius, PLANETS[planet % PLANETS.len()]);
            let moves = Motion { hub: -out, ..turning };
            Ground {
                at: at + out,
                size: PLANET,
                look,
                round: true,
                through: true,
                moves,
                name,
                ..Ground::USUAL
            }
            .place(course);
        }
    }
}

item! {
    /// An upright wheel of four rings, 6 from its middle, which turns by an eighth on each beat. Wick
    /// swings through it, to the north.
    Hoop { at: Vec3 = Vec3::ZERO }
}

impl Item for Hoop {
    fn place(&self, course: &mut Course) {
        const RADIUS: f32 = 6.0;
        let turning = stepping(8.0, Vec3::Z);
        Scenery {
            at: self.at + Vec3::Y * 0.55,
            look: rim,
            size: Vec3::splat(RADIUS),
            moves: turning,
            ..Scenery::USUAL
        }
        .place(course);
        for ring in 0..4 {
            let out = Quat::from_rotation_z(TAU * ring as f32 / 4.0) * Vec3::Y * RADIUS;
            Ring { at: self.at + out, moves: Motion { hub: -out, ..turning }, ..Ring::USUAL }.place(course);
            let index = course.world.rings.len() - 1;
            course.world.rings[index].floats = false;
        }
    }
}

item! {
    /// Swings 9 either side of `at`, along the bearing `toward`, and is level with `at` at each end. It
    /// is at the near end on every fourth beat, counted from `on`.
    Pendulum { at: Vec3 = Vec3::ZERO, toward: f32 = 0.0, on: f32 = 0.0, name: &'static str = "" }
}

impl Item for Pendulum {
    fn place(&self, course: &mut Course) {
        const SWAY: f32 = 32.0;
        let Self { at, toward: turn, on, name } = *self;
        let pivot = at - Vec3::Y * ROD * bearing(SWAY).y;
        let (seconds, axis) = (4.0 * BEAT_SECONDS, above(-bearing(turn).perp(), 0.0));
        let swinging = Motion { seconds, phase: -on / 4.0, axis, sway: SWAY, turning: true, ..Motion::USUAL };
        Scenery { at: pivot, look: stirrup, turn, moves: swinging, ..Scenery::USUAL }.place(course);
        let (at, moves) = (pivot - Vec3::Y * ROD, Motion { hub: Vec3::Y * ROD, turning: false, ..swinging });
        Ground { at, size: BOB, look: bob, round: true, through: true, moves, name, ..Ground::USUAL }
            .place(course);
    }
}

item! {
    /// Scenery: an upright gear, seen by someone who looks along the bearing `toward`.
    Cog { at: Vec3 = Vec3::ZERO, width: f32 = 16.0, toward: f32 = 0.0, clockwise: bool = false }
}

impl Item for Cog {
    fn place(&self, course: &mut Course) {
        let Self { at, width, toward: turn, clockwise } = *self;
        let axis = above(bearing(turn), 0.0) * -upright(clockwise).y;
        Scenery { at, look: cog, size: Vec3::splat(width), turn, moves: stepping(gear_steps(width), axis) }
            .place(course);
    }
}

item! {
    /// Scenery: a sun inside turning hoops of this radius.
    Armillary { at: Vec3 = Vec3::ZERO, radius: f32 = 8.0 }
}

impl Item for Armillary {
    fn place(&self, course: &mut Course) {
        let globe =
            Scenery { at: self.at, look: sun, size: Vec3::splat(0.36 * self.radius), ..Scenery::USUAL };
        globe.place(course);
        Scenery { look: gimbals, size: Vec3::splat(self.radius), moves: stepping(12.0, Vec3::Y), ..globe }
            .place(course);
    }
}
