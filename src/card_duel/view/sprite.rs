//! One card on the table: it glides to its place, lifts, and breaks.

use glam::{Vec2, vec2};

use super::card;
use super::livery::{self, SIDE_COLORS, VOID};
use super::picture::Picture;
use crate::card_duel::duel::{DuelCard, Front, PerSide, Side};
use crate::card_duel::ships::Ship;
use crate::engine::color::{BLACK, WHITE};
use crate::engine::easing::{ease_out, lerp, progress};
use crate::platform::painter::Painter;

/// Off the screen, where each side's cards are dealt from.
const DECKS: PerSide<Vec2> = PerSide::new(vec2(-200.0, 900.0), vec2(2200.0, -200.0));

/// A lifted card moves toward the other hand.
const LIFTS: PerSide<Vec2> = PerSide::new(vec2(0.0, -5.0), vec2(0.0, 5.0));
const SIGHTS: &str = "M-79-80V-109H-50M50-109H79V-80M79 80V109H50M-50 109H-79V80";

/// The pieces that a card breaks into, each with the way that it drifts.
const PIECES: [(&str, Vec2); 6] = [
    ("M-80-110H10L-6-60L8-14L-30-30L-80-20Z", vec2(-0.8, -0.8)),
    ("M10-110H80V-50L36-38L8-14L-6-60Z", vec2(0.7, -0.9)),
    ("M80-50V40L40 14L8-14L36-38Z", vec2(1.2, -0.1)),
    ("M80 40V110H6L16 46L8-14L40 14Z", vec2(0.7, 0.8)),
    ("M6 110H-80V66L-30 30L8-14L16 46Z", vec2(-0.5, 1.0)),
    ("M-80 66V-20L-30-30L8-14L-30 30Z", vec2(-1.2, 0.1)),
];

/// How a card is singled out.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    Playable,
    /// It has been led, and waits for its counter.
    Led,
    /// The time since its fight was decided, which is negative before.
    Fighting {
        since_wreck: f32,
    },
}

pub struct Sprite {
    pub centre: Vec2,
    pub width: f32,
    side: Side,
    face: Picture,
    tilt: f32,
    lift: f32,
    opacity: f32,
}

impl Sprite {
    pub fn new(side: Side) -> Self {
        Self {
            centre: DECKS[side],
            width: 60.0,
            side,
            face: Picture::new(card::SIZE),
            tilt: 2.5,
            lift: 0.0,
            opacity: 1.0,
        }
    }

    pub fn paint(&mut self, card: &DuelCard, ship: &Ship, width: f32) {
        self.face.keep_sharp(width, |painter| card::draw(painter, card, ship));
    }

    /// Goes the share `step` of the way to a place.
    pub fn glide(&mut self, (centre, width): (Vec2, f32), lifted: bool, opacity: f32, step: f32) {
        let lean = ((centre.x - self.centre.x) / 900.0).clamp(-0.3, 0.3);
        self.centre = self.centre.lerp(centre, step);
        self.width = lerp(self.width, width, step);
        self.tilt = lerp(self.tilt, lean * (1.0 - step), step);
        self.opacity = lerp(self.opacity, opacity, step);
        self.lift = lerp(self.lift, f32::from(lifted), step);
    }

    pub fn draw(&self, painter: &Painter, card: &DuelCard, mark: Mark, front: Option<Front>, time: f32) {
        let scale = self.width / card::SIZE.x * (1.0 + 0.03 * self.lift);
        painter.faded(self.opacity, || {
            painter.place(self.centre + LIFTS[self.side] * self.lift, self.tilt, Vec2::splat(scale), || {
                let wrecked_for =
                    if let Mark::Fighting { since_wreck } = mark { since_wreck } else { f32::INFINITY };
                if card.is_eliminated && wrecked_for > 0.0 {
                    draw_pieces(painter, wrecked_for, &|| self.face.stamp(painter));
                } else {
                    self.draw_whole(painter, card, mark, front, time);
                }
            });
        });
    }

    fn draw_whole(&self, painter: &Painter, card: &DuelCard, mark: Mark, front: Option<Front>, time: f32) {
        let (frame, color) = (livery::of(card.faction).frame, SIDE_COLORS[self.side]);
        painter.at(vec2(3.0, 6.0 + 8.0 * self.lift), 1.0, || painter.fill(frame, BLACK.alpha(0.45)));
        if matches!(mark, Mark::Playable | Mark::Led) {
            let strength = 0.2 + 0.08 * (time * 3.0).sin() + 0.3 * self.lift;
            for width in [13.0, 7.0] {
                painter.stroke(frame, width, color.alpha(strength));
            }
        }
        self.face.stamp(painter);
        if card.is_played && mark == Mark::None {
            painter.fill(frame, VOID.alpha(0.55));
        } else if let Some(front) = front {
            card::light_stat(painter, card, front);
        }
        if mark == Mark::Led {
            painter.at(Vec2::ZERO, 1.0 + 0.01 * (time * 4.0).sin(), || {
                painter.stroke(SIGHTS, 6.0, color);
                painter.stroke(SIGHTS, 2.0, WHITE);
            });
        }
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
