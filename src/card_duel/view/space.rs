//! The nebula behind every page.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::livery::VOID;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::random::Random;
use crate::platform::painter::Painter;

const GAS: Color = hex(0x2b56d8);
/// Gas has no edges, so this many pixels across do for any screen.
const GAS_PIXELS: f32 = 420.0;
pub const BEACON: Color = hex(0xffd166);
const STAR: &str = "M0-8L1-1L8 0L1 1L0 8L-1 1L-8 0L-1-1Z";

pub struct Space {
    pub painter: Painter,
    still: Painter,
    gas: Painter,
    tint: Color,
    painted: bool,
}

impl Space {
    pub fn new(canvas: HtmlElement, tint: Color) -> Self {
        Self {
            painter: Painter::new(canvas),
            still: Painter::offscreen(),
            gas: Painter::offscreen(),
            tint,
            painted: false,
        }
    }

    pub fn set_tint(&mut self, tint: Color) {
        self.painted &= std::mem::replace(&mut self.tint, tint) == tint;
    }

    /// Starts a frame with the sky, and returns whether there is a frame to draw. If nothing is
    /// `moving`, only a changed canvas needs one.
    pub fn begin(&mut self, moving: bool, time: f32) -> bool {
        self.painted &= !self.painter.canvas.fit();
        let size = self.painter.canvas.size();
        if self.painter.canvas.is_collapsed() || (self.painted && !moving) {
            return false;
        }
        if !std::mem::replace(&mut self.painted, true) {
            self.still.canvas.resize(size, self.painter.canvas.pixels());
            self.still.begin();
            draw_nebula(&self.still, &mut self.gas, size, self.tint);
        }
        self.painter.begin();
        self.painter.stamp(&self.still, Vec2::ZERO);
        let mut random = Random::new(1, 1);
        for _ in 0..14 {
            let (at, pace) = (vec2(random.unit(), random.unit()) * size, random.range(0.6, 1.6));
            self.painter.at(at, 0.7 + 0.35 * (time * pace + random.angle()).sin(), || {
                self.painter.fill(STAR, WHITE.alpha(0.8));
            });
        }
        true
    }
}

/// Where gas, dust and half the stars lie: on one winding band across the sky. With how far along it that is.
fn on_band(random: &mut Random, spread: f32, size: Vec2) -> (f32, Vec2) {
    let along = random.range(-0.1, 1.1);
    (along, vec2(along, 0.85 - 0.7 * along + 0.12 * (along * 7.0).sin() + random.spread(spread)) * size)
}

fn paint_gas(painter: &mut Painter, size: Vec2, tint: Color, random: &mut Random) {
    let reach = size.max_element();
    painter.canvas.resize(size, (size * GAS_PIXELS / reach).ceil());
    painter.begin();
    painter.rect(Vec2::ZERO, size, painter.vertical(0.0, VOID, size.y, VOID.mix(GAS, 0.1)));
    painter.lit(|| {
        for cloud in 0..70 {
            let (along, at) = on_band(random, 0.2, size);
            let radius = reach * if cloud < 8 { 0.36 } else { random.range(0.03, 0.13) };
            painter.glow(at, radius, GAS.mix(tint, (along + random.spread(0.3)).clamp(0.0, 1.0)).alpha(0.13));
        }
    });
    for _ in 0..40 {
        let (_, at) = on_band(random, 0.07, size);
        painter.haze(at, vec2(0.07, 0.03) * reach * random.range(0.4, 1.3), VOID.alpha(0.22));
    }
}

fn draw_nebula(painter: &Painter, gas: &mut Painter, size: Vec2, tint: Color) {
    let (mut random, reach) = (Random::new(3, 0), size.max_element());
    paint_gas(gas, size, tint, &mut random);
    painter.stamp(gas, Vec2::ZERO);
    for star in 0..420 {
        let at = if star % 2 == 0 {
            on_band(&mut random, 0.25, size).1
        } else {
            vec2(random.unit(), random.unit()) * size
        };
        painter.circle(
            at,
            0.4 + random.unit().powi(4) * 1.3,
            WHITE.mix(tint, random.unit() * 0.4).alpha(random.range(0.3, 0.9)),
        );
    }
    draw_planet(painter, size * vec2(0.97, 1.04), reach * 0.2, tint.darker(0.55), 7);
}

/// A light with four rays that turn slowly.
pub fn draw_beacon(painter: &Painter, centre: Vec2, reach: f32, time: f32) {
    painter.lit(|| {
        painter.glow(centre, reach * 1.6, BEACON);
        painter
            .place(centre, time * 0.2, Vec2::splat(reach / 8.0), || painter.fill(STAR, BEACON.lighter(0.7)));
    });
}

/// A banded world, lit from the upper left.
pub fn draw_planet(painter: &Painter, centre: Vec2, radius: f32, color: Color, seed: u32) {
    let mut random = Random::new(seed, 0);
    painter.at(centre, radius, || {
        painter.glow(Vec2::ZERO, 1.9, color.lighter(0.2).alpha(0.75));
        painter.clipped("M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0", || {
            painter.circle(Vec2::ZERO, 1.0, color);
            painter.turned(Vec2::ZERO, random.spread(0.6), || {
                for _ in 0..12 {
                    let band = if random.percent(50) { color.lighter(0.5) } else { color.darker(0.4) };
                    painter.ring(
                        vec2(0.0, random.range(-1.5, 0.4)),
                        vec2(1.5, 0.55),
                        random.range(0.03, 0.16),
                        band.alpha(0.4),
                    );
                }
            });
            let night = [
                (0.0, WHITE.alpha(0.3)),
                (0.35, VOID.alpha(0.0)),
                (0.8, VOID.alpha(0.8)),
                (1.0, VOID.alpha(0.92)),
            ];
            painter.circle(Vec2::ZERO, 1.0, painter.radial(vec2(-0.5, -0.55), 1.7, &night));
        });
    });
}
