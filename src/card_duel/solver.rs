//! The exact value of any position: the player's expected result when both sides play perfectly.

use std::cmp::Ordering;

use super::duel::{DIE_FACES, DuelState, PerSide, Side, Winner, verdict};

/// The ways that two dice can fall.
pub const ROLLS: u32 = 36;

/// A certain win. A draw is half of it. Three rounds of two dice and that half need no more parts.
pub const CERTAIN: u32 = 2 * ROLLS.pow(3);

/// How a card fares, out of [`ROLLS`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Odds {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// The odds of a card with this lead in attack.
pub fn odds(lead: i32) -> Odds {
    let faces = i32::from(DIE_FACES);
    let mut odds = Odds::default();
    for difference in 1 - faces..faces {
        let ways = (faces - difference.abs()) as u32;
        match (lead + difference).cmp(&0) {
            Ordering::Greater => odds.wins += ways,
            Ordering::Equal => odds.ties += ways,
            Ordering::Less => odds.losses += ways,
        }
    }
    odds
}

pub fn value(state: &DuelState) -> u32 {
    Position::of(state).value()
}

/// The value of a duel that has ended this way.
pub fn final_value(winner: Winner) -> u32 {
    match winner {
        Winner::Player => CERTAIN,
        Winner::Draw => CERTAIN / 2,
        Winner::Opponent => 0,
    }
}

/// The first of the best cards for `side`.
pub fn best_card(state: &DuelState, side: Side) -> Option<usize> {
    let position = Position::of(state);
    state.playable(side).min_by_key(|&index| {
        let value = position.after_laying(side, index).value();
        if side == Side::Player { CERTAIN - value } else { value }
    })
}

pub fn share(value: u32) -> f64 {
    f64::from(value) / f64::from(CERTAIN)
}

/// The little of a duel that matters to its outcome.
#[derive(Clone, Copy)]
struct Position {
    attacks: PerSide<[i32; 3]>,
    totals: PerSide<[u32; 3]>,
    played: PerSide<[bool; 3]>,
    laid: PerSide<Option<usize>>,
    remaining: PerSide<u32>,
    wins: PerSide<u8>,
    rounds_played: u8,
    leader: Side,
}

impl Position {
    fn of(state: &DuelState) -> Self {
        let hand = |side| state.hand(side).each_ref();
        Self {
            attacks: PerSide::from_fn(|side| hand(side).map(|card| card.attack.into())),
            totals: PerSide::from_fn(|side| hand(side).map(|card| card.total())),
            played: PerSide::from_fn(|side| hand(side).map(|card| card.is_played)),
            laid: state.selected(),
            remaining: state.remaining(),
            wins: state.wins(),
            rounds_played: state.round_results.len() as u8,
            leader: state.leader,
        }
    }

    fn value(self) -> u32 {
        if let Some(winner) = verdict(self.wins, self.rounds_played, self.remaining) {
            return final_value(winner);
        }
        if let PerSide { player: Some(mine), opponent: Some(theirs) } = self.laid {
            let Odds { wins, ties, losses } = odds(self.attacks.player[mine] - self.attacks.opponent[theirs]);
            let after = |winner| self.after_roll(PerSide::new(mine, theirs), winner).value();
            return (wins * after(Winner::Player)
                + ties * after(Winner::Draw)
                + losses * after(Winner::Opponent))
                / ROLLS;
        }
        let side = if self.laid[self.leader].is_none() { self.leader } else { self.leader.other() };
        let values = (0..3)
            .filter(|&index| !self.played[side][index])
            .map(|index| self.after_laying(side, index).value());
        if side == Side::Player { values.max() } else { values.min() }
            .expect("an unfinished duel has a card to play")
    }

    fn after_laying(mut self, side: Side, index: usize) -> Self {
        self.played[side][index] = true;
        self.laid[side] = Some(index);
        self
    }

    fn after_roll(mut self, laid: PerSide<usize>, winner: Winner) -> Self {
        for side in Side::BOTH {
            if winner.eliminates(side) {
                self.remaining[side] -= self.totals[side][laid[side]];
            } else {
                self.wins[side] += 1;
            }
        }
        Self {
            laid: PerSide::default(),
            rounds_played: self.rounds_played + 1,
            leader: winner.next_leader(self.leader),
            ..self
        }
    }
}
