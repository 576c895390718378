//! A decided match, and what its result screen says.

use super::mode::Mode;
use crate::engine::clock::stopwatch;
use crate::text::wizard_duels as text;
use crate::wizard_duels::progress::Record;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::tally::Tally;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outcome {
    pub mode: Mode,
    pub winner: Side,
    pub wins: [u32; 2],
    pub ticks: u32,
    pub tallies: [Tally; 2],
    /// The record as it now stands, in a mode that keeps one.
    pub record: Option<Record>,
    pub is_best_win: bool,
}

impl Outcome {
    pub fn is_good_news(&self) -> bool {
        self.winner == Side::Player || self.mode == Mode::TwoPlayers
    }

    /// The rung that this win leads to.
    pub fn next_rung(&self) -> Option<usize> {
        match (self.mode, self.winner) {
            (Mode::Ladder(rung), Side::Player) => Some(rung + 1).filter(|&next| next < LADDER.len()),
            _ => None,
        }
    }

    pub fn verdict(&self) -> String {
        match (self.mode, self.winner) {
            (Mode::TwoPlayers, winner) => text::result_winner(self.mode.wizard_names()[winner]),
            (_, Side::Opponent) => text::RESULT_DEFEAT.to_string(),
            (Mode::Ladder(_), _) if self.next_rung().is_none() => text::RESULT_LADDER_WON.to_string(),
            _ => text::RESULT_VICTORY.to_string(),
        }
    }

    pub fn summary(&self) -> String {
        let score =
            text::result_score(self.wins[Side::Player], self.wins[Side::Opponent], stopwatch(self.ticks));
        let standing = match self.record {
            None => return score,
            Some(record) if !self.is_best_win => text::result_record(record.wins, record.losses),
            Some(record) if record.slowed => text::result_slowed(text::RESULT_FASTEST),
            Some(_) => text::RESULT_FASTEST.to_string(),
        };
        format!("{score} · {standing}")
    }

    /// Between two people, the tip goes to the one who needs it.
    pub fn tip(&self) -> String {
        if self.mode == Mode::TwoPlayers {
            let loser = self.winner.other();
            text::result_tip_for(self.mode.wizard_names()[loser], self.tallies[loser].tip(false))
        } else {
            self.tallies[Side::Player].tip(self.winner == Side::Player)
        }
    }
}
