//! The computer's side of a duel. It sends commands as a person does, and never sees the dice.

use super::duel::{Command, Duel, Side};
use super::mind::Mind;
use super::solver;
use crate::engine::random::Random;

/// A round's choice has the stream of this number plus the round.
const CHOICE_STREAMS: u32 = 20;

/// The computer's move, if it is the computer's turn.
pub fn command(duel: &Duel) -> Option<Command> {
    let state = Some(duel.state()).filter(|state| state.to_move() == Some(Side::Opponent))?;
    let playable = || state.playable(Side::Opponent);
    let attack = |index: usize| state.opponent_cards[index].attack;
    let card_index = match (duel.log().opponent, state.led_against(Side::Opponent)) {
        (Mind::Person, _) => return None,
        (Mind::Hard, _) => solver::best_card(state, Side::Opponent)?,
        (Mind::Normal, Some(led)) => {
            playable().min_by_key(|&index| (attack(index) <= led.attack, attack(index)))?
        }
        (Mind::Normal, None) | (Mind::Easy, _) => {
            let mut random = Random::new(duel.log().seed, CHOICE_STREAMS + u32::from(state.current_round));
            random.pick(&playable().collect::<Vec<_>>())
        }
    };
    Some(Command::lay(Side::Opponent, card_index))
}
