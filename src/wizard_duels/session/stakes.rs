//! What a match does to the save.
//!
//! On the ladder and in the gauntlet a match is written down as lost when it begins, and put right
//! if it is won. So leaving counts as a loss, however the page is left.

use super::mode::Mode;
use super::outcome::{Outcome, Prizes};
use crate::wizard_duels::gauntlet::Run;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::wardrobe::GARMENTS;

pub fn count_loss(mode: Mode, progress: &mut Progress) {
    if let Some(id) = mode.record_id() {
        let record = progress.records.entry(id.to_owned()).or_default();
        record.losses = record.losses.saturating_add(1);
    }
    if let Some(run) = mode.run() {
        keep(mode, Run { losses: run.losses.saturating_add(1), ..run }, progress);
    }
}

fn keep(mode: Mode, run: Run, progress: &mut Progress) {
    *if matches!(mode, Mode::Daily(_)) { &mut progress.daily } else { &mut progress.gauntlet } = Some(run);
}

/// Fills in the rest of `outcome`.
pub fn settle(outcome: &mut Outcome, slowed: bool, progress: &mut Progress) {
    let mode = outcome.mode;
    let garments_before = progress.garments();
    if mode.rival().is_none() {
        count_loss(mode, progress);
    }
    if outcome.winner == Side::Player {
        count_win(outcome, slowed, progress);
    }
    outcome.record = mode.record_id().map(|id| progress.record(id));
    outcome.prizes.garments = progress.garments() & !garments_before;
    for (place, garment) in GARMENTS.iter().enumerate() {
        if outcome.prizes.garments >> place & 1 == 1 {
            progress.outfit = progress.outfit.with(garment);
        }
    }
}

fn count_win(outcome: &mut Outcome, slowed: bool, progress: &mut Progress) {
    if let Some(id) = outcome.mode.record_id() {
        let record = progress.records.entry(id.to_owned()).or_default();
        record.losses = record.losses.saturating_sub(1);
        outcome.is_best_win = record.add_win(outcome.ticks, slowed);
        if let Mode::Ladder(rung) = outcome.mode {
            let earned = LADDER[rung].marks.iter().map(|mark| mark.is_earned(&outcome.tallies, outcome.wins));
            let marks = earned.rev().fold(0, |bits, is_earned| bits << 1 | u8::from(is_earned));
            outcome.prizes =
                Prizes { signature: record.wins == 1, marks: marks & !record.marks, garments: 0 };
            record.marks |= marks;
        }
    }
    if outcome.prizes.signature {
        progress.signature = outcome.mode.rival().map(|rival| rival.signature);
    }
    if let Some(run) = outcome.run() {
        keep(outcome.mode, run, progress);
        outcome.is_best_win = progress.best_run.is_none_or(|best| run.beats(best));
        if outcome.is_best_win {
            progress.best_run = Some(run);
        }
        let is_daily = matches!(outcome.mode, Mode::Daily(_));
        progress.dailies_cleared =
            progress.dailies_cleared.saturating_add(u32::from(is_daily && run.is_cleared()));
    }
}
