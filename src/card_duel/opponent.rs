//! How the computer picks a card. It never sees the dice.

use serde::{Deserialize, Serialize};

use super::duel::{DuelState, Side};
use super::solver;
use crate::engine::random::Random;
use crate::engine::rule_set::Difficulty;

/// A round's choice has the stream of this number plus the round.
const CHOICE_STREAMS: u32 = 20;

/// Who plays the opponent's cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mind {
    /// Plays at random.
    Easy,
    /// Leads at random, and counters as cheaply as it can.
    Normal,
    /// Plays perfectly.
    Hard,
    Person,
}

impl From<Difficulty> for Mind {
    fn from(difficulty: Difficulty) -> Self {
        [Self::Easy, Self::Normal, Self::Hard][difficulty as usize]
    }
}

impl Mind {
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "person"][self as usize]
    }

    pub fn described(self) -> &'static str {
        ["plays at random", "plays carefully", "plays perfectly", "is a person"][self as usize]
    }
}

/// The opponent's card, in a duel where it is to move.
pub fn choose(mind: Mind, state: &DuelState, seed: u32) -> usize {
    let playable = || state.playable(Side::Opponent);
    let attack = |index: usize| state.opponent_cards[index].attack;
    let considered = match (mind, state.led_against(Side::Opponent)) {
        (Mind::Hard, _) => solver::best_card(state, Side::Opponent),
        (Mind::Normal, Some(led)) => {
            playable().min_by_key(|&index| (attack(index) <= led.attack, attack(index)))
        }
        _ => None,
    };
    let mut random = Random::new(seed, CHOICE_STREAMS + u32::from(state.current_round));
    considered.unwrap_or_else(|| random.pick(&playable().collect::<Vec<_>>()))
}
