//! The duel in motion: cards that deal, lift and slide, then the dice, the shot and the wreck.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::livery::{self, SIDE_COLORS, VOID};
use super::space::Space;
use super::{card, dice};
use crate::card_duel::duel::{Duel, DuelCard, RoundResult, Side};
use crate::engine::color::{BLACK, Color, WHITE, hex};
use crate::engine::easing::{ease_out, follow, lerp, progress};
use crate::platform::dom;
use crate::platform::painter::Painter;
use crate::platform::particles::Shape::{Flare, Ring, Shard, Spark};
use crate::platform::particles::{Particles, Spray};

/// The moments of a roll, in seconds from the laying of its second card.
pub mod cue {
    pub const THROW: f32 = 0.35;
    pub const LAND: f32 = 1.25;
    pub const SUM: f32 = 1.55;
    pub const FIRE: f32 = 1.9;
    pub const WRECK: f32 = 2.2;
    pub const VERDICT: f32 = 2.45;
    pub const END: f32 = 4.0;
}

const DEAL_GAP_SECONDS: f32 = 0.08;
pub const DEAL_SECONDS: f32 = 0.8;

/// The pieces that a card breaks into, each with the way that it drifts.
const PIECES: [(&str, Vec2); 6] = [
    ("M-80-110H10L-6-60L8-14L-30-30L-80-20Z", vec2(-0.8, -0.8)),
    ("M10-110H80V-50L36-38L8-14L-6-60Z", vec2(0.7, -0.9)),
    ("M80-50V40L40 14L8-14L36-38Z", vec2(1.2, -0.1)),
    ("M80 40V110H6L16 46L8-14L40 14Z", vec2(0.7, 0.8)),
    ("M6 110H-80V66L-30 30L8-14L16 46Z", vec2(-0.5, 1.0)),
    ("M-80 66V-20L-30-30L8-14L-30 30Z", vec2(-1.2, 0.1)),
];

/// The elements whose bounds are one side's places.
pub struct Places {
    pub hand: [HtmlElement; 3],
    pub field: HtmlElement,
    pub die: HtmlElement,
}

struct Sprite {
    face: Painter,
    centre: Vec2,
    width: f32,
    tilt: f32,
    lift: f32,
}

pub struct TableView {
    space: Space,
    places: [Places; 2],
    sprites: [[Sprite; 3]; 2],
    particles: Particles,
    /// The width that the faces were painted for.
    painted_width: f32,
    time: f32,
    calm: bool,
}

fn middle_and_width(element: &HtmlElement) -> (Vec2, f32) {
    let (corner, size) = dom::bounds(element);
    (corner + size / 2.0, size.x)
}

impl TableView {
    pub fn new(canvas: HtmlElement, places: [Places; 2], tint: Color) -> Self {
        let sprite = |side: usize| Sprite {
            face: Painter::offscreen(),
            centre: vec2([-200.0, 2200.0][side], [900.0, -200.0][side]),
            width: 60.0,
            tilt: 2.5,
            lift: 0.0,
        };
        Self {
            space: Space::new(canvas, tint),
            places,
            sprites: [0, 1].map(|side| [side; 3].map(sprite)),
            particles: Particles::default(),
            painted_width: 0.0,
            time: 0.0,
            calm: false,
        }
    }

    /// `playable` says whose cards may lift under the pointer or the focus.
    pub fn advance(&mut self, seconds: f32, duel: &Duel, playable: Option<Side>, calm: bool) {
        self.time += seconds;
        self.calm = calm;
        self.particles.advance(seconds);
        self.move_cards(follow(11.0, seconds), duel, playable);
    }

    fn move_cards(&mut self, step: f32, duel: &Duel, playable: Option<Side>) {
        for (side, index) in cards() {
            let (places, sprite) = (&self.places[side as usize], &mut self.sprites[side as usize][index]);
            let slot = &places.hand[index];
            let (centre, width) =
                middle_and_width(if duel.fielded(side) == Some(index) { &places.field } else { slot });
            if self.time >= (index * 2 + side as usize) as f32 * DEAL_GAP_SECONDS || step == 1.0 {
                let can_play = playable == Some(side) && !duel.state().hand(side)[index].is_played;
                let lifted = can_play && slot.matches(":hover, :focus-visible").unwrap_or(false);
                let lean = ((centre.x - sprite.centre.x) / 900.0).clamp(-0.3, 0.3);
                sprite.centre = sprite.centre.lerp(centre, step);
                sprite.width = lerp(sprite.width, width, step);
                sprite.tilt = lerp(sprite.tilt, lean * (1.0 - step), step);
                sprite.lift = lerp(sprite.lift, f32::from(lifted), step);
            }
        }
    }

    pub fn wreck(&mut self, roll: &RoundResult) {
        for side in Side::BOTH.into_iter().filter(|&side| roll.winner.side() != Some(side)) {
            let Sprite { centre, width, .. } = self.sprites[side as usize][roll.places[side]];
            let fire = hex(0xffa64d);
            self.particles.spray(&Spray::new(Spark, 40, 3.5, width * 5.0, 0.7, 0.0), centre, fire);
            self.particles.spray(
                &Spray::new(Shard, 16, width * 0.05, width * 2.6, 1.2, 0.0),
                centre,
                hex(0xb8bfd6),
            );
            self.particles.spray(&Spray::new(Ring, 1, width * 1.3, 0.0, 0.6, 0.0), centre, fire.lighter(0.4));
            if !self.calm {
                self.particles.spray(&Spray::new(Flare, 3, width * 1.2, width * 0.5, 0.6, 0.0), centre, fire);
            }
        }
    }

