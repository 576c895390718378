//! How Wick moves: the gait, the key, and the flame that is the face.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::boons;
use super::wick_model::{self as model, *};
use crate::cloverloft::scene::palette::{BUTTER, CREAM, Coat, FLAME, INK, SAFFRON};
use crate::cloverloft::scene::placing::{about, between, facing, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Pose, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Prop, Workshop};
use crate::engine::easing::{follow, lerp, overshoot, progress};

pub const HEIGHT: f32 = 3.4;
const HIP_HEIGHT: f32 = 0.74;
const STRIDES_PER_SECOND: f32 = 2.9;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Busy,
    /// Looks about, and waves.
    Waiting,
    Triumphant,
    WoundDown,
}

/// What Wick is doing in this frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Doing {
    pub feet: Vec3,
    /// The height of the ground straight below.
    pub floor: f32,
    pub facing: Vec2,
    /// 1 at a full walk.
    pub pace: f32,
    pub dashing: bool,
    pub hasty: bool,
    pub shielded: bool,
    /// From 1 just after a hit, down to 0.
    pub hurt: f32,
    /// How far the spring is wound, from 0 to 1.
    pub spring: f32,
    pub mood: Mood,
}

pub struct Wick {
    prop: Prop,
    umbrella: Prop,
    pub doing: Doing,
    /// How far forward Wick has swung, in radians, while hanging by the pole.
    pub swing: Option<f32>,
    hang: f32,
    tilt: f32,
    heading: Vec2,
    /// In turns of the walk's cycle.
    stride: f32,
    // Each of these eases toward what `doing` asks for.
    pace: f32,
    bank: f32,
    aloft: f32,
    dash: f32,
    slump: f32,
    cheer: f32,
    wave: f32,
    shelter: f32,
    spring: f32,
    key_angle: f32,
    /// The legs' bounce: how far they are squashed, and how fast.
    squash: [f32; 2],
    flare: f32,
}

impl Wick {
    pub fn new(workshop: &mut Workshop, coat: Coat) -> Self {
        Self {
            prop: workshop.sketch(Distance::Near, Finish::Enamel, move |mesh| model::model(mesh, coat)),
            umbrella: workshop.sketch(Distance::Near, Finish::Enamel, boons::umbrella),
            doing: Doing::default(),
            swing: None,
            hang: 0.0,
            tilt: 0.0,
            heading: Vec2::Y,
            stride: 0.0,
            pace: 0.0,
            bank: 0.0,
            aloft: 0.0,
            dash: 0.0,
            slump: 0.0,
            cheer: 0.0,
            wave: 0.0,
            shelter: 0.0,
            spring: 1.0,
            key_angle: 0.0,
            squash: [0.0; 2],
            flare: 0.0,
        }
    }

    /// Squashes the legs, or with a negative `push` stretches them.
    pub fn bounce(&mut self, push: f32) {
        self.squash[1] += push;
    }

    pub fn flare(&mut self) {
        self.flare = 1.0;
    }

    /// How strongly the flame burns. It is 1 at rest.
    pub fn brightness(&self) -> f32 {
        (1.0 + 0.5 * self.flare - 0.5 * self.doing.hurt) * (1.0 - 0.7 * self.slump)
    }

