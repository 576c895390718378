//! A duel's result, and the review that separates luck from choice.

use web_sys::HtmlElement;

use super::portrait::Portrait;
use crate::card_duel::duel::{Duel, RoundResult, Side, Winner};
use crate::card_duel::review::{self, Cause, Play, Step};
use crate::card_duel::session::table::Table;
use crate::card_duel::solver::percent;
use crate::card_duel::words::{self, Banter, Commentary};
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::result {
        result, verdict, reckoning, last_word, last_face, last_speaker, last_line, rounds, hint, shares, review,
        again, toggle,
    }
}
crate::elements! { struct Round in markup::round { mine, totals, theirs } }
crate::elements! { struct Row in markup::step { cause, better, change } }

pub struct ResultPanel {
    elements: Elements,
    pub portrait: Portrait,
}

impl ResultPanel {
    pub fn new(root: &HtmlElement) -> Self {
        let elements = Elements::find(root);
        Self { portrait: Portrait::new(&elements.last_face), elements }
    }

    pub fn show(&mut self, table: &Table) {
        let (page, duel) = (&mut self.elements, table.duel());
        let (words, steps) = (Commentary::new(duel), review::steps(&duel.log().events));
        page.result.flag("data-won", duel.is_between_people() || duel.state().winner == Some(Winner::Player));
        page.verdict.text(words.verdict());
        page.reckoning.text(words.reckoning());
        page.hint.text(table.hint().map(words::hint).unwrap_or_default());
        page.shares.text(shares(duel, &steps));
        page.again.text(if table.is_quest() { text::CONTINUE } else { text::RESULT_AGAIN });
        let banter = words::banter(duel, false);
        page.last_word.flag("hidden", banter.is_none());
        if let Some(Banter { rival, mood, line }) = banter {
            self.portrait.show(Some(rival), mood);
            page.last_speaker.text(rival.name);
            page.last_line.text(line);
        }
        page.rounds.empty();
        for round in &duel.state().round_results {
            Round::append_to(&page.rounds).show(round);
        }
        page.review.empty();
        for step in &steps {
            Row::append_to(&page.review).show(step, &words);
        }
    }

    pub fn panel(&self) -> &HtmlElement {
        self.elements.result.element()
    }

    pub fn mark_review(&mut self, is_open: bool) {
        self.elements.toggle.attribute("aria-expanded", is_open);
    }
}

impl Round {
    fn show(&mut self, round: &RoundResult) {
        for (side, name) in [(Side::Player, &mut self.mine), (Side::Opponent, &mut self.theirs)] {
            name.text(&round.cards()[side].name);
            name.flag("data-lost", round.winner.eliminates(side));
        }
        self.totals.text(text::review_totals(round.player_total, round.opponent_total));
    }
}

impl Row {
    fn show(&mut self, step: &Step, words: &Commentary) {
        let [before, after] = [step.before, step.after].map(percent);
        match &step.cause {
            Cause::Pick { side, played, better } => {
                self.cause.text(words.played(*side, &played.card, played.front));
                self.root.attribute("class", if *side == Side::Player { "mine" } else { "theirs" });
                self.better.text(match better.as_ref().filter(|_| before != after) {
                    Some(Play { card, front: Some(front) }) => {
                        text::review_better_at(&card.name, words::front_name(*front))
                    }
                    Some(Play { card, front: None }) => text::review_better(&card.name),
                    None => String::new(),
                });
            }
            Cause::Roll { round, rolls, totals } => {
                self.cause.text(text::review_roll(
                    round,
                    totals.player,
                    totals.opponent,
                    rolls.player,
                    rolls.opponent,
                ));
                self.root.attribute("class", "dice");
            }
        }
        self.change.text(text::review_change(before, after));
        self.root.variable("--before", before as f32);
        self.root.variable("--after", after as f32);
    }
}

fn shares(duel: &Duel, steps: &[Step]) -> String {
    let (review::Shares { picks, dice }, start) =
        (review::shares(steps), steps.first().map_or(0, |step| percent(step.before)));
    let [mine, theirs, dice] = [picks.player, picks.opponent, dice].map(|points| format!("{points:+}"));
    if duel.is_between_people() {
        text::review_two_players(start, mine, theirs, dice)
    } else {
        text::review_yours(start, mine, theirs, dice)
    }
}
