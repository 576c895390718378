//! A fleet under way, with its flagship behind it.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::flagship::Flagship;
use super::squadron::{Hangar, bulk};
use crate::card_duel::fleet::designs;
use crate::card_duel::fleet::rules::{PerSide, Ship, Side};
use crate::card_duel::view::livery::SIDE_COLORS;
use crate::engine::color::WHITE;
use crate::engine::random::Random;
use crate::platform::dom;
use crate::platform::painter::Painter;

/// From the dearest ship to the cheapest, in a square of 100 about its middle.
const STATIONS: [Vec2; 8] = [
    vec2(0.0, -30.0),
    vec2(-21.0, -17.0),
    vec2(21.0, -17.0),
    vec2(0.0, -2.0),
    vec2(-40.0, -1.0),
    vec2(40.0, -1.0),
    vec2(-20.0, 8.0),
    vec2(20.0, 8.0),
];
const HEADING: f32 = 0.2;

pub struct Parade {
    /// Whose flagship it is.
    pub side: Side,
    hangar: Hangar,
    flagships: PerSide<Flagship>,
}

impl Default for Parade {
    fn default() -> Self {
        let flagships = PerSide::from_fn(|side| Flagship::new(SIDE_COLORS[side]));
        Self { side: Side::Player, hangar: Hangar::default(), flagships }
    }
}

impl Parade {
    /// `health` is the flagship's, from 0 to 1. With none, it lies in two and the stars stand still.
    pub fn draw(&mut self, painter: &Painter, within: &HtmlElement, ships: &[Ship], health: f32, time: f32) {
        let (corner, size) = dom::bounds(within);
        let scale = (size.x / 112.0).min(size.y / 92.0);
        if scale < 0.5 {
            return;
        }
        let ships = designs::cheapest_first(ships.to_vec());
        painter.turned(corner + size / 2.0, HEADING, || {
            if health > 0.0 {
                draw_streaks(painter, scale, time);
            }
            let (at, broken_for) =
                (vec2(0.0, 30.0 + (time * 0.5).sin()) * scale, (health == 0.0).then_some(time));
            self.flagships[self.side].draw(painter, at, vec2(100.0, 21.0) * scale, health, broken_for, time);
            for (place, (ship, station)) in ships.iter().rev().zip(STATIONS).enumerate() {
                let phase = time * 0.9 + place as f32 * 2.1;
                let at = (station + vec2((phase * 0.6).cos() * 0.6, phase.sin() * 1.2)) * scale;
                let Some(card) = ship.card() else { continue };
                self.hangar.flier(card).draw(painter, at, 0.0, 24.0 * scale * bulk(ship), time);
            }
        });
    }
}

fn draw_streaks(painter: &Painter, scale: f32, time: f32) {
    let mut random = Random::new(4, 0);
    for _ in 0..22 {
        let (x, pace) = (random.spread(70.0), random.range(0.25, 0.7));
        let along = (random.unit() + time * pace).fract();
        let head = vec2(x, along * 140.0 - 70.0) * scale;
        let color = WHITE.alpha(along * (1.0 - along) * 1.4);
        painter.line(&[head, head - Vec2::Y * pace * 16.0 * scale], 1.2, color);
    }
}
