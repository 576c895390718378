//! A duel's result, and the review that separates luck from choice.

use crate::card_duel::duel::{Duel, Side, Winner};
use crate::card_duel::review::{self, Cause, Step};
use crate::card_duel::session::table::Table;
use crate::card_duel::solver::CERTAIN;
use crate::card_duel::words::Commentary;
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! { pub struct ResultPanel in markup::result { result, verdict, reckoning, shares, review, again } }
crate::elements! { struct Row in markup::step { cause, better, change } }

impl ResultPanel {
    pub fn show(&mut self, table: &Table) {
        let duel = table.duel();
        let (words, steps) = (Commentary::new(duel), review::steps(&duel.log().events));
        self.result.flag("data-won", duel.is_between_people() || duel.state().winner == Some(Winner::Player));
        self.verdict.text(words.verdict());
        self.reckoning.text(words.reckoning());
        self.shares.text(shares(duel, &steps));
        self.again.text(if table.is_quest() { text::CONTINUE } else { text::RESULT_AGAIN });
        self.review.empty();
        for step in &steps {
            Row::append_to(&self.review).show(step, &words);
        }
    }
}

impl Row {
    fn show(&mut self, step: &Step, words: &Commentary) {
        let [before, after] = [step.before, step.after].map(|value| percent(value as i32));
        match &step.cause {
            Cause::Pick { side, card, better } => {
                self.cause.text(words.played(*side, card));
                self.root.attribute("class", if *side == Side::Player { "mine" } else { "theirs" });
                if let Some(better) = better.as_ref().filter(|_| before != after) {
                    self.better.text(text::review_better(&better.name));
                }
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
    let picks = review::shares(steps).picks;
    let (mine, theirs) = (percent(picks.player), percent(picks.opponent));
    let start = steps.first().map_or(0, |step| percent(step.before as i32));
    // The dice take up the rounding, so that the parts add up.
    let dice = steps.last().map_or(0, |step| percent(step.after as i32)) - start - mine - theirs;
    let [mine, theirs, dice] = [mine, theirs, dice].map(|points| format!("{points:+}"));
    if duel.is_between_people() {
        text::review_two_players(start, mine, theirs, dice)
    } else {
        text::review_yours(start, mine, theirs, dice)
    }
}

fn percent(value: i32) -> i32 {
    (100.0 * value as f32 / CERTAIN as f32).round() as i32
}
