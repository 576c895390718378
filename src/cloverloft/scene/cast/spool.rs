//! A spool of coral thread that stalks on four needles. Stunned, it tips over and unwinds.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{above, between, facing, placed};
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::engine::easing::{follow, lerp, overshoot};

const BODY: usize = 0;
const FIRST_LEG: usize = 1;
const LEGS: [Vec2; 4] = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
const RADIUS: f32 = 0.72;
pub const BODY_HEIGHT: f32 = 1.42;
const STRIDE: f32 = 1.7;
const ARRIVAL_SECONDS: f32 = 0.5;

fn model(mesh: &mut Mesh) {
    mesh.glossy(WALNUT).turned(14, &[(0.66, -0.66), (RADIUS, -0.56), (0.46, -0.44)]);
    mesh.turned(14, &[(0.46, 0.44), (RADIUS, 0.56), (0.66, 0.68)]);
    mesh.matte(MAPLE).turned(14, &[(0.66, 0.68), (0.42, 0.7)]);
    mesh.matte(CORAL).glowing(0.3).turned(14, &[(0.42, 0.7), (0.0, 0.7)]);
    mesh.matte(INK).stud(8, Vec3::Y * 0.7, Vec3::Y, 0.16);
    let wound = [(0.48, -0.46), (0.56, 0.0), (0.48, 0.46)];
    mesh.matte(CORAL).glowing(0.4).printed(Print::Thread, 1.0, 1.75).turned(14, &wound);
    let tail = |along: f32| {
        vec3(0.3 * (along * 5.0).sin(), -0.1 + 0.9 * along * along - 0.5 * along, -0.5 - 0.8 * along)
    };
    mesh.matte(CORAL).glowing(0.4).wire([3, 6], 0.035, Vec3::Y, &tail);
    mesh.pointing(vec3(0.0, 0.02, 0.52), Vec3::Z, &mut |mesh| {
        mesh.glossy(CREAM).glowing(0.4).turned(12, &[(0.36, -0.06), (0.35, 0.12), (0.0, 0.12)]);
        mesh.glossy(INK).stud(10, Vec3::Y * 0.125, Vec3::Y, 0.2);
        for hole in LEGS {
            mesh.matte(CREAM).glowing(0.6).stud(4, above(hole * 0.062, 0.185), Vec3::Y, 0.036);
        }
    });
    // A pin for an eyebrow.
    mesh.glossy(INK).rod(3, vec3(-0.42, 0.41, 0.62), vec3(0.4, 0.23, 0.7), 0.06);
    for leg in 0..LEGS.len() {
        mesh.joint(FIRST_LEG + leg).glossy(STEEL.darker(0.25)).turned(4, &[(0.0, 0.0), (0.1, 1.0)]);
    }
}

fn loose_thread(mesh: &mut Mesh) {
    let path = |along: f32| {
        let curl = Vec2::from_angle(along * 2.5 * TAU) * 0.5 * along;
        vec3(curl.x - 2.0 * along, 0.08, curl.y + 0.6 * (along * 4.0).sin())
    };
    mesh.matte(CORAL).glowing(0.3).wire([3, 30], 0.06, Vec3::Y, &path);
}

pub struct Spool {
    prop: Prop,
    thread: Prop,
    feet: Vec3,
    heading: Vec2,
    stride: f32,
    pace: f32,
    tipped: f32,
    unwound: f32,
    /// From 0 when it is far off, to 1 when it is about to strike.
    menace: f32,
    age: f32,
}

impl Spool {
    pub fn make(workshop: &mut Workshop, count: usize) -> Vec<Self> {
        let first = workshop.sketch(Distance::Near, Finish::Enamel, model);
        let props = workshop.several(count, first);
        let threads = workshop.make_many(count, Finish::Matte, &loose_thread);
        let spool = |(prop, thread)| Self {
            prop,
            thread,
            feet: Vec3::ZERO,
            heading: Vec2::Y,
            stride: 0.0,
            pace: 0.0,
            tipped: 0.0,
            unwound: 0.0,
            menace: 0.0,
            age: 0.0,
        };
        props.into_iter().zip(threads).map(spool).collect()
    }

    /// It will spring up afresh wherever it is next put.
    pub fn reset(&mut self) {
        (self.age, self.tipped, self.unwound) = (0.0, 0.0, 0.0);
    }

    pub fn advance(&mut self, seconds: f32, feet: Vec3, quarry: Vec3, stunned: bool) {
        let moved = if self.age > 0.0 { feet.distance(self.feet) } else { 0.0 };
        (self.feet, self.age) = (feet, self.age + seconds);
        self.stride = (self.stride + moved / STRIDE).fract();
        self.pace = lerp(self.pace, f32::from(moved > 0.3 * seconds), follow(10.0, seconds));
        self.tipped = lerp(self.tipped, f32::from(stunned), follow(11.0, seconds));
        self.unwound =
            lerp(self.unwound, f32::from(stunned), follow(if stunned { 2.5 } else { 12.0 }, seconds));
        self.menace = lerp(self.menace, f32::from(feet.distance(quarry) < 4.0), follow(8.0, seconds));
        if let Some(way) = (quarry - feet).xz().try_normalize().filter(|_| !stunned) {
            self.heading = self.heading.lerp(way, follow(9.0, seconds)).normalize_or(way);
        }
    }

    /// `index` sets it out of step with the others.
    pub fn draw(&self, stage: &mut Stage, index: usize) {
        let size = overshoot((self.age / ARRIVAL_SECONDS).min(1.0)).max(0.01);
        let (place, phase) =
            (placed(self.feet, facing(self.heading), size), (self.stride + index as f32 * 0.37) * TAU);
        let rock = self.pace * (1.0 - self.tipped);
        let turn = Quat::from_rotation_z(0.1 * rock * phase.sin() + FRAC_PI_2 * self.tipped)
            * Quat::from_rotation_x((0.26 * self.menace - 0.12) * (1.0 - self.tipped))
            * Quat::from_rotation_y(TAU * self.unwound);
        let standing =
            BODY_HEIGHT + 0.09 * rock * (2.0 * phase).cos() + 0.03 * (stage.time * 4.0 + index as f32).sin();
        let body = Affine3A::from_rotation_translation(turn, Vec3::Y * lerp(standing, RADIUS, self.tipped));
        let look = Look { lit: 1.0 - self.tipped, cold: 0.35 * self.tipped, ..Look::LIT };
        let twitch = stage.time * 14.0;
        let Some(mut pose) = stage.show(self.prop, place, look) else { return };
        pose.bend(BODY, body);
        for (leg, corner) in LEGS.into_iter().enumerate() {
            let swing = Vec2::from_angle(phase + PI * leg as f32) * self.pace;
            let stepping = above(corner * 0.66 - Vec2::Y * 0.42 * swing.x, 0.42 * swing.y.max(0.0));
            let kicking =
                body.transform_point3(above(corner * (0.5 + 0.1 * (twitch + leg as f32).sin()), -1.4));
            let socket = body.transform_point3(above(corner * 0.33, -0.45));
            pose.bend(FIRST_LEG + leg, between(stepping.lerp(kicking, self.tipped), socket));
        }
        if self.unwound > 0.05 {
            stage.show(
                self.thread,
                place * Affine3A::from_scale(vec3(self.unwound, 1.0, self.unwound)),
                Look::LIT,
            );
        }
        stage.shadow(self.feet, 1.05 * size, 0.5);
    }
}
