//! Fills in a duel's result, and the review that separates luck from choice.

use crate::card_duel::commentary::Commentary;
use crate::card_duel::duel::{Duel, Side, Winner};
use crate::card_duel::mind::Mind;
use crate::card_duel::review::{self, Cause, Step};
use crate::card_duel::solver::CERTAIN;
use crate::platform::ui::{ROOT, Ui};

const ROW: &str = r#"<li><span><span data-slot="cause"></span> <em data-slot="better"></em></span> <i aria-hidden="true"></i><b data-slot="change"></b></li>"#;

fn percent(value: i32) -> i32 {
    (100.0 * value as f32 / CERTAIN as f32).round() as i32
}

pub fn show(ui: &mut Ui, duel: &Duel) {
    let words = Commentary::new(duel);
    let two_players = duel.log().opponent == Mind::Person;
    ui.flag("result", "data-won", two_players || duel.state().winner == Some(Winner::Player));
    ui.text("verdict", words.verdict());
    ui.text("reckoning", words.reckoning());
    let steps = review::steps(&duel.log().events);
    let [mine, theirs] = Side::BOTH.map(|side| percent(review::shares(&steps).picks[side]));
    let start = steps.first().map_or(0, |step| percent(step.before as i32));
    // The dice take up the rounding, so that the parts add up.
    let dice = steps.last().map_or(0, |step| percent(step.after as i32)) - start - mine - theirs;
    let [whose, my, their] =
        if two_players { ["Player 1's", "Player 1's", "Player 2's"] } else { ["Your", "your", "their"] };
    ui.text("shares", format_args!("{whose} chance began at {start}%. Points gained: {mine:+} by {my} picks, {theirs:+} by {their} picks, {dice:+} by the dice."));
    ui.empty("review");
    for step in &steps {
        show_step(ui.append("review", ROW), step, &words);
    }
}

fn show_step(mut row: Ui, step: &Step, words: &Commentary) {
    let [before, after] = [step.before, step.after].map(|value| percent(value as i32));
    match &step.cause {
        Cause::Pick { side, card, better } => {
            row.text("cause", format_args!("{} {}.", words.does(*side, "play"), card.name));
            row.attribute(ROOT, "class", if *side == Side::Player { "mine" } else { "theirs" });
            if let Some(better) = better
                && before != after
            {
                row.text("better", format_args!("{} was better.", better.name));
            }
        }
        Cause::Roll { round, rolls, totals } => {
            let (mine, theirs, my_sum, their_sum) =
                (rolls.player, rolls.opponent, totals.player, totals.opponent);
            row.text("cause", format_args!("Round {round}: {my_sum} to {their_sum} (dice {mine}, {theirs})"));
            row.attribute(ROOT, "class", "dice");
        }
    }
    row.text("change", format_args!("{before}% → {after}%"));
    row.variable(ROOT, "--before", before as f32);
    row.variable(ROOT, "--after", after as f32);
}