    /// `clock` is the time since the roll on show began.
    pub fn draw(&mut self, duel: &Duel, playable: Option<Side>, clock: f32, paused: bool) {
        if !self.space.begin(!paused, self.time) {
            return;
        }
        let width =
            middle_and_width(&self.places[0].field).1.max(middle_and_width(&self.places[0].hand[0]).1);
        if paused {
            self.move_cards(1.0, duel, playable);
        }
        if std::mem::replace(&mut self.painted_width, width) != width {
            for (side, index) in cards() {
                card::paint(
                    &mut self.sprites[side as usize][index].face,
                    &duel.state().hand(side)[index],
                    width,
                );
            }
        }
        self.draw_field();
        for in_field in [false, true] {
            for (side, index) in
                cards().filter(|&(side, index)| (duel.fielded(side) == Some(index)) == in_field)
            {
                let since_wreck = if in_field { clock - cue::WRECK } else { f32::INFINITY };
                self.draw_card(
                    side,
                    index,
                    &duel.state().hand(side)[index],
                    since_wreck,
                    playable == Some(side),
                );
            }
        }
        if let Some(roll) = duel.roll_on_show() {
            self.draw_roll(roll, clock);
        }
        self.particles.draw(&self.space.painter);
    }

    /// The rings of the fleet table, under the two cards that fight.
    fn draw_field(&self) {
        let painter = &self.space.painter;
        let [(left, width), (right, _)] =
            self.places.each_ref().map(|places| middle_and_width(&places.field));
        let (middle, radii) =
            (left.midpoint(right), vec2(left.distance(right) / 2.0 + width * 1.05, width * 0.95));
        painter.ellipse(middle, radii, VOID.alpha(0.45));
        painter.ring(middle, radii * 0.62, 1.0, WHITE.alpha(0.1));
        for (side, half) in [(0, 1.62), (1, -1.52)] {
            painter.arc(middle, radii, half..half + 3.04, 2.0, SIDE_COLORS[side].alpha(0.55));
            let sweep = self.time * 0.3 + half;
            painter.arc(middle, radii * 0.93, sweep..sweep + 0.9, 4.0, SIDE_COLORS[side].alpha(0.2));
        }
    }

    /// `since_wreck` is the time since this card's fight was decided, and is negative before.
    fn draw_card(&self, side: Side, index: usize, card: &DuelCard, since_wreck: f32, can_play: bool) {
        let (painter, sprite, livery) =
            (&self.space.painter, &self.sprites[side as usize][index], livery::of(card.faction));
        let scale = sprite.width / card::SIZE.x * (1.0 + 0.06 * sprite.lift);
        let face = || painter.stamp(&sprite.face, -card::SIZE / 2.0);
        painter.place(sprite.centre - vec2(0.0, 10.0 * sprite.lift), sprite.tilt, Vec2::splat(scale), || {
            if card.is_eliminated && since_wreck > 0.0 {
                return draw_pieces(painter, since_wreck, &face);
            }
            painter.at(vec2(3.0, 6.0 + 8.0 * sprite.lift), 1.0, || {
                painter.fill(livery.frame, BLACK.alpha(0.45))
            });
            if can_play && !card.is_played {
                let strength = 0.22 + 0.08 * (self.time * 3.0).sin() + 0.3 * sprite.lift;
                for width in [16.0, 8.0] {
                    painter.stroke(livery.frame, width, SIDE_COLORS[side as usize].alpha(strength));
                }
            }
            face();
            if card.is_played && since_wreck.is_infinite() {
                painter.fill(livery.frame, VOID.alpha(0.55));
            }
        });
    }

    fn draw_roll(&self, roll: &RoundResult, clock: f32) {
        let painter = &self.space.painter;
        let centres = Side::BOTH.map(|side| self.sprites[side as usize][roll.places[side]].centre);
        for (side, number) in [roll.player_roll, roll.opponent_roll].into_iter().enumerate() {
            let (centre, width) = middle_and_width(&self.places[side].die);
            let from = vec2(-2.2, 3.0) * [1.0, -1.0][side];
            dice::draw(
                painter,
                centre,
                width,
                number,
                SIDE_COLORS[side],
                progress(cue::THROW, cue::LAND, clock),
                from,
            );
        }
        let fade =
            progress(cue::WRECK + 0.25, cue::WRECK, clock) * progress(cue::FIRE, cue::FIRE + 0.05, clock);
        for side in (0..2).filter(|&side| roll.winner as usize != 1 - side) {
            let muzzle = centres[side] + vec2(0.0, -34.0 + 14.0 * side as f32);
            let tip = muzzle
                .lerp(centres[1 - side] - vec2(0.0, 20.0), progress(cue::FIRE, cue::WRECK - 0.12, clock));
            painter.faded(fade, || painter.lit(|| draw_beam(painter, muzzle, tip, SIDE_COLORS[side])));
        }
    }
}

fn cards() -> impl Iterator<Item = (Side, usize)> {
    (0..6).map(|card| (Side::BOTH[card / 3], card % 3))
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

fn draw_beam(painter: &Painter, from: Vec2, to: Vec2, color: Color) {
    for (width, color) in [(24.0, color.alpha(0.25)), (11.0, color.alpha(0.7)), (4.0, WHITE)] {
        painter.line(&[from, to], width, color);
    }
    painter.glow(from, 46.0, color);
    painter.glow(to, 60.0, color.lighter(0.5));
}
