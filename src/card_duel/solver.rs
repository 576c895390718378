//! The exact value of any position: the player's expected result when both sides play perfectly.

use super::duel::{DIE_FACES, DuelState, Side, Winner};

/// A certain win. A draw is half of it. Three rounds of two dice and that half need no more parts.
pub const CERTAIN: u32 = 2 * 36 * 36 * 36;

/// Out of 36 rolls: how many the card with this lead in attack wins, draws and loses.
pub fn odds(lead: i32) -> [u32; 3] {
    let faces = i32::from(DIE_FACES);
    let mut counts = [0; 3];
    for difference in 1 - faces..faces {
        counts[(1 - (lead + difference).signum()) as usize] += (faces - difference.abs()) as u32;
    }
    counts
}

pub fn value(state: &DuelState) -> u32 {
    Position::of(state).value()
}

/// The value after the side to move plays this card.
pub fn value_after(state: &DuelState, side: Side, card_index: usize) -> u32 {
    Position::of(state).after_laying(side, card_index).value()
}

/// The first of the best cards for `side`.
pub fn best_card(state: &DuelState, side: Side) -> Option<usize> {
    state.playable(side).min_by_key(|&index| {
        let value = value_after(state, side, index);
        if side == Side::Player { CERTAIN - value } else { value }
    })
}

pub fn share(value: u32) -> f64 {
    f64::from(value) / f64::from(CERTAIN)
}

/// The little of a duel that matters to its outcome, by side and then by card.
#[derive(Clone, Copy)]
struct Position {
    attacks: [[i32; 3]; 2],
    totals: [[u32; 3]; 2],
    played: [[bool; 3]; 2],
    laid: [Option<usize>; 2],
    remaining: [u32; 2],
    wins: [u8; 2],
    rounds_played: u8,
    leader: Side,
}

impl Position {
    fn of(state: &DuelState) -> Self {
        let hands = Side::BOTH.map(|side| state.hand(side).each_ref());
        Self {
            attacks: hands.map(|hand| hand.map(|card| card.attack.into())),
            totals: hands.map(|hand| hand.map(|card| card.total())),
            played: hands.map(|hand| hand.map(|card| card.is_played)),
            laid: state.selected(),
            remaining: Side::BOTH.map(|side| state.survivors(side).map(|card| card.total()).sum()),
            wins: state.wins(),
            rounds_played: state.round_results.len() as u8,
            leader: state.leader,
        }
    }

    fn value(self) -> u32 {
        if let Some(winner) = Winner::of_duel(self.wins, self.rounds_played, self.remaining) {
            return [CERTAIN, 0, CERTAIN / 2][winner as usize];
        }
        if let [Some(mine), Some(theirs)] = self.laid {
            let counts = odds(self.attacks[0][mine] - self.attacks[1][theirs]);
            let outcomes = [Winner::Player, Winner::Draw, Winner::Opponent].into_iter().zip(counts);
            return outcomes
                .map(|(winner, count)| count * self.after_roll([mine, theirs], winner).value())
                .sum::<u32>()
                / 36;
        }
        let side = if self.laid[self.leader as usize].is_none() { self.leader } else { self.leader.other() };
        let values = (0..3)
            .filter(|&index| !self.played[side as usize][index])
            .map(|index| self.after_laying(side, index).value());
        if side == Side::Player { values.max() } else { values.min() }
            .expect("an unfinished duel has a card to play")
    }

    fn after_laying(mut self, side: Side, index: usize) -> Self {
        self.played[side as usize][index] = true;
        self.laid[side as usize] = Some(index);
        self
    }

    fn after_roll(mut self, laid: [usize; 2], winner: Winner) -> Self {
        for (side, index) in laid.into_iter().enumerate() {
            if winner as usize == side {
                self.wins[side] += 1;
            } else {
                self.remaining[side] -= self.totals[side][index];
            }
        }
        Self {
            laid: [None; 2],
            rounds_played: self.rounds_played + 1,
            leader: winner.next_leader(self.leader),
            ..self
        }
    }
}
