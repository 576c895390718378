//! Draws a ship in its faction's livery.

use glam::{Vec2, vec2};

use super::figure::{self, Palette};
use super::livery;
use super::picture::Picture;
use crate::card_duel::cards::Card;
use crate::card_duel::faction::Faction;
use crate::card_duel::ships::{self, Ship};
use crate::engine::color::WHITE;
use crate::platform::painter::Painter;

/// A square about the origin that holds any ship.
pub const BERTH: Vec2 = Vec2::splat(116.0);
/// The same for one flame, about its nozzle.
const FLAME: Vec2 = vec2(26.0, 64.0);

/// Draws it about the origin. `thrust` is the length of its flames, about 1. This is slow: a ship that
/// is drawn on every frame should be a [`Flier`].
pub fn draw(painter: &Painter, ship: &Ship, faction: Faction, thrust: f32) {
    at_nozzles(painter, ship, thrust, &|| draw_flame(painter, faction));
    draw_body(painter, ship, faction);
}

/// A ship that is painted once, and then flown about.
pub struct Flier {
    ship: &'static Ship,
    faction: Faction,
    body: Picture,
    flame: Picture,
}

impl Flier {
    pub fn new(ship: &'static Ship, faction: Faction) -> Self {
        Self { ship, faction, body: Picture::new(BERTH), flame: Picture::new(FLAME) }
    }

    pub fn of(card: &Card) -> Self {
        Self::new(ships::of(card), card.faction)
    }

    pub fn is(&self, card: &Card) -> bool {
        std::ptr::eq(self.ship, ships::of(card))
    }

    /// Paints it for the largest `length` that it will grow to. Returns whether it had to.
    pub fn prepare(&mut self, length: f32) -> bool {
        let scale = length / 100.0;
        self.flame.keep_sharp(scale * FLAME.x, |painter| draw_flame(painter, self.faction));
        self.body.keep_sharp(scale * BERTH.x, |painter| draw_body(painter, self.ship, self.faction))
    }

    /// `heading` is clockwise from up, and `length` is in pixels.
    pub fn draw(&mut self, painter: &Painter, at: Vec2, heading: f32, length: f32, time: f32) {
        let thrust = 1.1 + 0.15 * (time * 9.0).sin();
        self.prepare(length);
        painter.place(at, heading, Vec2::splat(length / 100.0), || {
            at_nozzles(painter, self.ship, thrust, &|| self.flame.stamp(painter));
            self.body.stamp(painter);
        });
    }

    /// With its engines out.
    pub fn draw_adrift(&mut self, painter: &Painter, at: Vec2, heading: f32, length: f32) {
        self.prepare(length);
        painter.place(at, heading, Vec2::splat(length / 100.0), || self.body.stamp(painter));
    }
}

fn draw_body(painter: &Painter, ship: &Ship, faction: Faction) {
    let livery = livery::of(faction);
    let palette = Palette { livery, skin: livery.metal, hair: livery.color, plating: Some(livery.plating) };
    figure::draw(painter, ship.parts, &palette);
}

fn at_nozzles(painter: &Painter, ship: &Ship, thrust: f32, draw: &dyn Fn()) {
    painter.lit(|| {
        ship.engines.iter().for_each(|&nozzle| painter.place(nozzle.into(), 0.0, vec2(1.0, thrust), draw))
    });
}

fn draw_flame(painter: &Painter, faction: Faction) {
    let color = livery::of(faction).engine;
    painter.lit(|| {
        painter.haze(vec2(0.0, 8.0), vec2(13.0, 24.0), color.alpha(0.6));
        painter.fill("M-4-2H4Q3 12 0 24Q-3 12-4-2Z", painter.vertical(0.0, WHITE, 24.0, color.alpha(0.1)));
    });
}
