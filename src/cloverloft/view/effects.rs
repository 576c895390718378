//! Sparks, dust and petals that answer events, and the pollen and fireflies that are always there.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::mesh::compass;
use super::models::BOON_COLORS;
use super::prizes::GOLD;
use super::sprites::Ink::{self, Light, Paint};
use super::sprites::Shape;
use super::stage::Stage;
use crate::cloverloft::island::{Kind, anywhere_within};
use crate::cloverloft::rules::{Event, Phase, Run};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::{ease_out, progress};
use crate::engine::random::Random;

const MAX_PARTICLES: usize = 260;
const DUST: Color = hex(0xe8d5ae);
const WATER: Color = hex(0xd8f4ff);
const PETALS: [Color; 4] = [hex(0xff8fc4), hex(0xffe14d), WHITE, hex(0x9fb8ff)];

/// Shape, count, size, speed, seconds and gravity.
#[derive(Clone, Copy)]
struct Burst(Shape, u32, f32, f32, f32, f32);

const SPARKS: Burst = Burst(Shape::Star, 18, 0.45, 9.0, 0.7, 9.0);
const PUFF: Burst = Burst(Shape::Disc, 8, 0.42, 3.5, 0.45, 2.0);
const CONFETTI: Burst = Burst(Shape::Leaf, 12, 0.2, 11.0, 1.9, 5.0);
const WISP: Burst = Burst(Shape::Disc, 1, 0.3, 1.2, 0.4, 0.0);
const GLITTER: Burst = Burst(Shape::Star, 1, 0.35, 1.5, 0.5, -1.0);
/// A ring lies on the ground, and spreads to its size.
const fn wave(size: f32, seconds: f32) -> Burst {
    Burst(Shape::Ring, 1, size, 0.0, seconds, 0.0)
}

struct Particle {
    burst: Burst,
    ink: Ink,
    at: Vec3,
    velocity: Vec3,
    age: f32,
    spin: f32,
}

pub struct Effects {
    particles: Vec<Particle>,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self { particles: Vec::with_capacity(MAX_PARTICLES), random: Random::new(0, 0) }
    }
}

impl Effects {
    fn burst(&mut self, burst: Burst, at: Vec3, ink: Ink) {
        for _ in 0..(burst.1 as usize).min(MAX_PARTICLES - self.particles.len()) {
            let way = compass(self.random.angle()) * self.random.range(0.3, 1.0)
                + Vec3::Y * self.random.range(0.1, 0.9);
            self.particles.push(Particle {
                burst,
                ink,
                at,
                velocity: way * burst.3,
                age: 0.0,
                spin: self.random.spread(7.0),
            });
        }
    }

    fn confetti(&mut self, at: Vec3) {
        for petal in PETALS {
            self.burst(CONFETTI, at, Paint(petal));
        }
    }

    pub fn react(&mut self, event: Event, run: &Run, stage: &Stage) {
        let (feet, body) = (stage.above(run.player.at, 0.2), stage.above(run.player.at, 1.2));
        let ground = if stage.terrain.wetness(run.player.at) > 0.5 { WATER } else { DUST };
        match event {
            Event::Clover { at, .. } => {
                self.burst(SPARKS, stage.above(at, 2.0), Paint(GOLD));
                self.burst(
                    Burst(Shape::Leaf, 10, 0.3, 8.0, 1.0, 8.0),
                    stage.above(at, 2.0),
                    Paint(hex(0x66f07a)),
                );
                self.burst(wave(4.5, 0.5), stage.above(at, 0.0), Light(GOLD));
            }
            Event::LevelUp(_) | Event::Quickened | Event::Won => {
                self.confetti(body);
                self.burst(wave(7.0, 0.8), feet, Light(WHITE));
            }
            Event::Jumped | Event::Dashed => self.burst(PUFF, feet, Paint(ground.alpha(0.45))),
            Event::Landed => {
                self.burst(PUFF, feet, Paint(ground.alpha(0.7)));
                self.burst(wave(2.4, 0.3), feet, Paint(ground.alpha(0.6)));
            }
            Event::Hit(_) => {
                self.burst(SPARKS, body, Paint(hex(0xff5040)));
                self.burst(wave(3.2, 0.3), feet, Paint(hex(0xff5040)));
            }
            Event::Stomped(at) | Event::Bowled(at) => self.burst(SPARKS, stage.above(at, 1.0), Paint(WHITE)),
            Event::TookBoon(boon) => self.burst(SPARKS, body, Paint(BOON_COLORS[boon as usize])),
            Event::BoonAppeared(at) | Event::SpoolSpawned(at) => {
                self.burst(PUFF, stage.above(at, 0.3), Paint(DUST.alpha(0.6)))
            }
            Event::BellSpawned(_) | Event::BellWarned(_) | Event::BellDived(_) | Event::Lost => {}
        }
    }

