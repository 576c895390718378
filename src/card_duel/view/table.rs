//! The duel in motion: where each card should be, and the order in which all is drawn.

use glam::Vec2;
use web_sys::HtmlElement;

use super::space::Space;
use super::sprite::Sprite;
use super::{fight, livery};
use crate::card_duel::duel::{Duel, PerSide, RoundResult, Side};
use crate::card_duel::ships;
use crate::card_duel::timing::Moment;
use crate::engine::easing::follow;
use crate::platform::dom;
use crate::platform::particles::Particles;

/// Between one card of a hand and the next.
const DEAL_GAP_SECONDS: f32 = 0.16;
/// The two sides are dealt to in turn.
const DEAL_DELAYS: PerSide<f32> = PerSide::new(0.0, DEAL_GAP_SECONDS / 2.0);

/// The elements whose bounds are one side's places.
pub struct Places {
    pub hand: [HtmlElement; 3],
    pub field: HtmlElement,
    pub die: HtmlElement,
}

pub struct TableView {
    space: Space,
    places: PerSide<Places>,
    sprites: PerSide<[Sprite; 3]>,
    particles: Particles,
    /// The width that the faces were painted for.
    painted_width: f32,
    time: f32,
    calm: bool,
}

impl TableView {
    pub fn new(canvas: HtmlElement, places: PerSide<Places>, duel: &Duel) -> Self {
        Self {
            space: Space::new(canvas, livery::of(duel.state().opponent_cards[0].faction).nebula),
            places,
            sprites: PerSide::from_fn(|side| [side; 3].map(Sprite::new)),
            particles: Particles::default(),
            painted_width: 0.0,
            time: 0.0,
            calm: false,
        }
    }

    pub fn advance(&mut self, seconds: f32, duel: &Duel, calm: bool) {
        self.time += seconds;
        self.calm = calm;
        self.particles.advance(seconds);
        self.move_cards(follow(11.0, seconds), duel);
    }

    pub fn wreck(&mut self, roll: &RoundResult) {
        for side in Side::BOTH.into_iter().filter(|&side| roll.winner.eliminates(side)) {
            let sprite = &self.sprites[side][roll.places[side]];
            fight::blast(&mut self.particles, sprite.centre, sprite.width, self.calm);
        }
    }

    /// `clock` is the time since the roll on show began.
    pub fn draw(&mut self, duel: &Duel, clock: f32, paused: bool) {
        if !self.space.begin(!paused, self.time) {
            return;
        }
        if paused {
            self.move_cards(1.0, duel);
        }
        let spots = PerSide::from_fn(|side| middle_and_width(&self.places[side].field));
        self.paint_faces(duel, spots.player.1.max(middle_and_width(&self.places.player.hand[0]).1));
        let painter = &self.space.painter;
        fight::draw_field(painter, PerSide::from_fn(|side| spots[side].0), spots.player.1, self.time);
        for in_field in [false, true] {
            for (side, index) in
                seats().filter(|&(side, index)| (duel.fielded(side) == Some(index)) == in_field)
            {
                let card = &duel.state().hand(side)[index];
                let since_wreck = in_field.then_some(clock - Moment::Wreck.seconds());
                self.sprites[side][index].draw(
                    painter,
                    card,
                    since_wreck,
                    duel.can_lay(side, index),
                    self.time,
                );
            }
        }
        if let Some(roll) = duel.roll_on_show() {
            for side in Side::BOTH {
                fight::draw_die(
                    painter,
                    side,
                    middle_and_width(&self.places[side].die),
                    roll.rolls()[side],
                    clock,
                );
            }
            let cards = PerSide::from_fn(|side| self.sprites[side][roll.places[side]].centre);
            fight::draw_shots(painter, cards, roll.winner, clock);
        }
        self.particles.draw(painter);
    }

    /// Each card goes the share `step` of the way to its place.
    fn move_cards(&mut self, step: f32, duel: &Duel) {
        for (side, index) in seats() {
            if self.time >= DEAL_DELAYS[side] + index as f32 * DEAL_GAP_SECONDS || step == 1.0 {
                let (places, seat) = (&self.places[side], &self.places[side].hand[index]);
                let place =
                    middle_and_width(if duel.fielded(side) == Some(index) { &places.field } else { seat });
                let lifted =
                    duel.can_lay(side, index) && seat.matches(":hover, :focus-visible").unwrap_or(false);
                self.sprites[side][index].glide(place, lifted, step);
            }
        }
    }

    fn paint_faces(&mut self, duel: &Duel, width: f32) {
        if std::mem::replace(&mut self.painted_width, width) == width {
            return;
        }
        for side in Side::BOTH {
            let hand = duel.state().hand(side);
            for ((sprite, card), ship) in self.sprites[side].iter_mut().zip(hand).zip(ships::of_hand(hand)) {
                sprite.paint(card, ship, width);
            }
        }
    }
}

fn seats() -> impl Iterator<Item = (Side, usize)> {
    Side::BOTH.into_iter().flat_map(|side| (0..3).map(move |index| (side, index)))
}

fn middle_and_width(element: &HtmlElement) -> (Vec2, f32) {
    let (corner, size) = dom::bounds(element);
    (corner + size / 2.0, size.x)
}
