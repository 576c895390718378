//! How lightning looks. With reduced motion there is no bolt and no glare, and only the floor's mark is drawn.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::grounds::rod_tip;
use super::lightning::{Strike, WARNING_TICKS};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Workshop, compass};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::color::{Color, hex};
use crate::engine::easing::progress;
use crate::engine::random::Random;

const GLARE: Color = hex(0xcfe6ff);
const FADE_TICKS: f32 = 20.0;

fn zigzag(moment: &mut Moment, [from, to]: [Vec3; 2], width: f32, seed: u32, ink: Ink) {
    const JOINTS: u32 = 7;
    let (mut random, mut last, view) = (Random::new(seed, 0), from, moment.stage.viewpoint);
    let across = |along: Vec3| along.cross(view.ahead).normalize_or(view.right);
    for joint in 1..=JOINTS {
        let stray = [-0.05, 0.05][joint as usize % 2] * random.range(0.3, 1.3) * f32::from(joint < JOINTS);
        let next =
            from.lerp(to, joint as f32 / JOINTS as f32) + across(to - from) * stray * from.distance(to);
        let reach = [(next - last) * 0.63, across(next - last) * -width];
        moment.stage.sprites.quad(Print::Scrap, last.midpoint(next), reach, ink);
        last = next;
    }
}

/// One flash that only fades, `age` ticks after it fell on `foot`.
pub fn bolt(moment: &mut Moment, foot: Vec3, height: f32, age: u32) {
    let bright = progress(FADE_TICKS, 4.0, age as f32);
    if bright > 0.0 && !moment.calm {
        let ends = [foot + Vec3::Y * height, foot];
        zigzag(moment, ends, 0.016 * height, moment.world.tick - age, Ink::Light(GLARE.alpha(bright)));
        moment.stage.sprites.glow(foot + Vec3::Y * 0.1 * height, 0.4 * height, GLARE.alpha(0.6 * bright));
    }
}

pub struct StrikeFigure;

impl Figure for StrikeFigure {
    type Of = Strike;

    fn new(_: &Strike, _: &mut Workshop) -> Self {
        Self
    }

    fn draw(&mut self, strike: &Strike, moment: &mut Moment) {
        let Some(age) = strike.age else { return };
        let (at, reach, due) =
            (strike.target, strike.rod.reach, progress(0.0, WARNING_TICKS as f32, age as f32));
        let tip = if strike.range.is_some() { at } else { at + rod_tip(reach) };
        let sprites = &mut moment.stage.sprites;
        sprites.mark(Print::Ring, at, Vec2::Y * reach * 1.06, Ink::Paint(CORAL));
        sprites.mark(Print::Blot, at, Vec2::Y * reach * 1.25 * due, Ink::Paint(CORAL.alpha(0.4 + 0.4 * due)));
        sprites.facing(Print::Spark, tip, 1.5 * due, age as f32 * 0.05, Ink::Paint(CORAL));
        let Some(since) = age.checked_sub(WARNING_TICKS) else { return };
        for arc in 0..7 {
            let rim = at + compass(TAU * arc as f32 / 7.0 + since as f32 * 0.015) * reach + Vec3::Y * 0.5;
            zigzag(moment, [at + Vec3::Y * 1.6, rim], 0.16, arc, Ink::Paint(CREAM));
        }
        bolt(moment, tip, 26.0, since);
    }
}
