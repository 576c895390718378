//! A decided match, and what its result screen says.

use serde::{Deserialize, Serialize};

use super::message::Message;
use super::mode::Mode;
use crate::engine::clock::stopwatch;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::gauntlet::{BOUTS, Run};
use crate::wizard_duels::progress::Record;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::{Duel, Side};
use crate::wizard_duels::tally::Tally;

/// What a win earned for the first time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Prizes {
    pub signature: bool,
    /// A bit for each of the rival's marks, and for each of the garments.
    pub marks: u8,
    pub garments: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub mode: Mode,
    pub winner: Side,
    pub wins: [u32; 2],
    pub ticks: u32,
    pub tallies: [Tally; 2],
    /// The record as it now stands, in a mode that keeps one.
    pub record: Option<Record>,
    pub is_best_win: bool,
    pub prizes: Prizes,
}

impl Outcome {
    pub fn new(mode: Mode, winner: Side, duel: &Duel, tallies: [Tally; 2]) -> Self {
        let (wins, ticks) = (duel.wins, duel.tick);
        Self {
            mode,
            winner,
            wins,
            ticks,
            tallies,
            record: None,
            is_best_win: false,
            prizes: Prizes::default(),
        }
    }

    pub fn is_good_news(&self) -> bool {
        self.winner == Side::Player || self.mode.is_for_two()
    }

    /// A gauntlet's run, after this bout.
    pub fn run(&self) -> Option<Run> {
        self.mode.run().map(|run| match self.winner {
            Side::Player => {
                Run { wins: run.wins.saturating_add(1), ticks: run.ticks.saturating_add(self.ticks), ..run }
            }
            Side::Opponent => Run { losses: run.losses.saturating_add(1), ..run },
        })
    }

    /// The words and the message of the main button.
    pub fn next(&self) -> (Text, Message) {
        match (self.mode, self.winner, self.run()) {
            (.., Some(run)) if run.is_over() => (text::CALL_CONTINUE, Message::Menu),
            (_, Side::Player, Some(_)) => (text::RESULT_NEXT_RIVAL, Message::Menu),
            (Mode::Ladder(rung), Side::Player, _) if rung + 1 < LADDER.len() => {
                (text::RESULT_NEXT_RIVAL, Message::Rival(rung + 1))
            }
            (Mode::Ladder(_), Side::Player, _) => (text::CALL_CONTINUE, Message::Menu),
            (Mode::Online(_), ..) => (text::ONLINE_REMATCH, Message::Play),
            _ => (text::RESULT_PLAY_AGAIN, Message::Play),
        }
    }

    pub fn verdict(&self) -> String {
        match (self.mode, self.winner) {
            (Mode::TwoPlayers(_), winner) => text::result_winner(self.mode.wizard_names()[winner]),
            (_, Side::Opponent) => text::RESULT_DEFEAT.to_string(),
            (Mode::Ladder(rung), _) if rung + 1 == LADDER.len() => text::RESULT_LADDER_WON.to_string(),
            _ if self.run().is_some_and(Run::is_cleared) => text::RESULT_GAUNTLET_WON.to_string(),
            _ => text::RESULT_VICTORY.to_string(),
        }
    }

    /// What the rival has to say.
    pub fn parting(&self) -> Option<Text> {
        self.mode
            .rival()
            .map(|rival| if self.winner == Side::Player { rival.concession } else { rival.boast })
    }

    pub fn summary(&self) -> String {
        if let Some(run) = self.run() {
            return text::gauntlet_standing(run.candles(), run.wins, BOUTS);
        }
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
        let pupil = if self.mode.is_for_two() { self.winner.other() } else { Side::Player };
        let faced = self.mode.terms(None).signatures[pupil.other()];
        let tip = self.tallies[pupil].tip(self.winner == pupil, faced);
        if self.mode.is_for_two() { text::result_tip_for(self.mode.wizard_names()[pupil], tip) } else { tip }
    }
}
