//! The computer's side of a battle. It is given only a view, and sends commands as a person does.
//!
//! A step is one position judged. A style fixes how many are taken, so the same view and seed give
//! the same plan however the thinking is sliced.

mod beam;
mod judge;

pub use beam::Plan;
use beam::{Beam, Line, MOST_KEPT};

use super::rules::{Battle, Command, Side, View, legal_commands};
use crate::engine::random::Random;
use crate::engine::rule_set::Difficulty;

/// A turn's thinking has the stream of this number plus the turn.
const THINKING_STREAMS: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    /// How many plans for this turn it keeps.
    pub width: usize,
    /// Over how many guesses at the hidden ships it plays each plan on.
    pub guesses: u32,
    /// For how many moves after its own.
    pub foresight: u32,
    /// How often, in a hundred turns, it opens with a command picked at random.
    pub slips: u32,
}

impl Style {
    pub const EASY: Self = Self { width: 1, guesses: 0, foresight: 0, slips: 70 };
    /// The best play that looks no further than the end of this turn.
    pub const GREEDY: Self = Self { width: 6, guesses: 0, foresight: 0, slips: 0 };
    pub const HARD: Self = Self { width: 12, guesses: 4, foresight: 4, slips: 0 };
}

impl From<Difficulty> for Style {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::EASY,
            Difficulty::Normal => Self::GREEDY,
            Difficulty::Hard => Self::HARD,
        }
    }
}

/// The thinking for one plan.
#[derive(Debug, Clone)]
pub struct Captain {
    view: View,
    style: Style,
    random: Random,
    slip: Option<Command>,
    beam: Beam,
    guess: Battle,
    /// How many times a plan has been played on. Each guess is used for every plan in turn.
    trials: usize,
    trial: Option<Trial>,
    totals: [i32; MOST_KEPT],
}

/// A plan that is being played on, a move at a time, because all its moves are too much for one frame.
#[derive(Debug, Clone, Copy)]
struct Trial {
    battle: Battle,
    score: i32,
    moves: u32,
}

impl Captain {
    pub fn new(view: View, style: Style, seed: u32) -> Self {
        let stream = THINKING_STREAMS + 2 * u32::from(view.board.turn) + u32::from(view.side == Side::Player);
        let mut random = Random::new(seed, stream);
        let mut guess = view.guess(&mut random);
        let slip = random.percent(style.slips).then(|| legal_commands(&guess));
        let slip = slip.filter(|commands| !commands.is_empty()).map(|commands| random.pick(&commands));
        beam::play(&mut guess, slip.as_slice());
        let beam = Beam::new(guess, style.width);
        Self { view, style, random, slip, beam, guess, trials: 0, trial: None, totals: [0; MOST_KEPT] }
    }

    /// Thinks for about this many steps. Once it has finished, it gives its commands. They end the
    /// turn, unless one draws a ship: then they stop there, and the rest needs a new captain.
    pub fn think(&mut self, steps: u32) -> Option<Vec<Command>> {
        let mut taken = 0;
        while taken < steps {
            match self.beam.step().or_else(|| self.try_next_plan()) {
                Some(more) => taken = taken.saturating_add(more),
                None => return Some(self.orders()),
            }
        }
        None
    }

    fn lines(&self) -> &[Line] {
        &self.beam.best.0
    }

    fn try_next_plan(&mut self) -> Option<u32> {
        let count = self.lines().len();
        let is_plain = count == 1 || self.lines()[0].score >= judge::WON;
        if is_plain || self.trials == count * self.style.guesses as usize {
            return None;
        }
        let place = self.trials % count;
        let Some(Trial { battle, score, moves }) = &mut self.trial else {
            self.begin_trial(place);
            return Some(1);
        };
        let mut steps = 0;
        beam::play(battle, &[Command::EndTurn]);
        if battle.winner.is_none() {
            let worth;
            (steps, worth) = beam::climb(battle);
            *score = if battle.to_move == self.view.side { worth } else { -worth };
        }
        // The nearer moves are the surer, so each counts, and not only the last.
        self.totals[place] += (*score).clamp(-judge::DECISIVE, judge::DECISIVE);
        *moves += 1;
        if *moves >= self.style.foresight {
            (self.trial, self.trials) = (None, self.trials + 1);
        }
        Some(steps)
    }

    fn begin_trial(&mut self, place: usize) {
        if place == 0 {
            self.guess = self.view.guess(&mut self.random);
        }
        let (mut battle, line) = (self.guess, self.lines()[place]);
        beam::play(&mut battle, &line.plan);
        self.trial = Some(Trial { battle, score: line.score, moves: 0 });
    }

    fn orders(&self) -> Vec<Command> {
        let best = (0..self.lines().len()).rev().max_by_key(|&place| self.totals[place]).unwrap_or(0);
        let planned = self.slip.into_iter().chain(self.lines()[best].plan).chain([Command::EndTurn]);
        let (mut battle, mut orders) = (self.view.guess(&mut self.random.clone()), Vec::new());
        for command in planned {
            let deck = battle.fleets[self.view.side].deck.len();
            beam::play(&mut battle, &[command]);
            orders.push(command);
            if battle.fleets[self.view.side].deck.len() < deck {
                break;
            }
        }
        orders
    }
}
