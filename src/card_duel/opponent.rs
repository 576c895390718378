//! The computer's side of a duel. It sends commands as a person does, and never sees the dice.

use super::duel::{Command, Duel, Move, Side};
use super::mind::Mind;
use super::solver;
use crate::engine::random::Random;

/// A round's choice has the stream of this number plus the round.
const CHOICE_STREAMS: u32 = 20;

/// The computer's move, if it is the computer's turn.
pub fn command(duel: &Duel) -> Option<Command> {
    let state = Some(duel.state()).filter(|state| state.to_move() == Some(Side::Opponent))?;
    let (moves, mut random) =
        (state.moves(), Random::new(duel.log().seed, CHOICE_STREAMS + u32::from(state.current_round)));
    let stat = |choice: &Move| choice.front.of(state.opponent_cards[choice.card_index].stats());
    let choice = match (duel.log().opponent, state.led_against(Side::Opponent)) {
        (Mind::Person | Mind::Friend, _) => return None,
        (Mind::Hard, _) => solver::best_move(state)?,
        (Mind::Normal, Some(led)) => moves
            .into_iter()
            .min_by_key(|choice| (stat(choice) <= choice.front.of(led.stats()), stat(choice)))?,
        (Mind::Normal, None) => {
            let card_index = random.pick(&moves).card_index;
            moves.into_iter().filter(|choice| choice.card_index == card_index).max_by_key(stat)?
        }
        (Mind::Easy, _) => random.pick(&moves),
    };
    Some(Command::play(Side::Opponent, choice))
}
