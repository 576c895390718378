//! The duel in motion: where each card should be, and the order in which all is drawn.

use glam::Vec2;
use web_sys::HtmlElement;

use super::aftermath::Aftermath;
use super::backdrop::Backdrop;
use super::space::Space;
use super::sprite::{Mark, Sprite};
use super::{fight, livery};
use crate::card_duel::duel::{Duel, Front, PerSide, RoundResult, Side};
use crate::card_duel::ships::{self, Ship};
use crate::card_duel::timing::Moment;
use crate::engine::easing::follow;
use crate::platform::dom;
use crate::platform::particles::Particles;

/// What is left of the other cards of a hand that has led.
const WAITING_OPACITY: f32 = 0.72;
/// Between one card of a hand and the next.
const DEAL_GAP_SECONDS: f32 = 0.16;
/// The two sides are dealt to in turn.
const DEAL_DELAYS: PerSide<f32> = PerSide::new(0.0, DEAL_GAP_SECONDS / 2.0);

/// The elements whose bounds are one side's places.
pub struct Places {
    pub buttons: [HtmlElement; 3],
    pub hand: [HtmlElement; 3],
    pub field: HtmlElement,
    pub die: HtmlElement,
}

pub struct TableView {
    space: Space,
    board: HtmlElement,
    backdrop: Backdrop,
    places: PerSide<Places>,
    ships: PerSide<[&'static Ship; 3]>,
    sprites: PerSide<[Sprite; 3]>,
    particles: Particles,
    aftermath: Option<Aftermath>,
    time: f32,
    calm: bool,
}

impl TableView {
    pub fn new(canvas: HtmlElement, board: HtmlElement, places: PerSide<Places>, duel: &Duel) -> Self {
        Self {
            space: Space::new(canvas, livery::of(duel.state().opponent_cards[0].faction).nebula),
            board,
            backdrop: Backdrop::default(),
            places,
            ships: PerSide::from_fn(|side| ships::of_hand(duel.state().hand(side))),
            sprites: PerSide::from_fn(|side| [side; 3].map(Sprite::new)),
            particles: Particles::default(),
            aftermath: None,
            time: 0.0,
            calm: false,
        }
    }

    pub fn advance(&mut self, seconds: f32, duel: &Duel, front: Option<Front>, calm: bool) {
        self.backdrop.advance(seconds, front);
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

    /// In place of the table, once the duel is over.
    pub fn draw_aftermath(&mut self, duel: &Duel, panel: &HtmlElement, paused: bool) {
        if self.space.begin(!paused, self.time) {
            let scene = self.aftermath.get_or_insert_with(|| Aftermath::new(duel, &self.ships, self.time));
            scene.draw(&self.space.painter, dom::bounds(panel).0, self.time, self.calm);
        }
    }

    /// `clock` is the time since the roll on show began.
    pub fn draw(&mut self, duel: &Duel, front: Option<Front>, clock: f32, paused: bool) {
        let size = self.space.painter.canvas.size();
        if !self.space.begin(!paused, self.time) {
            return;
        }
        // When a phone is turned, the cards turn with the page.
        if paused || size != Vec2::ZERO && size != self.space.painter.canvas.size() {
            self.move_cards(1.0, duel);
        }
        let (painter, board) = (&self.space.painter, dom::bounds(&self.board));
        let width = middle_and_width(&self.places.player.field)
            .1
            .max(middle_and_width(&self.places.player.hand[0]).1);
        self.backdrop.draw(painter, board, self.time);
        for in_field in [false, true] {
            for (side, index) in
                seats().filter(|&(side, index)| (duel.fielded(side) == Some(index)) == in_field)
            {
                let (card, sprite) = (&duel.state().hand(side)[index], &mut self.sprites[side][index]);
                let mark = match (in_field, duel.roll_on_show()) {
                    (true, Some(_)) => Mark::Fighting { since_wreck: clock - Moment::Wreck.seconds() },
                    (true, None) => Mark::Led,
                    (false, _) if duel.can_lay(side, index) => Mark::Playable,
                    (false, _) => Mark::None,
                };
                // Once a card is led, its side's others have no part in the round.
                let front = front.filter(|_| in_field || duel.fielded(side).is_none());
                sprite.paint(card, self.ships[side][index], width);
                sprite.draw(painter, card, mark, front, self.time);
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
                let (places, is_rolling) = (&self.places[side], duel.roll_on_show().is_some());
                let in_field = duel.fielded(side) == Some(index);
                let place = middle_and_width(if in_field && is_rolling {
                    &places.field
                } else {
                    &places.hand[index]
                });
                let is_pointed_at =
                    || places.buttons[index].matches(":hover, :focus-visible").unwrap_or(false);
                let lifted = (in_field && !is_rolling) || (duel.can_lay(side, index) && is_pointed_at());
                let opacity = match duel.fielded(side) {
                    Some(_) if !in_field && is_rolling => 0.0,
                    Some(_) if !in_field => WAITING_OPACITY,
                    _ => 1.0,
                };
                self.sprites[side][index].glide(place, lifted, opacity, step);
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
