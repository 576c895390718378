//! Draws a ship in its faction's livery.

use glam::{Vec2, vec2};

use super::livery::{self, Livery, VOID};
use crate::card_duel::faction::Faction;
use crate::card_duel::ships::Ship;
use crate::engine::color::{Color, WHITE};
use crate::platform::painter::Painter;

/// Draws it about the origin. `thrust` is the length of its flames, about 1.
pub fn draw(painter: &Painter, ship: &Ship, faction: Faction, thrust: f32) {
    let livery = livery::of(faction);
    // The light comes from the left, so the right half is the shaded one.
    let halves = |draw: &dyn Fn(f32)| {
        for (mirror, shade) in [(1.0, 0.3), (-1.0, 0.0)] {
            painter.place(Vec2::ZERO, 0.0, vec2(mirror, 1.0), || draw(shade));
        }
    };
    halves(&|_| draw_flame(painter, ship.engine.into(), livery.engine, thrust));
    halves(&|_| painter.stroke(ship.wings, 3.0, VOID));
    halves(&|shade| draw_wings(painter, ship, livery, shade));
    halves(&|_| painter.stroke(ship.hull, 2.4, VOID.alpha(0.8)));
    halves(&|shade| draw_hull(painter, ship, livery, shade));
    painter.at(vec2(0.0, ship.cockpit_y), 1.0, || {
        painter.fill("M0-10Q6-3 4.5 6H-4.5Q-6-3 0-10Z", VOID);
        painter.fill(
            "M0-8Q4-2 3 4H-3Q-4-2 0-8Z",
            painter.vertical(-8.0, WHITE, 4.0, livery.engine.darker(0.25)),
        );
    });
}

fn draw_flame(painter: &Painter, nozzle: Vec2, color: Color, thrust: f32) {
    painter.lit(|| {
        painter.place(nozzle, 0.0, vec2(1.0, thrust), || {
            painter.haze(vec2(0.0, 8.0), vec2(13.0, 24.0), color.alpha(0.6));
            painter
                .fill("M-4-2H4Q3 12 0 24Q-3 12-4-2Z", painter.vertical(0.0, WHITE, 24.0, color.alpha(0.1)));
        });
    });
}

fn draw_wings(painter: &Painter, ship: &Ship, livery: &Livery, shade: f32) {
    let paint = |color: Color| color.mix(livery.deep, shade);
    painter.fill(
        ship.wings,
        painter.vertical(-40.0, paint(livery.color.lighter(0.3)), 40.0, paint(livery.color.darker(0.35))),
    );
    painter.clipped(ship.wings, || {
        // A smaller copy of the wings makes armour that follows any outline.
        painter.at(vec2(0.0, 4.0), 0.7, || {
            painter.stroke(ship.wings, 2.0, VOID.alpha(0.55));
            painter.fill(ship.wings, paint(livery.color.mix(livery.deep, 0.45)));
        });
        painter.stroke("M31-50V50", 2.6, paint(livery.metal).alpha(0.8));
        painter.stroke("M36-50V50M0-26L50-6M0 4L50 24", 0.7, VOID.alpha(0.4));
        painter.stroke(ship.wings, 1.6, WHITE.alpha(0.5 - shade));
    });
}

fn draw_hull(painter: &Painter, ship: &Ship, livery: &Livery, shade: f32) {
    let metal = livery.metal.mix(livery.deep, shade);
    let stops = [(0.0, metal.lighter(0.35 - shade)), (0.45, metal), (1.0, metal.darker(0.45))];
    painter.fill(ship.hull, painter.linear(Vec2::ZERO, vec2(17.0, 0.0), &stops));
    painter.clipped(ship.hull, || {
        painter.at(vec2(0.0, ship.cockpit_y), 1.0, || {
            painter.stroke("M0 13L24 23", 4.0, livery.color.mix(livery.deep, shade));
            painter.stroke("M0-16L24-8M0 20L24 30M0 32H24M4 22V60", 0.7, VOID.alpha(0.5));
        });
    });
}
