//! Separates luck from choice in a duel, by its exact value after each pick and each roll.

use super::duel::{DuelCard, DuelState, Event, Side, apply};
use super::solver;

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    Pick { side: Side, card: DuelCard, better: Option<DuelCard> },
    Roll { round: u8, rolls: [u8; 2], totals: [u32; 2] },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub cause: Cause,
    pub before: u32,
    pub after: u32,
}

pub fn steps(events: &[Event]) -> Vec<Step> {
    let (mut steps, mut state) = (Vec::new(), None::<DuelState>);
    for event in events {
        let next = apply(state.clone(), event);
        if let (Some(state), Some(next)) = (&state, &next) {
            let (before, after) = (solver::value(state), solver::value(next));
            let cause = match *event {
                Event::CardSelected { player: side, card_index, .. } => {
                    let best = solver::best_card(state, side).filter(|_| before != after);
                    let card = |index: usize| state.hand(side)[index].clone();
                    Some(Cause::Pick { side, card: card(card_index), better: best.map(card) })
                }
                Event::RoundResolved {
                    round,
                    player_roll,
                    opponent_roll,
                    player_total,
                    opponent_total,
                    ..
                } => Some(Cause::Roll {
                    round,
                    rolls: [player_roll, opponent_roll],
                    totals: [player_total, opponent_total],
                }),
                Event::Started { .. } | Event::Resolved { .. } => None,
            };
            steps.extend(cause.map(|cause| Step { cause, before, after }));
        }
        state = next;
    }
    steps
}

/// How far the player's picks, the opponent's picks and the dice each moved the value.
pub fn shares(steps: &[Step]) -> [i32; 3] {
    let mut shares = [0; 3];
    for step in steps {
        let share = if let Cause::Pick { side, .. } = step.cause { side as usize } else { 2 };
        shares[share] += step.after as i32 - step.before as i32;
    }
    shares
}
