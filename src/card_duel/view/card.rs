//! A card's face. It is drawn 150 by 210 about its middle.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::livery::{self, Livery, VOID};
use super::ship;
use crate::card_duel::duel::DuelCard;
use crate::card_duel::ships::Ship;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::random::Random;
use crate::platform::dom;
use crate::platform::painter::Painter;

pub const SIZE: Vec2 = vec2(150.0, 210.0);

const DEFENSE_ICON: &str = "M0-9L8-6V1Q7 7 0 10Q-7 7-8 1V-6Z";
const AGILITY_ICON: &str = "M-9-8H-4L2 0L-4 8H-9L-3 0ZM0-8H5L11 0L5 8H0L6 0Z";
const ATTACK_BADGE: &str = "M0-27L23-14V13L0 27L-23 13V-14Z";

/// Paints a card onto a canvas of its own, sharp at `width` CSS pixels.
pub fn paint(painter: &mut Painter, card: &DuelCard, ship: &Ship, width: f32) {
    let ratio = (dom::window().device_pixel_ratio() as f32).clamp(1.5, 3.0);
    painter.canvas.resize(SIZE, (SIZE * (width / SIZE.x * ratio)).round().max(Vec2::ONE));
    painter.begin();
    painter.clear();
    painter.at(SIZE / 2.0, 1.0, || draw(painter, card, ship));
}

/// Fills a `<canvas>` in the page with a card.
pub fn paint_element(canvas: HtmlElement, card: &DuelCard, ship: &Ship) {
    let width = (canvas.client_width() as f32).max(SIZE.x);
    paint(&mut Painter::new(canvas), card, ship, width);
}

fn draw(painter: &Painter, card: &DuelCard, ship: &Ship) {
    let livery = livery::of(card.faction);
    painter.clipped(livery.frame, || {
        draw_scenery(painter, ship, livery);
        painter.place(vec2(6.0, -22.0), 0.42, Vec2::splat(1.12), || {
            ship::draw(painter, ship, card.faction, 1.0)
        });
        draw_plate(painter, card, livery);
        painter.stroke(livery.frame, 11.0, VOID.alpha(0.7));
    });
    let shine = [(0.0, livery.color.lighter(0.6)), (0.4, livery.color), (1.0, livery.color.darker(0.35))];
    painter.at(Vec2::ZERO, 0.985, || {
        painter.stroke(livery.frame, 4.5, painter.linear(-SIZE / 2.0, SIZE / 2.0, &shine))
    });
    painter.at(vec2(52.0, -78.0), 1.0, || painter.fill(livery.emblem, livery.color.lighter(0.25)));
    painter.at(vec2(-49.0, -75.0), 1.0, || {
        painter.fill(ATTACK_BADGE, painter.vertical(-27.0, livery.deep, 27.0, VOID));
        painter.stroke(ATTACK_BADGE, 3.0, livery.color.lighter(0.2));
        painter.text(&card.attack.to_string(), vec2(0.0, 2.5), 40, WHITE);
    });
}

/// Each ship has a sky of its own.
fn draw_scenery(painter: &Painter, ship: &Ship, livery: &Livery) {
    let mut random = Random::new(ship.sky_seed, 0);
    painter.rect(
        -SIZE / 2.0,
        SIZE,
        painter.vertical(-105.0, VOID.mix(livery.deep, 0.5), 50.0, livery.deep.lighter(0.06)),
    );
    painter.lit(|| {
        for _ in 0..3 {
            painter.glow(
                vec2(random.spread(60.0), random.range(-80.0, 40.0)),
                random.range(60.0, 100.0),
                livery.color.alpha(0.3),
            );
        }
        for _ in 0..26 {
            painter.circle(
                vec2(random.spread(72.0), random.range(-100.0, 45.0)),
                random.range(0.4, 1.1),
                WHITE.alpha(0.75),
            );
        }
    });
    let (planet, radius) = (vec2(random.spread(70.0), random.range(60.0, 80.0)), random.range(44.0, 70.0));
    painter.glow(planet, radius * 1.5, livery.engine.alpha(0.8));
    painter.circle(
        planet,
        radius,
        painter.vertical(planet.y - radius, livery.color.darker(0.35), planet.y - radius * 0.4, livery.deep),
    );
}

fn draw_plate(painter: &Painter, card: &DuelCard, livery: &Livery) {
    const PLATE: &str = "M-75 36L-62 43H62L75 36V106H-75Z";
    painter.fill(PLATE, painter.vertical(40.0, livery.deep.darker(0.25), 105.0, VOID));
    painter.stroke(PLATE, 1.6, livery.color);
    // The smallest card is two thirds of this size, where these letters are 14 pixels.
    painter.text(&card.name, vec2(0.0, 59.0), 21, WHITE);
    let stats: [(f32, &str, u8, Color); 2] = [
        (-36.0, DEFENSE_ICON, card.defense, hex(0x9cc2ff)),
        (18.0, AGILITY_ICON, card.agility, hex(0x8ff0c0)),
    ];
    for (x, icon, figure, color) in stats {
        painter.at(vec2(x, 83.0), 0.9, || painter.fill(icon, color));
        painter.text(&figure.to_string(), vec2(x + 20.0, 84.5), 21, color.lighter(0.5));
    }
}