    /// Returns whether a foot has just come down.
    pub fn advance(&mut self, seconds: f32, time: f32, doing: Doing) -> bool {
        self.doing = doing;
        let ease =
            |value: &mut f32, goal: f32, haste: f32| *value = lerp(*value, goal, follow(haste, seconds));
        let turn = self.heading.angle_to(doing.facing);
        self.heading = Vec2::from_angle(turn * follow(15.0, seconds)).rotate(self.heading).normalize();
        let in_air = doing.feet.y > doing.floor + 0.01;
        ease(&mut self.pace, doing.pace.min(1.4), 14.0);
        ease(&mut self.bank, (turn * doing.pace).clamp(-0.5, 0.5), 9.0);
        ease(&mut self.aloft, f32::from(in_air), 18.0);
        ease(&mut self.dash, f32::from(doing.dashing), 14.0);
        ease(&mut self.slump, f32::from(doing.mood == Mood::WoundDown), 2.2);
        ease(&mut self.cheer, f32::from(doing.mood == Mood::Triumphant), 5.0);
        ease(&mut self.wave, f32::from(doing.mood == Mood::Waiting && time % 6.0 < 2.2), 7.0);
        ease(&mut self.shelter, f32::from(doing.shielded), 9.0);
        ease(&mut self.flare, 0.0, 3.0);
        ease(&mut self.hang, f32::from(self.swing.is_some()), 24.0);
        ease(&mut self.tilt, self.swing.unwrap_or(0.0), if self.swing.is_some() { 45.0 } else { 6.0 });
        // The key whirls one way as the spring is spent, and ratchets back as it rewinds.
        let wound = self.spring;
        ease(&mut self.spring, doing.spring, 12.0);
        let idling =
            (0.9 + 3.0 * self.pace + 12.0 * f32::from(doing.hasty)) * self.spring * (1.0 - self.slump);
        self.key_angle = (self.key_angle + seconds * idling + (wound - self.spring) * 40.0) % TAU;
        for _ in 0..4 {
            let ([squash, speed], step) = (&mut self.squash, seconds / 4.0);
            *speed -= (*squash * 260.0 + *speed * 13.0) * step;
            *squash += *speed * step;
        }
        let steps_before = (2.0 * self.stride) as u32;
        self.stride += seconds * STRIDES_PER_SECOND * self.pace.sqrt() * f32::from(!in_air);
        let stepped = (2.0 * self.stride) as u32 > steps_before;
        self.stride = self.stride.fract();
        stepped && doing.pace > 0.3
    }

    /// As the camera is `drawn_back`, from 0 to 1, Wick grows a little and gains a pointer, so as not to be lost.
    pub fn draw(&self, stage: &mut Stage, drawn_back: f32, calm: bool) {
        let (time, Doing { feet, floor, hurt, .. }) = (stage.time, self.doing);
        let size = lerp(1.06, 0.95 + stage.viewpoint.spread.y, drawn_back);
        let hop = self.cheer * 0.9 * (time * 5.0).sin().abs();
        let place =
            placed(feet + Vec3::Y * hop, facing(self.heading) * Quat::from_rotation_x(-self.tilt), size);
        let flash = if calm { 0.0 } else { (hurt * 2.5 - 2.05).max(0.0) };
        let look = Look { flash, lit: 1.0 - 0.75 * self.slump, ..Look::LIT };
        let body = self.body(time);
        if let Some(mut pose) = stage.show(self.prop, place, look) {
            self.pose_legs(&mut pose, body);
            self.pose_body(&mut pose, body, time);
        }
        if self.shelter > 0.02 {
            let spin = Quat::from_rotation_z(-0.16) * Quat::from_rotation_y(time * 2.0);
            let held = placed(vec3(0.35, 2.3, 0.0), spin, 1.25 * overshoot(self.shelter));
            stage.show(self.umbrella, place * body * held, Look::LIT);
        }
        stage.shadow(vec3(feet.x, floor, feet.z), 1.25, feet.y + hop - floor);
        let (pointer, shown) = (feet + Vec3::Y * (HEIGHT * size + 1.6), progress(0.35, 0.45, drawn_back));
        for (radius, color) in [(1.25, INK), (0.92, SAFFRON.mix(CREAM, stage.night))] {
            stage.sprites.facing(Print::Chevron, pointer, radius * shown, PI, Ink::Paint(color));
        }
        let face = (place * body).transform_point3(FACE);
        let halo = (0.08 + 0.2 * stage.night) * self.brightness() + 0.4 * self.flare;
        let before_glass = face + (stage.viewpoint.eye - face).normalize() * 0.8;
        stage.sprites.glow(
            before_glass,
            1.25 + 0.7 * stage.night + self.flare,
            FLAME.mix(BUTTER, 0.4).alpha(halo),
        );
    }

    fn body(&self, time: f32) -> Affine3A {
        let (swing, walking) = (self.stride * TAU, self.pace.min(1.0) * (1.0 - self.aloft));
        let bob = 0.15 * walking * swing.sin().abs() + 0.025 * (time * 2.6).sin();
        let hips = HIP_HEIGHT + bob - 0.7 * self.squash[0] + 0.12 * self.aloft
            - 0.16 * self.dash
            - 0.62 * self.slump;
        let lean = 0.16 * self.pace + 0.3 * self.dash - 0.5 * self.doing.hurt.powi(3) - 0.12 * self.slump;
        let turn = Quat::from_rotation_x(lean)
            * Quat::from_rotation_z(0.5 * self.bank + 0.07 * walking * swing.sin() + 0.12 * self.slump)
            * Quat::from_rotation_y(0.14 * walking * swing.cos());
        Affine3A::from_scale_rotation_translation(
            stretched(1.0 - 0.35 * self.squash[0]),
            turn,
            Vec3::Y * hips.max(0.1),
        )
    }

