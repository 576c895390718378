//! Brings the spools and bells to life.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, vec3};

use super::hero::{heading_of, turn_between};
use super::models::{Model, SIDES, joint};
use super::skeletons::{about, between};
use super::sprites::{Ink, Shape};
use super::stage::Stage;
use crate::cloverloft::levels::{MAX_BELLS, MAX_SPOOLS};
use crate::cloverloft::rules::{Bell, Flight, Phase, Run};
use crate::cloverloft::tuning::{BELL_DIVE_SPEED, BELL_DIVE_TICKS, BELL_REACH, BELL_WARN_TICKS};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::{ease_out, follow, lerp, progress};

const DANGER: Color = hex(0xff3b2f);
/// The rules let spools stand on the hero, so they are drawn this far off: in play, and after a loss.
const STAND_OFF: [f32; 2] = [2.3, 8.5];

#[derive(Debug, Clone, Copy, Default)]
struct Motion {
    heading: f32,
    stride: f32,
    /// Which side of the hero a spool is on. It is slow to change, because one on top of her darts about.
    side: Vec2,
    /// A spool's daze, from 0 to 1, or a bell's height.
    level: f32,
    age: f32,
}

#[derive(Debug, Default)]
pub struct Swarm {
    spools: [Motion; MAX_SPOOLS],
    bells: [Motion; MAX_BELLS],
    stand_off: f32,
}

impl Motion {
    fn advance(&mut self, seconds: f32, way: Vec2, level: f32) {
        let ease = if self.age == 0.0 { 1.0 } else { follow(9.0, seconds) };
        self.heading += turn_between(self.heading, heading_of(way)) * ease;
        self.level = lerp(self.level, level, ease);
        self.age += seconds;
    }

    fn size(&self) -> Vec3 {
        Vec3::splat(ease_out(progress(0.0, 0.5, self.age)).max(0.01))
    }
}

impl Swarm {
    pub fn advance(&mut self, seconds: f32, run: &Run, moving: bool) {
        // Under a jump they are drawn where they are, so that a landing can be aimed.
        let wanted = STAND_OFF[usize::from(run.phase == Phase::Lost)]
            * f32::from(run.player.air_ticks == 0 || !moving);
        let backing = !moving && wanted - self.stand_off > 0.5;
        self.stand_off = lerp(self.stand_off, wanted, follow(if moving { 10.0 } else { 2.0 }, seconds));
        for (spool, motion) in run.spools.iter().zip(&mut self.spools) {
            let (stunned, offset) = (spool.stunned_ticks > 0, spool.at - run.player.at);
            motion.side = (motion.side + offset * offset.length() * 3.0 * seconds).normalize_or(Vec2::X);
            let is_walking = !stunned && offset.length() > 1.5 * self.stand_off;
            let way = spool.velocity * 20.0 * f32::from(is_walking) - motion.side;
            motion.advance(seconds, way, f32::from(stunned));
            motion.stride += seconds
                * if (moving || backing) && !stunned { 5.0 + 110.0 * spool.velocity.length() } else { 0.0 };
        }
        for (bell, motion) in run.bells.iter().zip(&mut self.bells) {
            motion.advance(seconds, bell.aim, [3.1, 3.8, 0.9, 5.2][bell.flight as usize]);
        }
    }

    /// `lag` is how many ticks before the present to draw them at.
    pub fn draw(&self, stage: &mut Stage, run: &Run, lag: f32) {
        for (spool, motion) in run.spools.iter().zip(&self.spools) {
            let (offset, ring) = (spool.at - spool.velocity * lag - run.player.at, self.stand_off);
            let nearness = progress(2.0 * ring + 0.01, ring, offset.length());
            let at = run.player.at + offset.lerp(motion.side * offset.length().max(ring), nearness);
            if stage.sees(at, 3.0) {
                draw_spool(stage, at, motion);
            }
        }
        for (bell, motion) in run.bells.iter().zip(&self.bells) {
            draw_dive_line(stage, bell);
            if stage.sees(bell.at, 6.0) {
                draw_bell(stage, bell, motion, lag);
            }
        }
    }
}

