//! Puffs, sparks, rings and scraps of paper, which live a moment and touch nothing.

use glam::{Vec2, Vec3, vec3};

use super::palette::*;
use super::sprites::Ink;
use super::stage::Stage;
use super::workshop::compass;
use super::workshop::prints::Print;
use crate::engine::color::Color;
use crate::engine::easing::{ease_out, follow, lerp, progress};
use crate::engine::random::Random;

const MAX_MOTES: usize = 260;
const BREEZE_SCRAPS: u32 = 26;
/// The scraps on the breeze fill a box this wide about the hero, and wrap round it.
const BREEZE_WIDTH: f32 = 44.0;

/// A kind of mote, and how it flies.
#[derive(Debug, Clone, Copy)]
pub struct Kind {
    shape: Print,
    seconds: f32,
    /// At its birth and its end.
    sizes: [f32; 2],
    /// Outward and upward.
    speeds: [f32; 2],
    gravity: f32,
    spin: f32,
}

pub const DUST: Kind = Kind {
    shape: Print::Puff,
    seconds: 0.45,
    sizes: [0.2, 0.6],
    speeds: [4.0, 1.0],
    gravity: -1.0,
    spin: 1.0,
};
pub const STEAM: Kind = Kind { seconds: 0.6, sizes: [0.25, 0.75], speeds: [1.0, 1.5], ..DUST };
pub const FOOTFALL: Kind = Kind { seconds: 0.35, sizes: [0.1, 0.3], ..STEAM };
pub const SPARKS: Kind = Kind {
    shape: Print::Spark,
    seconds: 0.6,
    sizes: [0.55, 0.1],
    speeds: [11.0, 7.0],
    gravity: 9.0,
    spin: 3.0,
};
pub const TRAIL: Kind = Kind { seconds: 0.5, sizes: [0.6, 0.1], speeds: [1.2, 0.5], gravity: 2.0, ..SPARKS };
pub const CONFETTI: Kind = Kind {
    shape: Print::Scrap,
    seconds: 2.2,
    sizes: [0.24, 0.2],
    speeds: [10.0, 14.0],
    gravity: 7.0,
    spin: 7.0,
};
pub const FIREWORK: Kind =
    Kind { seconds: 1.8, sizes: [2.2, 0.8], speeds: [26.0, 22.0], gravity: 6.0, ..SPARKS };
pub const RIPPLE: Kind =
    Kind { shape: Print::Ring, seconds: 0.45, sizes: [0.6, 3.2], speeds: [0.0; 2], gravity: 0.0, spin: 0.0 };

#[derive(Debug, Clone, Copy)]
struct Mote {
    kind: Kind,
    color: Color,
    at: Vec3,
    velocity: Vec3,
    angle: f32,
    age: f32,
}

pub struct Effects {
    motes: Vec<Mote>,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self { motes: Vec::with_capacity(MAX_MOTES), random: Random::new(0, 0) }
    }
}

impl Effects {
    pub fn burst(&mut self, kind: Kind, count: usize, at: Vec3, colors: &[Color]) {
        for _ in 0..count.min(MAX_MOTES - self.motes.len()) {
            let (random, [outward, upward]) = (&mut self.random, kind.speeds);
            let velocity = compass(random.angle()) * outward * random.range(0.4, 1.0)
                + Vec3::Y * upward * random.range(-0.4, 1.0);
            self.motes.push(Mote {
                kind,
                color: random.pick(colors),
                at,
                velocity,
                angle: random.spread(0.6),
                age: 0.0,
            });
        }
    }

    /// Gives off motes at a steady rate, whatever the length of a frame.
    pub fn stream(&mut self, kind: Kind, expected: f32, at: Vec3, colors: &[Color]) {
        let count = (expected + self.random.unit()) as usize;
        self.burst(kind, count, at, colors);
    }

    /// Now and then, a firework over a place within `reach` of the middle.
    pub fn celebrate(&mut self, seconds: f32, reach: f32) {
        if self.random.unit() < 2.8 * seconds {
            let at = compass(self.random.angle()) * reach * self.random.range(0.5, 1.0)
                + Vec3::Y * self.random.range(14.0, 30.0);
            let color = self.random.pick(&[SAFFRON, FLAME, BUTTER]);
            self.burst(FIREWORK, 30, at, &[color, color.lighter(0.5)]);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.motes.retain_mut(|mote| {
            mote.velocity =
                mote.velocity * (1.0 - follow(3.0, seconds)) - Vec3::Y * mote.kind.gravity * seconds;
            mote.at += mote.velocity * seconds;
            mote.angle += mote.kind.spin.copysign(mote.angle) * seconds;
            mote.age += seconds;
            mote.age < mote.kind.seconds
        });
    }

    pub fn draw(&self, stage: &mut Stage, hero: Vec3) {
        for &Mote { kind, color, at, angle, age, .. } in &self.motes {
            let life = age / kind.seconds;
            let (size, ink) = (
                lerp(kind.sizes[0], kind.sizes[1], ease_out(life)),
                Ink::Paint(color.alpha(progress(1.0, 0.55, life))),
            );
            if kind.shape == Print::Ring {
                stage.sprites.mark(kind.shape, at, Vec2::Y * size, ink);
            } else {
                stage.sprites.facing(kind.shape, at, size, angle, ink);
            }
        }
        if stage.detail.trimmings {
            draw_breeze(stage, hero);
        }
    }
}

/// Scraps of paper by day, and embers by night.
fn draw_breeze(stage: &mut Stage, hero: Vec3) {
    let (mut random, time, night) = (Random::new(0, 1), stage.time, stage.night);
    for scrap in 0..BREEZE_SCRAPS as usize {
        let beat = time * random.range(0.6, 1.2) + random.angle();
        let blown =
            vec3(random.unit(), 0.0, random.unit()) * BREEZE_WIDTH + vec3(1.6, 0.0, 0.6) * time - hero;
        let offset =
            blown.rem_euclid(Vec3::splat(BREEZE_WIDTH)).with_y(BREEZE_WIDTH / 2.0) - BREEZE_WIDTH / 2.0;
        let at = hero + offset + Vec3::Y * (random.range(1.5, 7.0) + beat.sin());
        let shown = progress(0.5, 0.38, offset.length() / BREEZE_WIDTH)
            * progress(4.0, 8.0, at.distance(stage.viewpoint.eye));
        stage.sprites.facing(
            Print::Scrap,
            at,
            0.13,
            3.0 * beat,
            Ink::Paint(dye(scrap).lighter(0.3).alpha(shown * (1.0 - night))),
        );
        stage.sprites.glow(at, 0.35, SAFFRON.alpha(shown * night));
    }
}