    pub fn advance(&mut self, seconds: f32, run: &Run, stage: &Stage) {
        let drag = (-2.2 * seconds).exp();
        self.particles.retain_mut(|particle| {
            particle.age += seconds;
            particle.velocity = particle.velocity * drag - Vec3::Y * particle.burst.5 * seconds;
            particle.at += particle.velocity * seconds;
            particle.age < particle.burst.4
        });
        let player = &run.player;
        let moving = run.phase == Phase::Playing && player.velocity.length() > 0.08;
        let walking = moving && player.air_ticks == 0;
        let behind = |height| stage.above(player.at - player.facing * 0.8, player.height() + height);
        // Each trail is: whether it is left, how many a second, what, and how high.
        for (active, rate, burst, height, ink) in [
            (moving && player.is_dashing(), 45.0, WISP, 1.1, Paint(WHITE.alpha(0.5))),
            (moving && player.haste_ticks > 0, 30.0, GLITTER, 0.8, Paint(BOON_COLORS[1])),
            (
                walking && stage.terrain.wetness(player.at) > 0.5,
                9.0,
                wave(2.0, 0.7),
                0.0,
                Paint(WATER.alpha(0.7)),
            ),
            (walking && stage.terrain.bareness(player.at) > 0.6, 10.0, WISP, 0.15, Paint(DUST.alpha(0.35))),
            (run.phase == Phase::Won, 2.0, CONFETTI, 3.5, Paint(self.random.pick(&PETALS))),
        ] {
            if active && self.random.unit() < rate * seconds {
                self.burst(burst, behind(height), ink);
            }
        }
    }

    pub fn draw(&self, stage: &mut Stage, run: &Run) {
        for toadstool in run.island.obstacles.iter().filter(|obstacle| obstacle.kind == Kind::Capstan) {
            if stage.sees(toadstool.at, 6.0) {
                stage.mark(Shape::Glow, toadstool.at, 6.5, Light(hex(0xffb35c).alpha(0.75 * stage.night)));
            }
        }
        draw_air(stage, run.player.at);
        for &Particle { burst: Burst(shape, _, size, _, seconds, _), ink, at, age, spin, .. } in
            &self.particles
        {
            let left = 1.0 - age / seconds;
            match shape {
                Shape::Ring => stage.mark(shape, at.xz(), size * ease_out(1.0 - left), ink.faded(left)),
                Shape::Disc => stage.sprites.facing(shape, at, size * (2.0 - left), 0.0, ink.faded(left)),
                _ => stage.sprites.facing(shape, at, size * left.sqrt(), spin * age, ink),
            }
        }
    }
}

/// Pollen by day and fireflies by night. The same few wrap round wherever the hero goes.
fn draw_air(stage: &mut Stage, hero: Vec2) {
    const SPAN: f32 = 56.0;
    let mut random = Random::new(2, 0);
    for _ in 0..70 {
        let (home, phase, height) = (
            anywhere_within(SPAN, &mut random),
            stage.time * random.range(0.4, 0.9) + random.angle(),
            random.range(1.0, 6.0),
        );
        let offset = (home + vec2(0.5, 0.25) * stage.time - hero).rem_euclid(Vec2::splat(SPAN)) - SPAN / 2.0;
        let at =
            stage.above(hero + offset, height) + vec3(phase.sin(), 0.5 * (phase * 1.7).sin(), phase.cos());
        let shown = progress(SPAN / 2.0, SPAN / 2.0 - 5.0, offset.abs().max_element())
            * progress(3.0, 7.0, at.distance(stage.viewpoint.eye));
        let firefly = stage.night * (0.6 + 0.4 * (phase * 3.0).sin());
        stage.sprites.facing(
            Shape::Disc,
            at,
            0.08 + 0.05 * firefly,
            0.0,
            Light(hex(0xfff8c9).alpha(shown * (0.55 + 0.45 * firefly))),
        );
        stage.sprites.facing(Shape::Glow, at, 0.85, 0.0, Light(hex(0xc4ff5c).alpha(shown * firefly * 0.85)));
    }
}
