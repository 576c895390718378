//! What lies between the nebula and the cards: the table's rings, and the front that is being fought.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::livery::{self, SIDE_COLORS, VOID};
use crate::card_duel::duel::{Front, PerSide, Side};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::{follow, lerp};
use crate::engine::random::Random;
use crate::platform::painter::Painter;

const ROCK: Color = hex(0x39465c);
const STEEL: Color = hex(0x1d2c4a);
const BOULDER: &str = "M-9-4L-3-10L6-8L10 0L6 9L-4 10L-10 4Z";
const BOULDERS_LIT_FACE: &str = "M-9-4L-3-10L6-8L1-2L-5 3L-10 4Z";
/// One tower of a ring fort, standing on the origin.
const TOWER: &str = "M-9 4V-10H-5V-7H-2V-10H2V-7H5V-10H9V4Z";
/// The angle at which each side's half of the ring starts.
const HALVES: PerSide<f32> = PerSide::new(0.85, 3.99);

#[derive(Default)]
pub struct Backdrop {
    /// How far each of [`Front::ALL`] has faded in.
    presence: [f32; 3],
}

impl Backdrop {
    pub fn advance(&mut self, seconds: f32, front: Option<Front>) {
        for (presence, kind) in self.presence.iter_mut().zip(Front::ALL) {
            *presence = lerp(*presence, f32::from(front == Some(kind)), follow(5.0, seconds));
        }
    }

    /// The board is where the cards lie, as its corner and its size.
    pub fn draw(&self, painter: &Painter, (corner, size): (Vec2, Vec2), time: f32) {
        let (middle, radius) = (corner + size / 2.0, size.max_element() * 0.5);
        for (presence, front) in self.presence.into_iter().zip(Front::ALL) {
            painter.faded(presence, || match front {
                Front::Attack => draw_open_space(painter, middle, time),
                Front::Defense => draw_siege(painter, middle, radius, time),
                Front::Agility => draw_debris(painter, time),
            });
        }
        painter.ring(middle, Vec2::splat(radius * 0.6), 1.0, WHITE.alpha(0.12));
        for side in Side::BOTH {
            let (half, sweep, color) = (HALVES[side], HALVES[side] + time * 0.3, SIDE_COLORS[side]);
            painter.arc(middle, Vec2::splat(radius * 0.9), half..half + 3.04, 2.0, color.alpha(0.45));
            painter.arc(middle, Vec2::splat(radius * 0.86), sweep..sweep + 0.9, 5.0, color.alpha(0.2));
        }
    }
}

/// Stars that stream outward.
fn draw_open_space(painter: &Painter, middle: Vec2, time: f32) {
    let (mut random, reach) = (Random::new(5, 0), painter.canvas.size().length() * 0.55);
    for _ in 0..26 {
        let (way, along) = (Vec2::from_angle(random.angle()), (random.unit() + time * 0.12).fract());
        let (tail, color) = (reach * along * along, livery::front_color(Front::Attack).lighter(0.5));
        painter.line(&[middle + way * tail, middle + way * tail * 1.14], 1.6, color.alpha(along * 0.7));
    }
}

/// A ring fort that turns about the board.
fn draw_siege(painter: &Painter, middle: Vec2, radius: f32, time: f32) {
    const TOWERS: u8 = 14;
    let light = livery::front_color(Front::Defense);
    painter.ring(middle, Vec2::splat(radius * 1.04), radius * 0.12, STEEL);
    painter.ring(middle, Vec2::splat(radius * 0.98), 2.0, light.alpha(0.7));
    for tower in 0..TOWERS {
        let angle = f32::from(tower) * TAU / f32::from(TOWERS) + time * 0.03;
        let foot = middle + Vec2::from_angle(angle) * radius * 1.08;
        painter.place(foot, angle + TAU / 4.0, Vec2::splat(radius * 0.011), || {
            painter.fill(TOWER, STEEL.lighter(0.1));
            painter.fill("M-5-3H-3V1H-5ZM-1-3H1V1H-1ZM3-3H5V1H3Z", light.alpha(0.8));
        });
    }
}

/// Boulders that tumble past, the nearer ones faster.
fn draw_debris(painter: &Painter, time: f32) {
    let (mut random, size) = (Random::new(6, 0), painter.canvas.size());
    for boulder in 0..22_u8 {
        let near = (f32::from(boulder) / 22.0).powi(2);
        let along = (random.unit() + time * (0.006 + 0.025 * near)).fract();
        let at = vec2(along * 1.3 - 0.15, random.range(-0.15, 1.0) + along * 0.2) * size;
        let scale = vec2(1.0, random.range(0.6, 1.0)) * size.min_element() * (0.001 + 0.006 * near);
        painter.place(at, random.angle() + time * random.spread(0.4), scale, || {
            painter.fill(BOULDER, ROCK.mix(VOID, 0.5 - 0.4 * near));
            painter.fill(BOULDERS_LIT_FACE, livery::front_color(Front::Agility).mix(ROCK, 0.9 - 0.15 * near));
        });
    }
}
