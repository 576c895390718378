//! The small pictures inside the page's own canvases.

use glam::{Vec2, vec2};

use crate::card_duel::fleet::rules::Ship;
use crate::card_duel::rivals::{Mood, Rival};
use crate::card_duel::ships;
use crate::card_duel::view::{picture, portrait, ship};
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;

const SIZE: Vec2 = Vec2::splat(116.0);
/// Sharp enough for the largest that the styles show.
const WIDTH: f32 = 130.0;
const SQUADRON: [Vec2; 4] = [vec2(-29.0, 30.0), vec2(29.0, 30.0), vec2(-29.0, -28.0), vec2(29.0, -28.0)];

/// Fills a canvas with a drawing that is 116 square about its middle.
pub fn paint(canvas: &Slot, draw: impl FnOnce(&Painter)) {
    picture::paint(&mut Painter::new(canvas.element().clone()), SIZE, WIDTH, draw);
}

/// One ship, or up to four.
pub fn draw_ships(painter: &Painter, group: &[Ship]) {
    for (card, station) in group.iter().filter_map(Ship::card).zip(SQUADRON) {
        let (at, scale) = if group.len() == 1 { (vec2(0.0, -2.0), 1.0) } else { (station, 0.52) };
        painter.at(at, scale, || ship::draw(painter, ships::of(card), card.faction, 0.6));
    }
}

pub fn paint_face(canvas: &Slot, rival: &Rival, mood: Mood) {
    paint(canvas, |painter| {
        painter.at(Vec2::ZERO, SIZE.x / portrait::SIZE.x, || portrait::draw(painter, rival, mood))
    });
}
