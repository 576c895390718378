//! Shots in flight, and the lines that show where shots will go.

use glam::Vec2;

use crate::card_duel::fleet::sounds::HEAVY_DAMAGE;
use crate::engine::color::{Color, WHITE};
use crate::engine::easing::progress;
use crate::platform::painter::Painter;

/// The share of a shot's wind-up that its gun spends charging.
pub const CHARGING: f32 = 0.45;

/// `wound` runs from 0 to 1, when it lands. `after` is the seconds since then.
pub fn draw(
    painter: &Painter,
    (from, to): (Vec2, Vec2),
    damage: u8,
    color: Color,
    size: f32,
    wound: f32,
    after: f32,
) {
    let (flown, fade) = (progress(CHARGING, 1.0, wound), progress(0.2, 0.0, after));
    let girth = size * (0.045 + 0.014 * f32::from(damage.min(10)));
    painter.lit(|| {
        painter.glow(from, girth * 4.5 * progress(0.0, CHARGING, wound) * fade, color.lighter(0.5));
        if flown == 0.0 {
            return;
        }
        if damage >= HEAVY_DAMAGE {
            return draw_bolt(painter, from, from.lerp(to, flown), girth * fade, color);
        }
        let aside = (to - from).perp().normalize_or_zero() * size * 0.13;
        for (barrel, lag) in [(aside, 0.0), (-aside, 0.2)] {
            let head = flown + after * 6.0 - lag;
            let point = |along: f32| (from + barrel).lerp(to + barrel * 0.3, along.clamp(0.0, 1.0));
            if (0.0..1.35).contains(&head) {
                draw_bolt(painter, point(head - 0.4), point(head), girth * 0.7, color);
            }
        }
    });
}

fn draw_bolt(painter: &Painter, tail: Vec2, head: Vec2, girth: f32, color: Color) {
    for (share, color) in [(2.4, color.alpha(0.25)), (1.2, color.alpha(0.8)), (0.45, WHITE)] {
        painter.line(&[tail, head], girth * share, color);
    }
    painter.glow(head, girth * 3.5, color.lighter(0.5));
}

/// Arrowheads that march along a course.
pub fn draw_aim(painter: &Painter, (from, to): (Vec2, Vec2), color: Color, size: f32, time: f32) {
    let (reach, spacing) = (from.distance(to), size * 0.24);
    let way = (to - from).normalize_or_zero();
    let (back, aside) = (way * size * 0.08, way.perp() * size * 0.1);
    let mut along = (time * 1.2).fract() * spacing;
    while along < reach && spacing > 1.0 {
        let (tip, ends) = (from + way * along, progress(0.0, spacing, along.min(reach - along)));
        painter.line(&[tip - back + aside, tip, tip - back - aside], size * 0.04, color.alpha(ends));
        along += spacing;
    }
}
