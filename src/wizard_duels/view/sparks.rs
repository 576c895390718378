//! Sparks, smoke, shock waves and floating numbers. Each costs one stamp a frame.

use glam::{Vec2, vec2};

use super::easel::{Blend, Easel, placed};
use super::kit::Kit;
use super::palette::Hue;
use crate::engine::easing::{ease_out, overshoot, progress};
use crate::engine::random::Random;

/// Beyond this many, only what tells the player something is added.
const MAX_SPARKS: usize = 56;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    Mote,
    /// Stretched along its path.
    Streak,
    Flare,
    Ring,
    /// The white star of a blow.
    Impact,
    Puff,
    Splinter,
    Number(i32),
    Word(&'static str),
}

/// How a handful of sparks starts out.
#[derive(Debug, Clone, Copy)]
pub struct Spray {
    pub form: Form,
    pub count: u32,
    pub size: f32,
    pub speed: f32,
    pub seconds: f32,
    /// Downward, per second squared. Negative rises.
    pub gravity: f32,
}

impl Form {
    pub const fn spray(self, count: u32, size: f32, speed: f32, seconds: f32, gravity: f32) -> Spray {
        Spray { form: self, count, size, speed, seconds, gravity }
    }

    /// One, which stays where it is.
    pub const fn once(self, size: f32, seconds: f32) -> Spray {
        self.spray(1, size, 0.0, seconds, 0.0)
    }

    /// One, which floats up to be read.
    pub const fn caption(self, size: f32) -> Spray {
        self.spray(1, size, 0.0, 0.95, -75.0)
    }

    fn is_caption(self) -> bool {
        matches!(self, Self::Number(_) | Self::Word(_))
    }
}

struct Spark {
    spray: Spray,
    hue: Hue,
    at: Vec2,
    velocity: Vec2,
    age: f32,
}

pub struct Sparks {
    live: Vec<Spark>,
    pub random: Random,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { live: Vec::with_capacity(2 * MAX_SPARKS), random: Random::new(0, 0) }
    }
}

impl Sparks {
    pub fn spray(&mut self, spray: Spray, mut at: Vec2, hue: Hue) {
        // Two blows often land together, and one caption must not hide another.
        while spray.form.is_caption()
            && self.live.iter().any(|spark| {
                spark.spray.form.is_caption() && (spark.at - at).abs().cmplt(vec2(50.0, 17.0)).all()
            })
        {
            at.y += 9.0;
        }
        let room = if spray.speed == 0.0 { 2 * MAX_SPARKS } else { MAX_SPARKS };
        for _ in 0..(spray.count as usize).min(room.saturating_sub(self.live.len())) {
            let vary = if spray.speed > 0.0 { self.random.range(0.65, 1.25) } else { 1.0 };
            let velocity = Vec2::from_angle(self.random.angle()) * spray.speed * self.random.range(0.4, 1.0);
            let spray = Spray { size: spray.size * vary, seconds: spray.seconds * vary, ..spray };
            self.live.push(Spark { spray, hue, at, velocity, age: 0.0 });
        }
    }

    /// Sprays `expected` times on average, within `reach` of `at`, and leaves room for a burst.
    pub fn trickle(&mut self, spray: Spray, at: Vec2, reach: Vec2, hue: Hue, expected: f32) {
        if self.random.unit() < expected && self.live.len() < MAX_SPARKS * 2 / 3 {
            let offset = vec2(self.random.spread(reach.x), self.random.spread(reach.y));
            self.spray(spray, at + offset, hue);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let drag = (-3.0 * seconds).exp();
        self.live.retain_mut(|spark| {
            spark.age += seconds;
            spark.velocity = spark.velocity * drag + vec2(0.0, spark.spray.gravity * seconds);
            spark.at += spark.velocity * seconds;
            spark.age < spark.spray.seconds
        });
    }

    /// Captions are kept between the two `edges`. With `calm`, nothing flashes.
    pub fn draw(&self, easel: &Easel, kit: &Kit, edges: (f32, f32), calm: bool) {
        let layer = |spark: &Spark| match spark.spray.form {
            Form::Puff | Form::Splinter => 0,
            Form::Flare | Form::Impact if calm => 3,
            form => 1 + usize::from(form.is_caption()),
        };
        for (place, blend) in [Blend::Over, Blend::Light, Blend::Over].into_iter().enumerate() {
            easel.blend(blend);
            self.live
                .iter()
                .filter(|spark| layer(spark) == place)
                .for_each(|spark| spark.draw(easel, kit, edges));
        }
    }
}

impl Spark {
    fn draw(&self, easel: &Easel, kit: &Kit, (left_edge, right_edge): (f32, f32)) {
        let Self { spray: Spray { form, size, seconds, .. }, hue, at, .. } = *self;
        let spent = self.age / seconds;
        let left = 1.0 - spent;
        let (pop, fade) = (overshoot(progress(-0.04, 0.16, spent)), progress(0.0, 0.25, left));
        let inside = |reach: f32| vec2(at.x.max(left_edge + reach).min(right_edge - reach), at.y);
        match form {
            Form::Mote => easel.put_at(kit.spark(hue), at, Vec2::splat(size * left.sqrt()), 1.0),
            Form::Streak => {
                let shape = vec2(size + self.velocity.length() * 0.05, size * left);
                easel.put(kit.spark(hue), placed(at, self.velocity.to_angle(), shape), 1.0);
            }
            Form::Flare => easel.put_at(
                kit.glow(hue),
                at,
                Vec2::splat(size * (0.6 + 0.4 * ease_out(spent))),
                left * left,
            ),
            Form::Ring => easel.dial(
                at,
                size * ease_out(spent),
                size * 0.12 * left * left,
                1.0,
                hue.color().lighter(0.4),
            ),
            Form::Impact => {
                easel.put(&kit.art.impact, placed(at, size, Vec2::splat(size / 30.0 * (0.6 + spent))), left)
            }
            Form::Puff => {
                easel.put_at(&kit.art.puff, at, Vec2::splat(size / 10.0 * (0.5 + spent)), 0.8 * left)
            }
            Form::Splinter => easel.put(
                &kit.art.splinter,
                placed(at, self.age * 9.0 + size * 40.0, Vec2::splat(size / 8.0 * left.sqrt())),
                1.0,
            ),
            Form::Number(number) => kit.put_number(easel, number, true, inside(size), size * pop, fade),
            Form::Word(words) => {
                let (word, scale) = (kit.word(words), size / 20.0);
                easel.put_at(&word, inside(word.size().x * scale * 0.45), Vec2::splat(scale * pop), fade);
            }
        }
    }
}
