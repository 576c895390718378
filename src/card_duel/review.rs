//! Separates luck from choice in a duel, by its exact value after each pick and each roll.

use super::duel::{DuelCard, DuelState, Event, PerSide, Side, apply};
use super::solver;

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    Pick { side: Side, card: DuelCard, better: Option<DuelCard> },
    Roll { round: u8, rolls: PerSide<u8>, totals: PerSide<u32> },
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
                Event::RoundResolved { .. } => next.round_results.last().map(|result| Cause::Roll {
                    round: result.round,
                    rolls: result.rolls(),
                    totals: result.totals(),
                }),
                Event::Started { .. } | Event::Resolved { .. } => None,
            };
            steps.extend(cause.map(|cause| Step { cause, before, after }));
        }
        state = next;
    }
    steps
}

/// How far each side's picks, and the dice, moved the value.
#[derive(Debug, Default, PartialEq)]
pub struct Shares {
    pub picks: PerSide<i32>,
    pub dice: i32,
}

pub fn shares(steps: &[Step]) -> Shares {
    let mut shares = Shares::default();
    for step in steps {
        let change = step.after as i32 - step.before as i32;
        match step.cause {
            Cause::Pick { side, .. } => shares.picks[side] += change,
            Cause::Roll { .. } => shares.dice += change,
        }
    }
    shares
}
