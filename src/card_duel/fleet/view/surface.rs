//! The table itself: a plate of light, its five lanes, and the storm that closes in on it.

use glam::{Vec2, vec2};

use super::layout::Layout;
use crate::card_duel::fleet::rules::{Side, Spot, lanes};
use crate::card_duel::view::livery::VOID;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::random::Random;
use crate::platform::painter::Painter;

pub const STORM: Color = hex(0xc08cff);

/// It never moves, so it is painted once.
pub fn draw(painter: &Painter, layout: &Layout) {
    let (cell, middle) = (layout.cell(), layout.middle());
    painter.haze(middle, layout.size * 0.65, VOID.alpha(0.8));
    for side in Side::BOTH {
        let (color, edge) = (layout.color(side), middle.y + cell.y * layout.outward(side));
        for lane in lanes() {
            let (left, right) =
                (layout.lane_x(lane) - cell.x / 2.0 + 2.0, layout.lane_x(lane) + cell.x / 2.0 - 2.0);
            let (near, cut) = (middle.y + 2.0 * layout.outward(side), cell.x * 0.12);
            let bevel = near + cut * layout.outward(side);
            let outline = [
                (left, edge),
                (left, bevel),
                (left + cut, near),
                (right - cut, near),
                (right, bevel),
                (right, edge),
            ]
            .map(Vec2::from);
            painter.polygon(&outline, VOID.alpha(0.5));
            painter.polygon(&outline, painter.vertical(near, color.alpha(0.03), edge, color.alpha(0.24)));
            painter.line(&outline, 1.2, painter.vertical(near, color.alpha(0.55), edge, color.alpha(0.12)));
            draw_berth(painter, layout.at(Spot::Ship(side, lane)), layout.ship_length() * 0.36, color);
        }
    }
    let reach = Vec2::X * (layout.size.x / 2.0 + 14.0);
    let fading = [(0.0, WHITE.alpha(0.0)), (0.5, WHITE.alpha(0.5)), (1.0, WHITE.alpha(0.0))];
    painter.line(
        &[middle - reach, middle + reach],
        1.0,
        painter.linear(middle - reach, middle + reach, &fading),
    );
}

fn draw_berth(painter: &Painter, centre: Vec2, radius: f32, color: Color) {
    for quarter in 0..4 {
        let from = 0.25 + quarter as f32 * std::f32::consts::FRAC_PI_2;
        painter.arc(centre, Vec2::splat(radius), from..from + 1.07, 1.5, color.alpha(0.2));
    }
    painter.at(centre, 1.0, || painter.stroke("M-4 0H4M0-4V4", 1.0, color.alpha(0.35)));
}

/// Cloud along both edges of the table. `strength` runs from 0 to 1.
pub fn draw_storm(painter: &Painter, layout: &Layout, strength: f32, time: f32) {
    for (place, edge) in [-1.0, 1.0, -1.0, 1.0].into_iter().enumerate() {
        let drift = (time * 0.35 + place as f32 * 1.7).sin() * 0.6;
        let at = layout.middle() + layout.size * vec2(0.54 * edge, drift);
        painter.haze(at, layout.size * vec2(0.2, 0.6), STORM.alpha(0.55 * strength));
    }
}

pub fn draw_lightning(painter: &Painter, from: Vec2, to: Vec2, seed: u32) {
    let mut random = Random::new(seed, 0);
    let aside = (to - from).perp() * 0.09;
    let points: [Vec2; 9] = std::array::from_fn(|step| {
        from.lerp(to, step as f32 / 8.0) + if step < 8 { aside * random.spread(1.0) } else { Vec2::ZERO }
    });
    for (width, color) in [(12.0, STORM.alpha(0.3)), (5.0, STORM), (2.0, WHITE)] {
        painter.line(&points, width, color);
    }
}
