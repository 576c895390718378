//! A duel's three fronts: labels before the pick, and buttons at the table.

use crate::card_duel::duel::{Front, Fronts};
use crate::card_duel::session::Message;
use crate::card_duel::session::table::{Message as AtTable, Table};
use crate::card_duel::view::livery;
use crate::card_duel::words;
use crate::engine::link::Choice;
use crate::markup::{Markup, card_duel as markup};
use crate::platform::slot::Slot;
use crate::text::{Text, card_duel as text};

crate::elements! { struct Sign in markup::front { icon, name, rule, spoken_rule } }

pub struct FrontList {
    list: Slot,
    signs: [Sign; 3],
}

impl FrontList {
    pub fn labels(list: &Slot) -> Self {
        Self::new(list, markup::front_label::MARKUP)
    }

    pub fn buttons(list: &Slot) -> Self {
        Self::new(list, markup::front_button::MARKUP)
    }

    fn new(list: &Slot, markup: Markup) -> Self {
        let signs = std::array::from_fn(|_| Sign::find(list.append(markup).element()));
        Self { list: Slot::new(list.element().clone()), signs }
    }

    pub fn show(&mut self, fronts: Option<Fronts>) {
        self.list.flag("hidden", fronts.is_none());
        self.list.flag("data-alike", fronts.is_some_and(are_alike));
        for (place, (sign, front)) in self.signs.iter_mut().zip(fronts.into_iter().flatten()).enumerate() {
            sign.show(front, words::front_rule(front));
            sign.root.flag("hidden", place > 0 && fronts.is_some_and(are_alike));
        }
    }

    pub fn show_at(&mut self, table: &Table) {
        let (duel, state) = (table.duel(), table.duel().state());
        self.list.flag("hidden", state.fronts.is_none_or(are_alike));
        let rounds = state.front_rounds();
        // Of two fronts of a kind, it is the first that is fought.
        let is_next =
            |&place: &usize| rounds[place].is_none() && Some(state.all_fronts()[place]) == table.front();
        let lit = rounds.iter().position(|&round| round == Some(duel.shown_round())).or((0..3).find(is_next));
        for (place, (sign, front)) in
            self.signs.iter_mut().zip(state.fronts.into_iter().flatten()).enumerate()
        {
            let is_fought = rounds[place].is_some_and(|round| round < duel.shown_round());
            sign.show(front, if is_fought { text::FRONT_FOUGHT } else { words::front_rule(front) });
            sign.root.sends(&Message::Table(AtTable::Front(front)));
            sign.root.flag("data-fought", is_fought);
            sign.root.flag("disabled", is_fought || !duel.offers_choice_of_front());
            sign.root.attribute("aria-pressed", lit == Some(place));
        }
    }
}

/// Three of a kind leave nothing to choose, and would look like three empty places.
fn are_alike(fronts: Fronts) -> bool {
    fronts == [fronts[0]; 3]
}

impl Sign {
    fn show(&mut self, front: Front, rule: Text) {
        self.root.attribute("data-front", front.name());
        self.icon.attribute("d", livery::front_icon(front));
        self.rule.text(rule);
        self.spoken_rule.text(rule);
        self.name.text(words::front_name(front));
    }
}
