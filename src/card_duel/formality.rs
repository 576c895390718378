//! A round that cannot change the result, which nobody is asked to play. A plain duel has none,
//! and nor has an online one, whose dice need both players.

use super::duel::{Command, Duel, DuelState, replay};
use super::solver;

/// Whether the round that comes next is one.
pub fn is_due(duel: &Duel) -> bool {
    !duel.is_online() && duel.roll_on_show().is_none() && begins_one(duel.state())
}

/// Whether the roll on show was one.
pub fn is_on_show(duel: &Duel) -> bool {
    // The deal, and then two cards and a roll for each earlier round.
    let before =
        duel.roll_on_show().and_then(|roll| duel.log().events.get(..1 + 3 * usize::from(roll.round - 1)));
    !duel.is_online() && before.and_then(replay).is_some_and(|state| begins_one(&state))
}

/// A move for whichever side is next.
pub fn command(duel: &Duel) -> Option<Command> {
    Some(Command::play(duel.state().to_move()?, *duel.state().moves().first()?))
}

fn begins_one(state: &DuelState) -> bool {
    let is_starting = state.to_move() == Some(state.leader) && state.current_round > 1;
    state.fronts.is_some() && is_starting && solver::is_settled(state)
}
