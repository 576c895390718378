//! The clovers in their shafts of light, and the pickup.

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::models::{BOON_COLORS, Model, joint};
use super::sprites::{Ink, Shape};
use super::stage::Stage;
use crate::cloverloft::rules::{Event, Run};
use crate::cloverloft::tuning::{BOON_LIFE_TICKS, CLOVER_REACH};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::{ease_out, overshoot, progress};

pub const GOLD: Color = hex(0xffe27a);
const HOVER: f32 = 2.0;
const TAKEN_SECONDS: f32 = 0.45;

#[derive(Debug, Default)]
pub struct Prizes {
    batch_age: f32,
    /// The last clover to be taken, and the seconds since.
    taken: Option<(Vec2, f32)>,
}

impl Prizes {
    pub fn react(&mut self, event: Event) {
        match event {
            Event::Clover { at, .. } => self.taken = Some((at, 0.0)),
            Event::LevelUp(_) | Event::Quickened => self.batch_age = 0.0,
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.batch_age += seconds;
        self.taken = self.taken.map(|(at, age)| (at, age + seconds)).filter(|&(_, age)| age < TAKEN_SECONDS);
    }

    pub fn draw(&self, stage: &mut Stage, run: &Run) {
        let grown = progress(0.0, 0.6, self.batch_age);
        for &at in &run.clovers {
            let time = stage.time + at.x;
            // A far clover is drawn larger, so that it can be seen across the island.
            let far = progress(20.0, 80.0, at.distance(run.player.at));
            draw_clover(
                stage,
                at,
                HOVER + far + 0.2 * (time * 2.0).sin(),
                time * 1.8,
                overshoot(grown) * (1.0 + 0.8 * far),
            );
            draw_beacon(stage, at, GOLD.alpha(grown), 1.5 + 1.2 * far, 22.0 * ease_out(grown));
            stage.mark(
                Shape::Ring,
                at,
                CLOVER_REACH * (0.92 + 0.05 * (time * 3.0).sin()),
                Ink::Light(GOLD.alpha(0.55)),
            );
            for mote in 0..5 {
                let rise = (time * 0.35 + mote as f32 * 0.2).fract();
                let place =
                    stage.above(at, rise * 6.0) + super::mesh::compass(mote as f32 * 2.4 + time) * 1.4;
                stage.sprites.facing(
                    Shape::Star,
                    place,
                    0.3,
                    0.0,
                    Ink::Light(WHITE.alpha(4.0 * rise * (1.0 - rise))),
                );
            }
        }
        if let Some((at, age)) = self.taken {
            let gone = age / TAKEN_SECONDS;
            draw_clover(
                stage,
                at.lerp(run.player.at, ease_out(gone)),
                HOVER + 2.5 * ease_out(gone),
                gone * 14.0,
                1.0 - gone * gone,
            );
        }
        if let Some(pickup) = run.pickup {
            let left = run.boon_ticks_left as f32;
            let size =
                overshoot(progress(0.0, 30.0, BOON_LIFE_TICKS as f32 - left)) * progress(0.0, 90.0, left);
            let bob = Vec3::new(1.0, 1.0 + 0.08 * (stage.time * 5.0).sin(), 1.0) * size.max(0.01);
            let body = stage.standing(pickup.at, 0.0, Quat::from_rotation_y(stage.time), bob);
            let model =
                [Model::HealthMushroom, Model::HasteMushroom, Model::ShieldMushroom][pickup.boon as usize];
            stage.skeletons.add(model, WHITE.alpha(0.0)).set(joint::BODY, body);
            stage.shadow(pickup.at, 1.3 * size, 0.0);
            draw_beacon(stage, pickup.at, BOON_COLORS[pickup.boon as usize].alpha(size.min(1.0)), 1.2, 7.0);
        }
    }
}

fn draw_clover(stage: &mut Stage, at: Vec2, height: f32, spin: f32, size: f32) {
    let body = Affine3A::from_scale_rotation_translation(
        Vec3::splat(size.max(0.01)),
        Quat::from_rotation_y(spin),
        stage.above(at, height),
    );
    stage.skeletons.add(Model::Clover, WHITE.alpha(0.0)).set(joint::BODY, body);
    stage.shadow(at, size, height);
}

fn draw_beacon(stage: &mut Stage, at: Vec2, color: Color, width: f32, height: f32) {
    // It stands behind what it marks, so as not to wash it out.
    let behind = (stage.above(at, 0.0) - stage.viewpoint.eye).with_y(0.0).normalize_or_zero() * 1.9;
    let (middle, right) = (stage.above(at, height / 2.0 - 0.3) + behind, stage.viewpoint.right);
    stage.sprites.quad(
        Shape::Shaft,
        middle,
        [right * width * 1.2, Vec3::Y * height / 2.0],
        Ink::Paint(color.alpha(0.5)),
    );
    stage.sprites.quad(
        Shape::Shaft,
        middle,
        [right * width * 0.7, Vec3::Y * height / 2.0],
        Ink::Light(color.alpha(0.6)),
    );
    stage.mark(Shape::Glow, at, 3.6, Ink::Light(color.alpha(0.6)));
}
