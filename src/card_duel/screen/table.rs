//! The duel's page: the words around the table, and the view under them.

use web_sys::HtmlElement;

use super::hand::Hand;
use super::page::{Page, entitle};
use super::result::ResultPanel;
use crate::card_duel::duel::{PerSide, ROUNDS, Side};
use crate::card_duel::session::table::Table;
use crate::card_duel::session::{Mode, Sight};
use crate::card_duel::timing::Moment;
use crate::card_duel::view::table::{Places, TableView};
use crate::card_duel::words::{self, Commentary};
use crate::markup::card_duel as markup;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::table {
        canvas, table, round, score, lead, context, prompt, coach, announcer,
        my_name, my_hand, my_spot, my_die, my_sum,
        their_name, their_hand, their_spot, their_die, their_sum,
    }
}

pub struct TablePage {
    elements: Elements,
    hands: PerSide<Hand>,
    result: ResultPanel,
    /// The review is written once for each duel, so that it keeps its scroll.
    has_result: bool,
    view: TableView,
}

impl TablePage {
    pub fn new(root: &HtmlElement, table: &Table) -> Self {
        let mut elements = Elements::fill(root);
        entitle(&mut elements.root, text::TABLE_TITLE);
        let hands = PerSide::new(
            Hand::new(&elements.my_hand, Side::Player),
            Hand::new(&elements.their_hand, Side::Opponent),
        );
        let view = new_view(&elements, &hands, table);
        Self { elements, hands, result: ResultPanel::find(root), has_result: false, view }
    }

    fn show_standing(&mut self, table: &Table, words: &Commentary) {
        let (page, score) = (&mut self.elements, table.score());
        page.round.text(text::table_round(table.duel().shown_round(), ROUNDS));
        page.my_name.text(words.name(Side::Player));
        page.their_name.text(words.name(Side::Opponent));
        page.score.text(text::table_score(score.player, score.opponent));
        page.lead.text(words.lead());
        page.context.text(&table.duel().state().context);
    }

    fn show_turn(&mut self, table: &Table, words: &Commentary) {
        let (page, refusal) = (&mut self.elements, table.refusal().map(words::refusal));
        let coaching = words.coaching().filter(|_| table.is_first_duel());
        page.coach.text(refusal.as_deref().or(coaching.map(|tip| tip.words())).unwrap_or_default());
        page.announcer.text(refusal.unwrap_or_else(|| words.announcement()));
        page.prompt.text(match (table.duel().roll_on_show(), table.duel().state().to_move()) {
            (Some(_), _) if table.is_rolling() => text::TABLE_ROLLING.to_string(),
            (Some(roll), _) => words.round_verdict(roll),
            (None, Some(side)) => words.prompt(side),
            (None, None) => String::new(),
        });
        page.my_sum.text(sum(table, Side::Player));
        page.their_sum.text(sum(table, Side::Opponent));
    }
}

impl Page for TablePage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Table(table) = mode else { return };
        let words = Commentary::new(table.duel());
        self.show_standing(table, &words);
        self.show_turn(table, &words);
        for side in Side::BOTH {
            self.hands[side].show(table.duel());
        }
        self.elements.table.flag("inert", !table.is_in_play());
        if !table.is_in_play() && !std::mem::replace(&mut self.has_result, true) {
            self.result.show(table);
        }
    }

    fn see(&mut self, sight: &Sight, mode: &Mode) {
        let Mode::Table(table) = mode else { return };
        match (sight, table.duel().roll_on_show()) {
            (Sight::NewDeal, _) => {
                self.view = new_view(&self.elements, &self.hands, table);
                self.has_result = false;
            }
            (Sight::Roll(Moment::Wreck), Some(roll)) => self.view.wreck(roll),
            _ => {}
        }
    }

    fn animate(&mut self, mode: &Mode, seconds: f32, calm: bool) {
        let Mode::Table(table) = mode else { return };
        self.view.advance(seconds, table.duel(), calm);
    }

    fn draw(&mut self, mode: &Mode, paused: bool) {
        let Mode::Table(table) = mode else { return };
        self.view.draw(table.duel(), table.clock(), paused);
    }
}

fn new_view(page: &Elements, hands: &PerSide<Hand>, table: &Table) -> TableView {
    let places = |hand: &Hand, field: &Slot, die: &Slot| Places {
        hand: hand.buttons(),
        field: field.element().clone(),
        die: die.element().clone(),
    };
    let mine = places(&hands.player, &page.my_spot, &page.my_die);
    let theirs = places(&hands.opponent, &page.their_spot, &page.their_die);
    TableView::new(page.canvas.element().clone(), PerSide::new(mine, theirs), table.duel())
}

/// As much of a side's sum as the roll has shown.
fn sum(table: &Table, side: Side) -> String {
    let Some(roll) = table.duel().roll_on_show() else { return String::new() };
    let attack = roll.cards()[side].attack;
    if table.has_passed(Moment::Sum) {
        text::table_sum(attack, roll.rolls()[side], roll.totals()[side])
    } else if table.has_passed(Moment::Land) {
        text::table_sum_landed(attack, roll.rolls()[side])
    } else {
        text::table_sum_begun(attack)
    }
}
