//! A battle as the save keeps it. There are no dice, so its setup and its commands are all of it.

use serde::{Deserialize, Serialize};

use super::rules::{Battle, Command, Event, Setup, run};
use crate::card_duel::mind::Mind;
use crate::card_duel::rivals::{self, Rival};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub setup: Setup,
    pub opponent: Mind,
    /// The id of the captain whose face the opponent wears.
    #[serde(default)]
    pub rival: String,
    pub commands: Vec<Command>,
}

pub struct Replay {
    pub battle: Battle,
    /// How many of the commands the rules took. That is all of them, unless the save is damaged.
    pub accepted: usize,
    /// How many of the last can be undone: those since a turn began or a ship was drawn.
    pub undoable: usize,
}

impl Log {
    pub fn new(setup: Setup, opponent: Mind, rival: &str) -> Self {
        Self { setup, opponent, rival: rival.to_owned(), commands: Vec::new() }
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay { battle: self.setup.start(), accepted: 0, undoable: 0 };
        for &command in &self.commands {
            let (side, mut is_final) = (replay.battle.to_move, command == Command::EndTurn);
            let note = &mut |event| is_final |= matches!(event, Event::Drew(_));
            if run(&mut replay.battle, side, command, note).is_err() {
                break;
            }
            replay.accepted += 1;
            replay.undoable = if is_final { 0 } else { replay.undoable + 1 };
        }
        replay
    }

    pub fn battle(&self) -> Battle {
        self.replay().battle
    }

    pub fn is_over(&self) -> bool {
        self.battle().winner.is_some()
    }

    pub fn is_between_people(&self) -> bool {
        self.opponent == Mind::Person
    }

    /// The computer's captain.
    pub fn rival(&self) -> Option<&'static Rival> {
        (!self.is_between_people()).then(|| rivals::find(&self.rival).unwrap_or_else(rivals::stranger))
    }

    pub fn is_lesson(&self) -> bool {
        self.setup.stacked
    }
}