    fn pose_legs(&self, pose: &mut Pose, body: Affine3A) {
        for (leg, side) in [-1.0, 1.0].into_iter().enumerate() {
            let swing = Vec2::from_angle(self.stride * TAU + PI * leg as f32) * self.pace.min(1.2);
            let walking = vec3(0.3 * side, 0.34 * swing.y.max(0.0), -0.55 * swing.x);
            let leaping = vec3(0.36 * side, 0.05 + 0.1 * side, -0.12 + 0.4 * side);
            let foot = walking.lerp(leaping, self.aloft).lerp(vec3(0.5 * side, 0.1, 1.05), self.slump);
            let toe =
                Quat::from_rotation_y(0.2 * side) * Quat::from_rotation_x(-0.8 * foot.z - 0.4 * self.slump);
            let boot = placed(foot, toe, 1.0);
            let hip = body.transform_point3(vec3(0.27 * side, 0.04, 0.0));
            pose.bend(BOOTS[leg], boot);
            pose.bend(LEGS[leg], between(boot.transform_point3(Vec3::Y * 0.28), hip));
        }
    }

    fn pose_body(&self, pose: &mut Pose, body: Affine3A, time: f32) {
        let (swing, hurt) = ((self.stride * TAU).cos() * self.pace.min(1.0), self.doing.hurt);
        let turned = |pivot, turn| body * about(pivot, turn, Vec3::ONE);
        pose.bend(BODY, body);
        // A spent key shrinks into the back, so the spring can be read without the meter.
        let key_size = Vec3::splat(lerp(0.55, 1.0, self.spring));
        pose.bend(KEY, body * about(KEYHOLE, Quat::from_rotation_z(self.key_angle), key_size));
        let raised = self.wave.max(self.cheer).max(self.shelter);
        let lift = 0.9 * self.aloft + raised * (1.75 + 0.35 * (time * 10.0).sin() * (1.0 - self.shelter));
        let free_arm = Quat::from_rotation_z(lift.min(2.1)) * Quat::from_rotation_x(0.9 * swing + self.dash);
        pose.bend(FREE_ARM, turned(SHOULDERS[1], free_arm));
        let pole =
            -0.12 * swing - 0.5 * self.dash + 0.7 * self.cheer - 0.6 * self.slump + 0.5 * self.squash[0];
        let pole =
            Quat::from_rotation_z(-0.42 * self.hang) * Quat::from_rotation_x(lerp(pole, 0.5, self.hang));
        pose.bend(POLE_ARM, turned(SHOULDERS[0], pole));

        let glance = 0.3 * (time * 0.8).sin() * (1.0 - self.pace).max(0.0) * (1.0 - self.slump);
        let nod = 0.42 * self.slump - 0.12 * self.pace - 0.15 * self.cheer + 0.5 * self.squash[0];
        let head =
            turned(NECK, Quat::from_rotation_x(nod) * Quat::from_rotation_z(0.3 * glance + 0.1 * self.wave));
        pose.bend(HEAD, head);
        let flicker = (time * 11.0).sin() * (time * 7.3).sin() * (0.06 + 0.2 * hurt);
        let bend = Quat::from_rotation_x(0.2 * self.pace)
            * Quat::from_rotation_z(flicker - 0.4 * self.bank)
            * Quat::from_rotation_y(glance - self.bank);
        let size = lerp(1.0, self.brightness(), 0.55);
        let flame = head * about(FLAME_FOOT, bend, stretched(1.0 + flicker) * size);
        pose.bend(FLAME_JOINT, flame);
        let is_shut = time % 3.7 < 0.11 || hurt > 0.5 || self.slump > 0.6;
        pose.bend(EYES, flame * about(FACE, Quat::IDENTITY, vec3(1.0, if is_shut { 0.2 } else { 1.0 }, 1.0)));
    }
}
