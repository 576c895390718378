//! Brings the ladybird to life: steps, squash, trailing antennae, and wing cases that flick open.

use std::f32::consts::PI;

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, vec3};

use super::models::{self, Model, SIDES, joint};
use super::skeletons::about;
use super::sprites::{Ink, Shape};
use super::stage::Stage;
use crate::cloverloft::rules::{Phase, Player};
use crate::cloverloft::tuning::{IMMUNE_TICKS, WALK_SPEED};
use crate::engine::color::{WHITE, hex};
use crate::engine::easing::{follow, lerp, progress};

const SIZE: f32 = 1.08;

#[derive(Debug, Default)]
pub struct Hero {
    /// On the ground, between the last two ticks.
    pub at: Vec2,
    height: f32,
    heading: f32,
    bank: f32,
    stride: f32,
    pace: f32,
    /// How far the wing cases are open, and how far the dash has lifted the body.
    open: f32,
    hover: f32,
    toppled: f32,
    /// How much of the immunity after a hit is left.
    hurt: f32,
    /// Springs, as a value and its speed. Above 0 the body is flattened, and the antennae lie back.
    squash: (f32, f32),
    trail: (f32, f32),
    time: f32,
}

fn spring((value, speed): &mut (f32, f32), target: f32, stiffness: f32, seconds: f32) {
    // In short steps, because a stiff spring blows up in a long one.
    let steps = (seconds * 120.0).ceil().max(1.0);
    for _ in 0..steps as u32 {
        *speed += ((target - *value) * stiffness - *speed * 11.0) * seconds / steps;
        *value += *speed * seconds / steps;
    }
}

/// The turn about y that points a model's z along a way on the ground.
pub fn heading_of(way: Vec2) -> f32 {
    way.x.atan2(way.y)
}

/// The shortest turn from one heading to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(2.0 * PI) - PI
}

impl Hero {
    pub fn bounce(&mut self, speed: f32) {
        self.squash.1 = speed;
    }

    /// With no `phase` this is the title. Out of play, the hero turns to face the camera.
    pub fn advance(
        &mut self,
        seconds: f32,
        player: &Player,
        (at, height): (Vec2, f32),
        phase: Option<Phase>,
        forward: Vec2,
    ) {
        self.time += seconds;
        let playing = phase == Some(Phase::Playing);
        let facing = if playing { player.facing } else { Vec2::from_angle(0.45).rotate(-forward) };
        let turn = turn_between(self.heading, heading_of(facing));
        self.heading += turn * if self.time == seconds { 1.0 } else { follow(14.0, seconds) };
        self.bank = lerp(self.bank, (-turn * (0.25 + self.hover)).clamp(-0.6, 0.6), follow(10.0, seconds));
        self.pace = lerp(
            self.pace,
            if playing { player.velocity.length() / WALK_SPEED } else { 0.0 },
            follow(14.0, seconds),
        );
        self.stride += self.pace.min(1.4) * 21.0 * seconds;
        let cheering = phase == Some(Phase::Won);
        self.height = match phase {
            Some(Phase::Playing) => height,
            Some(Phase::Won) => (self.time * 4.0).sin().abs() * 0.7,
            _ => self.height * (1.0 - follow(8.0, seconds)),
        };
        self.at = at;
        self.hurt = if playing { player.immune_ticks as f32 / IMMUNE_TICKS as f32 } else { 0.0 };
        let dashing = playing && player.is_dashing();
        self.open = lerp(
            self.open,
            if dashing || cheering { 1.0 } else { 0.4 * progress(0.0, 1.5, self.height) },
            follow(22.0, seconds),
        );
        self.hover = lerp(self.hover, f32::from(dashing), follow(12.0, seconds));
        self.toppled =
            if phase == Some(Phase::Lost) { lerp(self.toppled, 1.0, follow(5.0, seconds)) } else { 0.0 };
        spring(&mut self.squash, 0.015 * (self.time * 2.6).sin(), 240.0, seconds);
        spring(&mut self.trail, 0.5 * self.pace.min(2.0), 90.0, seconds);
    }