fn draw_spool(stage: &mut Stage, at: Vec2, motion: &Motion) {
    let (daze, time) = (motion.level, stage.time);
    let base = stage.standing(at, 0.0, Quat::from_rotation_y(motion.heading), motion.size());
    let body_height = lerp(0.85 + 0.04 * (motion.stride * 2.0).sin(), 0.35, daze);
    let body = base
        * Affine3A::from_scale_rotation_translation(
            vec3(1.0, 1.0 - 0.3 * daze, 1.0),
            Quat::from_rotation_z(0.2 * daze * (time * 6.0).sin()),
            Vec3::Y * body_height,
        );
    let mut skeleton = stage.skeletons.add(Model::Spool, hex(0x9a94b8).alpha(0.55 * daze));
    skeleton.set(joint::BODY, body);
    skeleton.set(
        joint::ABDOMEN,
        body * about(Vec3::ZERO, Quat::from_rotation_y(0.1 * motion.stride.sin()), Vec3::ONE),
    );
    for leg in 0..8 {
        let (across, along) = (0.5 + 0.68 * (leg / 2) as f32).sin_cos();
        let out = vec3(SIDES[leg % 2] * across, 0.0, along);
        let (swing, raise) = (motion.stride + PI * (leg % 2 + leg / 2) as f32).sin_cos();
        let hip = out * 0.35 + vec3(0.0, body_height, 0.2);
        let foot =
            out * (1.75 + 0.4 * daze) + vec3(0.0, 0.35 * raise.max(0.0) * (1.0 - daze), 0.15 + 0.36 * swing);
        let knee = hip.lerp(foot, 0.55) + Vec3::Y * lerp(1.05, 0.3, daze);
        skeleton.set(joint::SPOOL_LEGS + 2 * leg, base * between(hip, knee));
        skeleton.set(joint::SPOOL_LEGS + 2 * leg + 1, base * between(knee, foot));
    }
    stage.shadow(at, 1.8, 0.4);
    let glint = DANGER.alpha((0.35 + 0.55 * stage.night) * (1.0 - daze));
    stage.sprites.facing(
        Shape::Glow,
        body.transform_point3(vec3(0.0, 0.2, 0.75)),
        1.0,
        0.0,
        Ink::Light(glint),
    );
    for star in (0..3).filter(|_| daze > 0.05) {
        let orbit = super::mesh::compass(time * 4.0 + star as f32 * TAU / 3.0) * 0.8;
        stage.sprites.facing(
            Shape::Star,
            stage.above(at, 1.6) + orbit,
            0.4,
            time,
            Ink::Paint(hex(0xffe866).alpha(daze)),
        );
    }
}

fn draw_bell(stage: &mut Stage, bell: &Bell, motion: &Motion, lag: f32) {
    let (at, time) = (bell.at - bell.velocity * lag, motion.age);
    let anger = if bell.flight == Flight::Warning {
        1.0 - bell.ticks_left as f32 / BELL_WARN_TICKS as f32
    } else {
        0.0
    };
    let pitch = 0.6 * anger + if bell.flight == Flight::Diving { 0.25 } else { -0.15 };
    let turn = Quat::from_euler(
        EulerRot::YXZ,
        motion.heading,
        pitch,
        0.12 * (time * 3.0).sin() + 0.15 * anger * (time * 40.0).sin(),
    );
    // Bells fly as high as the camera does, and one that passed it would fill the picture.
    let room = progress(3.0, 7.0, stage.above(at, motion.level).distance(stage.viewpoint.eye)).max(0.01);
    let body = stage.standing(at, motion.level + 0.15 * (time * 5.0).sin(), turn, motion.size() * room);
    stage.skeletons.add(Model::Bell, DANGER.alpha(0.45 * anger)).set(joint::BODY, body);
    stage.shadow(at, 1.4, motion.level);
    for (side, beat) in SIDES.into_iter().flat_map(|side| [0.0, 2.1, 4.2].map(|beat| (side, beat))) {
        let span = vec3(side * 0.8, 0.7 + 0.5 * (time * 63.0 + beat).sin(), -0.25).normalize() * 0.8;
        let axes = [vec3(side * 0.25, -0.25, 0.6), span].map(|axis| body.transform_vector3(axis));
        stage.sprites.quad(
            Shape::Leaf,
            body.transform_point3(vec3(0.0, 0.45, 0.2) + span),
            axes,
            Ink::Paint(WHITE.alpha(0.36)),
        );
    }
}

/// Arrows on the ground, as wide as the sting reaches. They fill as the warning runs out.
fn draw_dive_line(stage: &mut Stage, bell: &Bell) {
    const ARROWS: u32 = 9;
    let (flown_ticks, filled) = match bell.flight {
        Flight::Warning => (0, 1.0 - bell.ticks_left as f32 / BELL_WARN_TICKS as f32),
        Flight::Diving => (BELL_DIVE_TICKS - bell.ticks_left, 1.0),
        Flight::Drifting | Flight::Resting => return,
    };
    for arrow in 1..=ARROWS {
        let along = arrow as f32 / ARROWS as f32;
        let ticks_ahead = along * BELL_DIVE_TICKS as f32 - flown_ticks as f32;
        let at = bell.at + bell.aim * BELL_DIVE_SPEED * ticks_ahead;
        let color = if along <= filled { DANGER } else { hex(0xfff1b8) };
        let ink =
            Ink::Paint(color.alpha(0.9 * progress(0.0, 0.12, filled) * progress(0.0, 2.0, ticks_ahead)));
        stage.sprites.mark(Shape::Chevron, &stage.terrain, at, bell.aim * BELL_REACH, ink);
    }
}
