//! One card on the table: it glides to its place, lifts, and breaks.

use glam::{Vec2, vec2};

use super::card;
use super::livery::{self, SIDE_COLORS, VOID};
use crate::card_duel::duel::{DuelCard, PerSide, Side};
use crate::card_duel::ships::Ship;
use crate::engine::color::BLACK;
use crate::engine::easing::{ease_out, lerp, progress};
use crate::platform::painter::Painter;

/// Off the screen, where each side's cards are dealt from.
const DECKS: PerSide<Vec2> = PerSide::new(vec2(-200.0, 900.0), vec2(2200.0, -200.0));

/// The pieces that a card breaks into, each with the way that it drifts.
const PIECES: [(&str, Vec2); 6] = [
    ("M-80-110H10L-6-60L8-14L-30-30L-80-20Z", vec2(-0.8, -0.8)),
    ("M10-110H80V-50L36-38L8-14L-6-60Z", vec2(0.7, -0.9)),
    ("M80-50V40L40 14L8-14L36-38Z", vec2(1.2, -0.1)),
    ("M80 40V110H6L16 46L8-14L40 14Z", vec2(0.7, 0.8)),
    ("M6 110H-80V66L-30 30L8-14L16 46Z", vec2(-0.5, 1.0)),
    ("M-80 66V-20L-30-30L8-14L-30 30Z", vec2(-1.2, 0.1)),
];

pub struct Sprite {
    pub centre: Vec2,
    pub width: f32,
    side: Side,
    face: Painter,
    tilt: f32,
    lift: f32,
}

impl Sprite {
    pub fn new(side: Side) -> Self {
        Self { centre: DECKS[side], width: 60.0, side, face: Painter::offscreen(), tilt: 2.5, lift: 0.0 }
    }

    pub fn paint(&mut self, card: &DuelCard, ship: &Ship, width: f32) {
        card::paint(&mut self.face, card, ship, width);
    }

    /// Goes the share `step` of the way to a place.
    pub fn glide(&mut self, (centre, width): (Vec2, f32), lifted: bool, step: f32) {
        let lean = ((centre.x - self.centre.x) / 900.0).clamp(-0.3, 0.3);
        self.centre = self.centre.lerp(centre, step);
        self.width = lerp(self.width, width, step);
        self.tilt = lerp(self.tilt, lean * (1.0 - step), step);
        self.lift = lerp(self.lift, f32::from(lifted), step);
    }

    /// For a card in the field, `since_wreck` is the time since its fight was decided, and is negative before.
    pub fn draw(
        &self,
        painter: &Painter,
        card: &DuelCard,
        since_wreck: Option<f32>,
        can_play: bool,
        time: f32,
    ) {
        let frame = livery::of(card.faction).frame;
        let scale = self.width / card::SIZE.x * (1.0 + 0.06 * self.lift);
        let face = || painter.stamp(&self.face, -card::SIZE / 2.0);
        painter.place(self.centre - vec2(0.0, 10.0 * self.lift), self.tilt, Vec2::splat(scale), || {
            let wrecked_for = since_wreck.unwrap_or(f32::INFINITY);
            if card.is_eliminated && wrecked_for > 0.0 {
                return draw_pieces(painter, wrecked_for, &face);
            }
            painter.at(vec2(3.0, 6.0 + 8.0 * self.lift), 1.0, || painter.fill(frame, BLACK.alpha(0.45)));
            if can_play {
                let strength = 0.22 + 0.08 * (time * 3.0).sin() + 0.3 * self.lift;
                for width in [16.0, 8.0] {
                    painter.stroke(frame, width, SIDE_COLORS[self.side].alpha(strength));
                }
            }
            face();
            if card.is_played && since_wreck.is_none() {
                painter.fill(frame, VOID.alpha(0.55));
            }
        });
    }
}

/// The pieces fly apart, and drift back together as a dim wreck.
fn draw_pieces(painter: &Painter, seconds: f32, face: &dyn Fn()) {
    let settled = ease_out(progress(0.5, 1.7, seconds));
    let spread = lerp(46.0 * ease_out(progress(0.0, 0.5, seconds)), 5.0, settled);
    painter.faded(lerp(1.0, 0.38, settled), || {
        for (piece, drift) in PIECES {
            painter
                .turned(drift * spread, drift.x * drift.y * spread * 0.012, || painter.clipped(piece, face));
        }
    });
}
