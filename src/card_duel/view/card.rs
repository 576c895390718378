//! A card's face: its art above, and its name and stats below. It is drawn 150 by 210 about its middle.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::livery::{self, Livery, VOID};
use super::{picture, ship, space};
use crate::card_duel::duel::{DuelCard, Front};
use crate::card_duel::ships::Ship;
use crate::engine::color::{Color, WHITE};
use crate::engine::random::Random;
use crate::platform::painter::Painter;

pub const SIZE: Vec2 = vec2(150.0, 210.0);

const PLATE: &str = "M-75 31L-64 38H64L75 31V106H-75Z";
/// The place of one stat, about its middle.
const CELL: &str = "M-17-15H21V11L17 15H-21V-11Z";

/// Paints a card onto a canvas of its own, sharp at `width` CSS pixels.
pub fn paint(painter: &mut Painter, card: &DuelCard, ship: &Ship, width: f32) {
    picture::paint(painter, SIZE, width, |painter| draw(painter, card, ship));
}

/// Fills a `<canvas>` in the page with a card.
pub fn paint_element(canvas: HtmlElement, card: &DuelCard, ship: &Ship) {
    let width = (canvas.client_width() as f32).max(SIZE.x);
    paint(&mut Painter::new(canvas), card, ship, width);
}

pub fn draw(painter: &Painter, card: &DuelCard, ship: &Ship) {
    let livery = livery::of(card.faction);
    painter.clipped(livery.frame, || {
        draw_scenery(painter, ship, livery);
        painter
            .place(vec2(0.0, -33.0), 0.3, Vec2::splat(1.13), || ship::draw(painter, ship, card.faction, 1.0));
        painter.fill(PLATE, painter.vertical(36.0, livery.deep.darker(0.2), 105.0, VOID));
        painter.stroke(PLATE, 1.4, livery.color);
        painter.stroke(livery.frame, 8.0, VOID.alpha(0.7));
    });
    let shine = [(0.0, livery.color.lighter(0.6)), (0.4, livery.color), (1.0, livery.color.darker(0.35))];
    painter.at(Vec2::ZERO, 0.985, || {
        painter.stroke(livery.frame, 3.5, painter.linear(-SIZE / 2.0, SIZE / 2.0, &shine))
    });
    painter.at(vec2(-57.0, -82.0), 0.7, || painter.fill(livery.emblem, livery.color.lighter(0.25)));
    // A phone's card is two thirds of this size, where these letters are 14 pixels.
    painter.text(&card.name, vec2(0.0, 52.0), 21, WHITE);
    for front in Front::ALL {
        let color = livery::front_color(front);
        draw_stat(painter, card, front, color.mix(VOID, 0.86), color);
    }
}

/// Lights the stat that counts, over a face that is already drawn.
pub fn light_stat(painter: &Painter, card: &DuelCard, front: Front) {
    draw_stat(painter, card, front, livery::front_color(front), VOID);
}

fn draw_stat(painter: &Painter, card: &DuelCard, front: Front, ground: Color, ink: Color) {
    let x = match front {
        Front::Attack => -44.0,
        Front::Defense => 0.0,
        Front::Agility => 44.0,
    };
    painter.at(vec2(x, 79.0), 1.0, || {
        painter.fill(CELL, ground);
        painter.at(vec2(-10.5, 0.0), 0.8, || painter.fill(livery::front_icon(front), ink));
        painter.text(&front.of(card.stats()).to_string(), vec2(9.0, 2.0), 27, ink);
    });
}

/// Each ship has a sky of its own, darkest at the edges so that its outline stands out.
fn draw_scenery(painter: &Painter, ship: &Ship, livery: &Livery) {
    let mut random = Random::new(ship.sky_seed, 0);
    painter.rect(-SIZE / 2.0, SIZE, painter.vertical(-105.0, VOID, 40.0, VOID.mix(livery.nebula, 0.3)));
    painter.lit(|| {
        for color in [livery.nebula, livery.nebula, livery.color] {
            let at = vec2(random.spread(60.0), random.range(-80.0, 30.0));
            painter.glow(at, random.range(60.0, 100.0), color.alpha(0.3));
        }
        for _ in 0..30 {
            let at = vec2(random.spread(72.0), random.range(-100.0, 40.0));
            let streak = Vec2::from_angle(0.3).perp() * random.unit().powi(4) * 22.0;
            painter.line(&[at, at + streak], random.range(0.5, 1.2), WHITE.alpha(0.55));
        }
    });
    let side = if random.percent(50) { 1.0 } else { -1.0 };
    let (at, radius) =
        (vec2(side * random.range(45.0, 70.0), random.range(15.0, 50.0)), random.range(20.0, 46.0));
    space::draw_planet(painter, at, radius, livery.nebula.mix(VOID, 0.5), ship.sky_seed);
}