    pub fn draw(&self, stage: &mut Stage, player: &Player, calm: bool) {
        let lift = self.height + 0.65 * self.hover + 0.05 * self.pace.min(1.0) * self.stride.sin().abs();
        let turn = Quat::from_euler(
            EulerRot::YXZ,
            self.heading,
            0.18 * self.hover,
            self.bank + 0.04 * self.pace.min(1.0) * self.stride.cos(),
        );
        let scale = vec3(1.0 + self.squash.0, 1.0 - 1.3 * self.squash.0, 1.0 + self.squash.0) * SIZE;
        let body = stage.standing(self.at, lift, turn, scale)
            * about(Vec3::Y * 0.85, Quat::from_rotation_z(self.toppled * 2.9), Vec3::ONE);
        // One slow fade, and no blinking, shows the immunity after a hit.
        self.pose(stage, body, self.hurt * if calm { 0.35 } else { 0.75 });
        stage.shadow(self.at, 1.6, lift);
        for (side, beat) in SIDES.into_iter().flat_map(|side| [(side, 0.0), (side, 2.0)]) {
            let span = vec3(side, 0.3 + 0.35 * (self.time * 70.0 + beat).sin(), -0.45) * 0.95 * self.open;
            let axes = [Vec3::Z * 0.7, span].map(|axis| body.transform_vector3(axis));
            stage.sprites.quad(
                Shape::Leaf,
                body.transform_point3(vec3(0.0, 1.0, 0.1) + span),
                axes,
                Ink::Paint(hex(0xe8f6ff).alpha(0.5 * progress(0.4, 0.9, self.open))),
            );
        }
        let bubble = models::BOON_COLORS[2].alpha(0.85 * progress(0.0, 60.0, player.shield_ticks as f32));
        stage.sprites.facing(
            Shape::Bubble,
            body.transform_point3(Vec3::Y * 0.8),
            2.0,
            0.0,
            Ink::Light(bubble),
        );
    }

    fn pose(&self, stage: &mut Stage, body: Affine3A, hurt: f32) {
        let mut skeleton = stage.skeletons.add(Model::Ladybird, WHITE.alpha(hurt));
        let idle = 1.0 - self.pace.min(1.0);
        let glance = Quat::from_euler(
            EulerRot::YXZ,
            0.22 * idle * (self.time * 0.8).sin() - self.bank * 0.6,
            0.05 * (self.time * 1.9).sin(),
            0.0,
        );
        let head = body * about(models::NECK, glance, Vec3::ONE);
        let blink = if self.time % 3.4 > 3.28 || self.toppled > 0.5 { 0.15 } else { 1.0 };
        skeleton.set(joint::BODY, body);
        skeleton.set(joint::HEAD, head);
        skeleton.set(joint::EYES, head * about(models::EYE_LEVEL, Quat::IDENTITY, vec3(1.0, blink, 1.0)));
        for (index, side) in SIDES.into_iter().enumerate() {
            let flick = Quat::from_euler(
                EulerRot::YZX,
                -side * 0.55 * self.open,
                side * 0.6 * self.open,
                0.6 * self.open,
            );
            skeleton.set(joint::WING_CASES + index, body * about(models::SHELL_HINGE, flick, Vec3::ONE));
            let sway = Quat::from_euler(
                EulerRot::XZY,
                0.1 * (self.time * 3.0 + side).sin() - self.trail.0 + self.squash.0 * 2.0,
                -self.bank,
                0.0,
            );
            skeleton.set(joint::ANTENNAE + index, head * about(models::ANTENNA_BASE, sway, Vec3::ONE));
        }
        let effort = self.pace.min(1.0) * (1.0 - self.open) + self.toppled * 0.6;
        for leg in 0..6 {
            // Three legs move while the other three stand.
            let (swing, raise) =
                (self.stride + self.toppled * self.time * 7.0 + PI * (leg % 2 + leg / 2) as f32).sin_cos();
            let side = SIDES[leg % 2];
            let step = Quat::from_euler(
                EulerRot::YZX,
                -side * 0.6 * swing * effort,
                side * (0.45 * raise.max(0.0) * effort - 0.5 * self.open),
                0.0,
            );
            skeleton
                .set(joint::LADYBIRD_LEGS + leg, body * about(models::ladybird_hip(leg), step, Vec3::ONE));
        }
    }
}
