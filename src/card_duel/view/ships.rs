//! The ships. Each is the right half of a hull and of its wings, nose up, within 50 of its middle.

use glam::{Vec2, vec2};

use super::livery::{self, Livery, VOID};
use crate::card_duel::cards::CARDS;
use crate::card_duel::faction::Faction;
use crate::engine::color::{Color, WHITE};
use crate::platform::painter::Painter;

struct Ship {
    hull: &'static str,
    wings: &'static str,
    /// The right-hand engine's nozzle.
    engine: Vec2,
    cockpit_y: f32,
}

const fn ship(hull: &'static str, wings: &'static str, [x, y, cockpit_y]: [i8; 3]) -> Ship {
    Ship { hull, wings, engine: vec2(x as f32, y as f32), cockpit_y: cockpit_y as f32 }
}

/// In the order of the cards.
#[rustfmt::skip]
static SHIPS: [Ship; CARDS.len()] = [
    // The Ledger builds liners: smooth, round and gilded.
    ship("M0-36Q9-28 9-6V22L0 26Z", "M6-4L30 12V22L6 18ZM24-2Q28-10 32-2V26H24Z", [28, 26, -16]),
    ship("M0-14H6V30L0 34Z", "M0-44A24 22 0 0 1 0 0ZM4 14L22 20V34L4 26Z", [14, 31, -22]),
    ship("M0-46Q12-30 12 0L9 30H0Z", "M8-10Q30-2 40 22L36 30L8 18ZM18-24H22V4H18Z", [7, 30, -18]),
    ship("M0-48Q8-40 8-20Q16-10 14 26L0 34Z", "M10 0H26V-18Q32-34 38-18V30H26V14H10Z", [32, 30, -24]),
    ship("M0-34H9L13-16V30H0Z", "M0-44H32Q38-35 32-24H0ZM10 2L34 12V34L10 26ZM24-50H28V-40H24Z", [22, 31, -8]),
    ship("M0-50Q15-34 15 0Q15 26 10 38H0Z", "M0-40A46 40 0 0 1 0 40V28A33 28 0 0 0 0-28ZM10-5H50V7H10Z", [8, 38, -22]),
    // The Ember builds birds.
    ship("M0-34L7-8L5 18L0 24Z", "M4-10L26 14L14 10L16 28L3 14Z", [0, 22, -10]),
    ship("M0-42L7-24L8 8L0 30Z", "M5-12Q24-12 46-36Q46-14 38-6L42-4Q34 8 26 8L28 13Q16 16 6 10ZM3 14L16 42L2 28Z", [0, 28, -20]),
    ship("M0-46L8-18L6 20L0 28Z", "M5-18L26-20L48 22L24-2L6 8ZM4 14L18 34L2 26Z", [0, 28, -20]),
    ship("M0-30L12-10L10 24L0 20Z", "M8 0L20-12L24-46L36-8L32 30L22 16L8 18Z", [9, 23, -8]),
    ship("M0-48L7-20L9 16L0 34Z", "M10-36Q46-26 44 6Q42 28 18 38Q34 22 34 2Q32-22 10-36ZM6-2L36 0V7L6 12Z", [0, 32, -14]),
    ship("M0-52L11-14L13 12L0 36Z", "M6-18L34-42L24-12L52-4L26 8L42 38L14 22L4 28Z", [8, 26, -8]),
    // The Bastion builds walls.
    ship("M0-18H11V24H0Z", "M0-30H36L28-14H16V10L26 18V28H0Z", [16, 28, -6]),
    ship("M0-22H11L14-14V30H0Z", "M0-40L24-34L42-20V-4L22-20L0-25ZM10 0H28V28H10Z", [20, 28, -6]),
    ship("M0-28H10V26H0Z", "M8-14H18V-26H27V-14H36V-26H46V16L38 24H8Z", [28, 24, -12]),
    ship("M0-42L12-34V32H0Z", "M10-10H22V4H10ZM20-30L38-22V14L29 32L20 14Z", [7, 32, -22]),
    ship("M0-22L16-14V14L0 22Z", "M0-34H16V-42H36V-22H30V18H38V38H16V30H0Z", [27, 38, -2]),
    ship("M0-52L10-44L17-22V38H0Z", "M14-26L28-32V-48H33V-30L44-20V12L48 18V38H14Z", [33, 38, 4]),
    // Corsairs build knives.
    ship("M0-38L6-14L8 16L0 20Z", "M5 4L24-14L20 16L6 16ZM21-34H23L24-10H20Z", [0, 20, -6]),
    ship("M0-32L9-12L10 24L0 18Z", "M7 4L26-6L30-42L40 0L24 28L8 18Z", [9, 23, -8]),
    ship("M0-34L12-26L14 26L0 30Z", "M10-8H44L38 18L10 20ZM19-44H24V-6H19ZM31-34H36V-6H31Z", [24, 20, -16]),
    ship("M0-54L6-30L7 30L0 36Z", "M4 6Q26 10 38-16Q44 20 16 28L18 40L4 28Z", [0, 35, 6]),
    ship("M0-26L14-14L12 30L0 36Z", "M8-16L12-50L24-24L46-32L36-8L50 4L34 12L42 38L10 22Z", [9, 32, 0]),
    ship("M0-36L7-54L18-26L14-18L20 2L12 40L0 44Z", "M12-22L36-30L26-10L50-10L32 10L48 24L24 24L28 44L10 30Z", [8, 40, -14]),
    // The Bloom grows its ships.
    ship("M0-20A17 18 0 0 1 0 16Z", "M0-34L6-20L20-26L18-12L32-6L19 3L25 19L10 14L0 28Z", [0, 22, -4]),
    ship("M0-40Q18-34 16-12Q10-4 0-4Z", "M0-30Q30-30 28-6Q20-10 18-2Q32 16 20 38Q22 16 9-2Q14 22 4 42Q4 16 0 0Z", [0, 4, -22]),
    ship("M0-38Q24-34 24-8Q22 12 0 14Z", "M0-46Q36-42 34-6Q32 8 20 14Q30 26 24 38Q22 24 12 18Q16 32 8 42Q8 26 0 20Z", [0, 20, -12]),
    ship("M0-26L6-36Q12-20 10 4Q4 18 2 46H0Z", "M6-24Q30-20 50 8Q28 2 8 20Z", [10, 16, -14]),
    ship("M0-52Q12-18 10 14L0 34Z", "M4-22Q18-22 24-38Q26-16 12-8Q30-4 42-20Q40 8 14 12Q26 20 28 38Q14 28 4 26Z", [0, 32, -6]),
    ship("M0-50Q22-36 16-6Q14 8 0 10Z", "M8-12Q34-4 38-34Q52 2 18 6Q46 12 42 38Q36 18 14 14Q26 30 16 48Q16 26 0 16Z", [0, 16, -12]),
    // The Veil cuts its ships from crystal, and the pieces float.
    ship("M0-30L9-4L0 26Z", "M14-10L22 4L14 26ZM26 8L30 16L25 28Z", [0, 22, -4]),
    ship("M0-38L8-6L0 28Z", "M13-26L22 0L13 22ZM26-16L35 6L26 24ZM39-4L44 10L39 22Z", [0, 25, -6]),
    ship("M0-42L18 14L0 24Z", "M12-24L40 24L24 20ZM6 27L20 20L16 38Z", [0, 24, -2]),
    ship("M0-54L10 0L0 38Z", "M13-2L36-36L30 8L12 26ZM34 10L44-4L38 30Z", [0, 34, 0]),
    ship("M0-20A19 19 0 0 1 0 18Z", "M16-46Q52-26 44 12Q34 38 0 40V26Q28 22 30-4Q30-28 16-46Z", [12, 38, -2]),
    ship("M0-54L13-8L0 42Z", "M10-34L26-48L18-12ZM17-6L52-22L32 6L48 34L14 14ZM10 22L24 46L5 36Z", [0, 38, -8]),
];

/// Draws the ship of this name about the origin. `thrust` is the length of its flames, about 1.
pub fn draw(painter: &Painter, name: &str, faction: Faction, thrust: f32) {
    let ship = &SHIPS[CARDS.iter().position(|card| card.name == name).unwrap_or(0)];
    let livery = livery::of(faction);
    // The light comes from the left, so the right half is the shaded one.
    let halves = |draw: &dyn Fn(f32)| {
        for (mirror, shade) in [(1.0, 0.3), (-1.0, 0.0)] {
            painter.place(Vec2::ZERO, 0.0, vec2(mirror, 1.0), || draw(shade));
        }
    };
    halves(&|_| draw_flame(painter, ship.engine, livery.engine, thrust));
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
