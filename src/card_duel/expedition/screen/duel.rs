//! A three-card duel at one of the stops: the pick, the cards and the dice.

use web_sys::HtmlElement;

use crate::card_duel::cards::{self, Card};
use crate::card_duel::duel::{Duel, Front, PerSide, Side};
use crate::card_duel::expedition::session::{Message, Picks};
use crate::card_duel::expedition::words;
use crate::card_duel::view::{card, fight};
use crate::card_duel::{ships, solver};
use crate::engine::link::Choice;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! { struct Elements in markup::expedition { their_cards, our_cards, fronts, our_die, their_die } }
crate::elements! { struct Tile in markup::expedition_card { label, face, caption } }

/// One side's cards.
struct Hand {
    list: Slot,
    tiles: Vec<(&'static Card, Tile)>,
}

impl Hand {
    fn show(&mut self, cards: &[&'static Card]) -> impl Iterator<Item = (&'static Card, &mut Tile)> {
        if !self.tiles.iter().map(|(card, _)| card).eq(cards) {
            self.list.empty();
            let paint = |&card: &&'static Card| {
                let tile = Tile::append_to(&self.list);
                card::paint_element(tile.face.element().clone(), &card.dealt(), ships::of(card));
                (card, tile)
            };
            self.tiles = cards.iter().map(paint).collect();
        }
        self.tiles.iter_mut().map(|(card, tile)| (*card, tile))
    }
}

impl Tile {
    fn describe(&mut self, card: &Card, caption: &str, state: &'static str) {
        let figures = text::expedition_duel_card(card.name, card.attack, card.defense, card.agility);
        self.caption.text(caption);
        self.label.text(format_args!("{figures} {caption}"));
        self.root.attribute("data-state", state);
    }
}

pub struct DuelPage {
    elements: Elements,
    hands: PerSide<Hand>,
    fronts: [Slot; 3],
}

impl DuelPage {
    pub fn find(root: &HtmlElement) -> Self {
        let elements = Elements::find(root);
        let hand = |list: &Slot| Hand { list: Slot::new(list.element().clone()), tiles: Vec::new() };
        let fronts = Front::ALL.map(|front| {
            let mut button = elements.fronts.append(markup::fleet_choice::MARKUP);
            button.text(words::front(front));
            button.attribute("data-stat", front.name());
            button.sends(&Message::Front(front));
            button
        });
        Self { hands: PerSide::new(hand(&elements.our_cards), hand(&elements.their_cards)), fronts, elements }
    }

    pub fn show_pick(&mut self, ours: &[&'static Card], theirs: &[&'static Card], picks: &Picks) {
        for (card, tile) in self.hands.opponent.show(theirs) {
            tile.describe(card, "", "");
            tile.root.flag("disabled", true);
        }
        for (card, tile) in self.hands.player.show(ours) {
            let is_picked = picks.trio.iter().any(|id| id == card.id);
            tile.describe(card, if is_picked { text::EXPEDITION_DUEL_PICKED.words() } else { "" }, "");
            tile.root.attribute("aria-pressed", is_picked);
            tile.root.sends(&Message::Toggle(card.id.to_owned()));
        }
    }

    pub fn show(&mut self, duel: &Duel, picks: &Picks, is_rolling: bool) {
        let (state, front, roll) = (duel.state(), picks.front(duel), duel.roll_on_show());
        self.elements.fronts.mark_choice(&Message::Front(front));
        for (button, own) in self.fronts.iter_mut().zip(Front::ALL) {
            let is_open = roll.is_none() && state.moves().iter().any(|choice| choice.front == own);
            button.flag("disabled", own != front && !is_open);
        }
        for side in Side::BOTH {
            let dealt = state.hand(side);
            let known: Vec<_> = dealt.iter().filter_map(|card| cards::find(&card.id)).collect();
            for (place, (card, tile)) in self.hands[side].show(&known).enumerate() {
                let (is_fielded, stat) = (duel.fielded(side) == Some(place), front.of(dealt[place].stats()));
                let led = state.led_against(side).filter(|_| duel.can_lay(side, place));
                let caption = match (roll.filter(|_| is_fielded && !is_rolling), led) {
                    (Some(roll), _) => {
                        text::expedition_duel_sum(stat, roll.rolls()[side], roll.totals()[side])
                    }
                    (_, Some(led)) => {
                        let odds = solver::odds(i32::from(stat) - i32::from(front.of(led.stats())));
                        text::expedition_duel_odds(odds.wins * 100 / (odds.wins + odds.ties + odds.losses))
                    }
                    _ => String::new(),
                };
                let looks = match (is_fielded, dealt[place].is_eliminated && !(is_fielded && is_rolling)) {
                    (_, true) => "sunk",
                    (true, _) => "fielded",
                    _ if dealt[place].is_played => "spent",
                    _ => "",
                };
                tile.describe(card, &caption, looks);
                tile.root.element().remove_attribute("aria-pressed").ok();
                tile.root.flag("disabled", !duel.can_lay(side, place));
                tile.root.flag("data-main", duel.can_lay(side, place));
                tile.root.sends(&Message::Lay(place));
            }
        }
    }

    pub fn draw(&self, painter: &Painter, duel: &Duel, clock: f32) {
        let Some(roll) = duel.roll_on_show() else { return };
        let place = |element: &Slot| {
            let (corner, size) = dom::bounds(element.element());
            (corner + size / 2.0, size.x)
        };
        fight::draw_die(painter, Side::Player, place(&self.elements.our_die), roll.player_roll, clock);
        fight::draw_die(painter, Side::Opponent, place(&self.elements.their_die), roll.opponent_roll, clock);
        let card = |side| self.hands[side].tiles.get(roll.places[side]).map(|(_, tile)| place(&tile.face).0);
        fight::draw_shots(
            painter,
            PerSide::from_fn(|side| card(side).unwrap_or_default()),
            roll.winner,
            clock,
        );
    }
}
