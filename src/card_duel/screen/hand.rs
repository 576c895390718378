//! The three real buttons that lie over one side's cards on the table.

use web_sys::HtmlElement;

use crate::card_duel::controls::Key;
use crate::card_duel::duel::{Duel, Front, Move, RoundResult, Side, Winner};
use crate::card_duel::session::Message;
use crate::card_duel::session::table::Message::Lay;
use crate::card_duel::solver::{self, Odds, ROLLS};
use crate::card_duel::words::{self, Commentary};
use crate::engine::keymap::Control;
use crate::markup::card_duel as markup;
use crate::platform::slot::Slot;
use crate::text::{Text, card_duel as text};

crate::elements! { struct Seat in markup::seat { name, berth, odds, win, tie, lose, stamp, key } }

pub struct Hand {
    side: Side,
    group: Slot,
    seats: [Seat; 3],
}

impl Hand {
    pub fn new(group: &Slot, side: Side) -> Self {
        let mut seats: [Seat; 3] = std::array::from_fn(|_| Seat::append_to(group));
        for (key, index) in Key::ALL.iter().filter_map(|&key| Some((key, key.card_index()?))) {
            seats[index].root.sends(&Message::Table(Lay(side, index)));
            seats[index].key.shows_key(key);
        }
        Self { side, group: Slot::new(group.element().clone()), seats }
    }

    pub fn buttons(&self) -> [HtmlElement; 3] {
        self.seats.each_ref().map(|seat| seat.root.element().clone())
    }

    /// The part of each button where its card lies.
    pub fn berths(&self) -> [HtmlElement; 3] {
        self.seats.each_ref().map(|seat| seat.berth.element().clone())
    }

    pub fn show(&mut self, duel: &Duel, front: Option<Front>) {
        self.group.attribute("aria-label", Commentary::new(duel).hand(self.side));
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.show(duel, front, self.side, index);
        }
    }
}

impl Seat {
    fn show(&mut self, duel: &Duel, front: Option<Front>, side: Side, index: usize) {
        let (state, can_lay) = (duel.state(), duel.can_lay(side, index));
        let (mut name, stamp) = condition(duel, side, index);
        let is_counter = state.led_against(side).is_some();
        let front = front.filter(|_| can_lay && (is_counter || state.fronts.is_some()));
        let odds = front.map(|front| solver::odds_at_worst(state, side, Move { card_index: index, front }));
        if let Some(odds @ Odds { wins, ties, losses }) = odds {
            name = if is_counter {
                text::seat_odds(name, wins, ties, losses)
            } else {
                text::seat_odds_at_worst(name, wins, ties, losses)
            };
            self.show_odds(odds);
        }
        self.odds.flag("hidden", odds.is_none());
        self.stamp.text(stamp.map_or("", Text::words));
        self.key.flag("hidden", !can_lay);
        self.name.text(name);
        self.root.attribute("aria-disabled", !can_lay);
        self.root.flag("data-main", can_lay);
    }

    fn show_odds(&mut self, Odds { wins, ties, losses }: Odds) {
        for (slot, rolls) in [(&mut self.win, wins), (&mut self.tie, ties), (&mut self.lose, losses)] {
            slot.text(text::percent((100 * rolls + ROLLS / 2) / ROLLS));
        }
        self.odds.variable("--wins", wins as f32);
        self.odds.variable("--ties", ties as f32);
    }
}

/// What a screen reader says of a card, and what is stamped on it.
fn condition(duel: &Duel, side: Side, index: usize) -> (String, Option<Text>) {
    let card = &duel.state().hand(side)[index];
    let described = words::card(card);
    let its_round = |round: &&RoundResult| round.places[side] == index;
    match duel.state().round_results.iter().find(its_round).map(|round| round.winner) {
        _ if duel.fielded(side) == Some(index) => (text::seat_fighting(described), None),
        None => (described, None),
        Some(Winner::Draw) => (text::seat_tied(described), Some(text::SEAT_STAMP_TIED)),
        Some(_) if card.is_eliminated => (text::seat_lost(described), Some(text::SEAT_STAMP_LOST)),
        Some(_) => (text::seat_won(described), Some(text::SEAT_STAMP_WON)),
    }
}
