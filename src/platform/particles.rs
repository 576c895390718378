//! Sparks, smoke and floating numbers for the two flat games.

use glam::{Vec2, vec2};

use super::painter::Painter;
use crate::engine::color::{Color, hex};
use crate::engine::easing::{ease_out, overshoot, progress};
use crate::engine::random::Random;

const MAX_PARTICLES: usize = 320;
const NUMBER_EDGE: Color = hex(0x140c26);

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// A bright streak along its path.
    Spark,
    /// A bright dot.
    Mote,
    /// A soft ball of light.
    Flare,
    /// Smoke that swells as it thins.
    Puff,
    /// A spinning splinter.
    Shard,
    /// A shock wave that grows to its size.
    Ring,
    Words(String),
}

/// How a handful of particles starts out.
#[derive(Debug, Clone)]
pub struct Spray {
    pub shape: Shape,
    pub count: u32,
    pub size: f32,
    pub speed: f32,
    pub seconds: f32,
    /// Downward, per second squared. Negative rises.
    pub gravity: f32,
}

impl Spray {
    pub const fn new(shape: Shape, count: u32, size: f32, speed: f32, seconds: f32, gravity: f32) -> Self {
        Self { shape, count, size, speed, seconds, gravity }
    }
}

struct Particle {
    shape: Shape,
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    size: f32,
    color: Color,
    age: f32,
    lifetime: f32,
}

pub struct Particles {
    live: Vec<Particle>,
    pub random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::with_capacity(MAX_PARTICLES), random: Random::new(0, 0) }
    }
}

impl Particles {
    pub fn spray(&mut self, spray: &Spray, at: Vec2, color: Color) {
        for _ in 0..(spray.count as usize).min(MAX_PARTICLES - self.live.len()) {
            let vary = if spray.count > 1 { self.random.range(0.6, 1.25) } else { 1.0 };
            self.live.push(Particle {
                shape: spray.shape.clone(),
                at,
                velocity: Vec2::from_angle(self.random.angle()) * spray.speed * self.random.range(0.3, 1.0),
                gravity: spray.gravity,
                size: spray.size * vary,
                color,
                age: 0.0,
                lifetime: spray.seconds * vary,
            });
        }
    }

    /// Sprays `expected` times on average, within `reach` of `at`. A frame may expect less than one.
    pub fn trickle(&mut self, spray: &Spray, at: Vec2, reach: Vec2, color: Color, expected: f32) {
        for _ in 0..(expected + self.random.unit()) as u32 {
            let offset = vec2(self.random.spread(reach.x), self.random.spread(reach.y));
            self.spray(spray, at + offset, color);
        }
    }

    pub fn words(&mut self, words: String, at: Vec2, size: f32, color: Color) {
        self.spray(&Spray::new(Shape::Words(words), 1, size, 0.0, 1.1, -70.0), at, color);
    }

    pub fn advance(&mut self, seconds: f32) {
        let drag = (-2.5 * seconds).exp();
        self.live.retain_mut(|particle| {
            particle.age += seconds;
            particle.velocity = particle.velocity * drag + vec2(0.0, particle.gravity * seconds);
            particle.at += particle.velocity * seconds;
            particle.age < particle.lifetime
        });
    }

    pub fn draw(&self, painter: &Painter) {
        let draw_where = |wanted: fn(&Shape) -> bool| {
            self.live
                .iter()
                .filter(|particle| wanted(&particle.shape))
                .for_each(|particle| particle.draw(painter));
        };
        draw_where(|shape| matches!(shape, Shape::Puff | Shape::Shard));
        painter.lit(|| {
            draw_where(|shape| matches!(shape, Shape::Spark | Shape::Mote | Shape::Flare | Shape::Ring))
        });
        draw_where(|shape| matches!(shape, Shape::Words(_)));
    }
}

impl Particle {
    fn draw(&self, painter: &Painter) {
        let Self { at, size, color, .. } = *self;
        let spent = self.age / self.lifetime;
        let left = 1.0 - spent;
        match &self.shape {
            Shape::Spark => painter.line(&[at, at - self.velocity * 0.05], size * left, color),
            Shape::Mote => painter.circle(at, size * left.sqrt(), color.alpha(progress(0.0, 0.15, spent))),
            Shape::Flare => painter.glow(at, size * (0.6 + 0.4 * ease_out(spent)), color.alpha(left * left)),
            Shape::Puff => painter.circle(at, size * (0.5 + spent), color.alpha(left * left)),
            Shape::Shard => {
                painter.place(at, self.age * 7.0 + size * 40.0, Vec2::splat(size * left.sqrt()), || {
                    painter.fill("M1.3 0L-.4 .6L-.9 0L-.2-.6Z", color);
                })
            }
            Shape::Ring => {
                painter.ring(at, Vec2::splat(size * ease_out(spent)), size * 0.08 * left, color.alpha(left))
            }
            Shape::Words(words) => {
                painter.at(at, overshoot(progress(0.0, 0.18, spent)) * size / 32.0, || {
                    let opacity = progress(0.0, 0.3, left);
                    painter.outlined_text(
                        words,
                        Vec2::ZERO,
                        32,
                        color.alpha(opacity),
                        NUMBER_EDGE.alpha(opacity),
                    );
                })
            }
        }
    }
}
