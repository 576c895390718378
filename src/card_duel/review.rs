//! Separates luck from choice in a duel, by its exact value after each pick and each roll.

use super::duel::{DuelCard, DuelState, Event, Front, PerSide, Side, apply};
use super::solver;

/// A card, with its front if the side had a choice of them.
#[derive(Debug, Clone, PartialEq)]
pub struct Play {
    pub card: DuelCard,
    pub front: Option<Front>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    Pick { side: Side, played: Play, better: Option<Play> },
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
                Event::CardSelected { player: side, card_index, front, .. } => {
                    let had_choice = state.open_fronts().len() > 1;
                    let play = |index: usize, front: Option<Front>| Play {
                        card: state.hand(side)[index].clone(),
                        front: front.filter(|_| had_choice),
                    };
                    let best = (before != after).then(|| solver::best_move(state)).flatten();
                    let better = best.map(|best| play(best.card_index, Some(best.front)));
                    Some(Cause::Pick { side, played: play(card_index, front), better })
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

/// How far each side's picks, and the dice, moved the value. They are in whole points, summed from the
/// steps as those are shown, so that the two always agree.
#[derive(Debug, Default, PartialEq)]
pub struct Shares {
    pub picks: PerSide<i32>,
    pub dice: i32,
}

pub fn shares(steps: &[Step]) -> Shares {
    let mut shares = Shares::default();
    for step in steps {
        let change = solver::percent(step.after) - solver::percent(step.before);
        match step.cause {
            Cause::Pick { side, .. } => shares.picks[side] += change,
            Cause::Roll { .. } => shares.dice += change,
        }
    }
    shares
}
