//! The duel's page: the words around the table, and the view under them.

use web_sys::HtmlElement;

use super::fronts::FrontList;
use super::hand::Hand;
use super::page::{Page, entitle};
use super::portrait::Portrait;
use super::result::ResultPanel;
use crate::card_duel::duel::{PerSide, ROUNDS, Side};
use crate::card_duel::session::table::Table;
use crate::card_duel::session::{Mode, Scene, Sight};
use crate::card_duel::timing::Moment;
use crate::card_duel::view::table::{Places, TableView};
use crate::card_duel::words::{self, Banter, Commentary};
use crate::markup::card_duel as markup;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::table {
        canvas, table, round, score, lead, context, prompt, coach, announcer,
        rival, face, speaker, line, board, turn, fronts, front_key,
        my_name, my_hand, my_spot, my_die, my_sum,
        their_name, their_hand, their_spot, their_die, their_sum,
    }
}

pub struct TablePage {
    elements: Elements,
    hands: PerSide<Hand>,
    portrait: Portrait,
    fronts: FrontList,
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
        let (portrait, fronts) = (Portrait::new(&elements.face), FrontList::buttons(&elements.fronts));
        Self { elements, hands, portrait, fronts, result: ResultPanel::new(root), has_result: false, view }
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

    fn show_rival(&mut self, table: &Table) {
        let (page, banter) = (&mut self.elements, words::banter(table.duel(), table.is_rolling()));
        page.rival.flag("hidden", banter.is_none());
        if let Some(Banter { rival, mood, line }) = banter {
            self.portrait.show(Some(rival), mood);
            page.speaker.text(rival.name);
            page.line.text(line);
        }
    }

    fn show_turn(&mut self, table: &Table, words: &Commentary) {
        let (page, refusal) = (&mut self.elements, table.refusal().map(words::refusal));
        let has_choice = table.duel().offers_choice_of_front();
        let aside = words.tie_break().filter(|_| !table.is_rolling()).or(words.formality());
        let coaching = aside
            .or(words.coaching().filter(|_| table.is_first_duel()))
            .or(has_choice.then_some(text::COACH_AT_WORST));
        page.turn.flag("data-coached", table.is_first_duel());
        page.turn.flag("data-urgent", refusal.is_some() || aside.is_some());
        page.front_key.flag("hidden", !has_choice);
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
        self.show_rival(table);
        self.show_turn(table, &words);
        self.fronts.show_at(table);
        for side in Side::BOTH {
            self.hands[side].show(table.duel(), table.front());
        }
        self.elements.table.flag("inert", !table.is_in_play());
        if !table.is_in_play() && !std::mem::replace(&mut self.has_result, true) {
            self.result.show(table);
        }
        self.result.mark_review(mode.scene() == Scene::Review);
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
        self.view.advance(seconds, table.duel(), table.front(), calm);
    }

    fn draw(&mut self, mode: &Mode, paused: bool) {
        let Mode::Table(table) = mode else { return };
        self.portrait.repaint_if_lost();
        self.result.portrait.repaint_if_lost();
        if table.is_in_play() {
            self.view.draw(table.duel(), table.front(), table.clock(), paused);
        } else {
            self.view.draw_aftermath(table.duel(), self.result.panel(), paused);
        }
    }
}

fn new_view(page: &Elements, hands: &PerSide<Hand>, table: &Table) -> TableView {
    let places = |hand: &Hand, field: &Slot, die: &Slot| Places {
        buttons: hand.buttons(),
        hand: hand.berths(),
        field: field.element().clone(),
        die: die.element().clone(),
    };
    let mine = places(&hands.player, &page.my_spot, &page.my_die);
    let theirs = places(&hands.opponent, &page.their_spot, &page.their_die);
    TableView::new(
        page.canvas.element().clone(),
        page.board.element().clone(),
        PerSide::new(mine, theirs),
        table.duel(),
    )
}

/// As much of a side's sum as the roll has shown.
fn sum(table: &Table, side: Side) -> String {
    let Some(roll) = table.duel().roll_on_show() else { return String::new() };
    let stat = roll.stat(side);
    if table.has_passed(Moment::Sum) {
        text::table_sum(stat, roll.rolls()[side], roll.totals()[side])
    } else if table.has_passed(Moment::Land) {
        text::table_sum_landed(stat, roll.rolls()[side])
    } else {
        text::table_sum_begun(stat)
    }
}
