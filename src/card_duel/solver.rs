//! The exact value of any position: the player's expected result when both sides play perfectly.

use super::duel::{DuelState, Front, Fronts, Move, PerSide, Side, Winner, first_player, verdict};

/// The ways that two dice can fall.
pub const ROLLS: u32 = 36;

/// A certain win. A draw is half of it. Three rounds of two dice and that half need no more parts.
pub const CERTAIN: u32 = 2 * ROLLS.pow(3);

/// Each ship's attack, defense and agility.
pub type Stats = [[u8; 3]; 3];

/// How a card fares, out of [`ROLLS`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Odds {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// The odds of a card with this lead in the stat that counts.
pub fn odds(lead: i32) -> Odds {
    // Two dice differ by `gap` in 6 - `gap` ways, so the ways to overturn a lead are a triangular number.
    let ties = 6_u32.saturating_sub(lead.unsigned_abs());
    let upsets = ties * ties.saturating_sub(1) / 2;
    let holds = ROLLS - ties - upsets;
    if lead >= 0 {
        Odds { wins: holds, ties, losses: upsets }
    } else {
        Odds { wins: upsets, ties, losses: holds }
    }
}

/// The odds of a move against the card that was led, or else against the strongest that could counter it.
pub fn odds_at_worst(state: &DuelState, side: Side, Move { card_index, front }: Move) -> Odds {
    let stat = |side, index: usize| i32::from(front.of(state.hand(side)[index].stats()));
    let other = side.other();
    let against =
        state.selected()[other].or_else(|| state.playable(other).max_by_key(|&index| stat(other, index)));
    odds(stat(side, card_index) - against.map_or(0, |index| stat(other, index)))
}

pub fn value(state: &DuelState) -> u32 {
    Board::of(state).value(Position::of(state))
}

/// The value of a duel between these hands before its first card.
pub fn opening_value(hands: PerSide<Stats>, fronts: Fronts) -> u32 {
    let board = Board { hands, fronts };
    board.value(Position {
        played: PerSide::default(),
        fought: [false; 3],
        laid: PerSide::default(),
        front: Front::Attack,
        remaining: PerSide::from_fn(|side| (0..3).map(|index| board.total(side, index)).sum()),
        wins: PerSide::default(),
        rounds_played: 0,
        leader: first_player(hands),
    })
}

/// The value of a duel that has ended this way.
pub fn final_value(winner: Winner) -> u32 {
    match winner {
        Winner::Player => CERTAIN,
        Winner::Draw => CERTAIN / 2,
        Winner::Opponent => 0,
    }
}

/// The first of the best moves for the side whose turn it is.
pub fn best_move(state: &DuelState) -> Option<Move> {
    let (board, position, side) = (Board::of(state), Position::of(state), state.to_move()?);
    state.moves().into_iter().min_by_key(|&choice| {
        let value = board.value(board.after_move(position, side, choice));
        if side == Side::Player { CERTAIN - value } else { value }
    })
}

/// Whether one side wins whatever is played and whatever is rolled.
pub fn is_settled(state: &DuelState) -> bool {
    let (board, position) = (Board::of(state), Position::of(state));
    let always = |worth| board.search(position, worth, |_| Side::Opponent) == CERTAIN;
    always(|winner| CERTAIN * u32::from(winner == Winner::Player))
        || always(|winner| CERTAIN * u32::from(winner == Winner::Opponent))
}

pub fn share(value: u32) -> f64 {
    f64::from(value) / f64::from(CERTAIN)
}

/// A value to the nearest whole per cent.
pub fn percent(value: u32) -> i32 {
    ((100 * value + CERTAIN / 2) / CERTAIN) as i32
}

/// What never changes in a duel.
struct Board {
    hands: PerSide<Stats>,
    fronts: Fronts,
}

/// The little else that matters to its outcome.
#[derive(Clone, Copy)]
struct Position {
    played: PerSide<[bool; 3]>,
    /// Which of the board's fronts have been chosen.
    fought: [bool; 3],
    laid: PerSide<Option<usize>>,
    /// This round's, once a card has been led.
    front: Front,
    remaining: PerSide<u32>,
    wins: PerSide<u8>,
    rounds_played: u8,
    leader: Side,
}

impl Position {
    fn of(state: &DuelState) -> Self {
        Self {
            played: PerSide::from_fn(|side| state.hand(side).each_ref().map(|card| card.is_played)),
            fought: state.front_rounds().map(|round| round.is_some()),
            laid: state.selected(),
            front: state.front.unwrap_or_default(),
            remaining: state.remaining(),
            wins: state.wins(),
            rounds_played: state.round_results.len() as u8,
            leader: state.leader,
        }
    }
}

impl Board {
    fn of(state: &DuelState) -> Self {
        let hands = PerSide::from_fn(|side| state.hand(side).each_ref().map(|card| card.stats()));
        Self { hands, fronts: state.all_fronts() }
    }

    fn total(&self, side: Side, index: usize) -> u32 {
        self.hands[side][index].map(u32::from).iter().sum()
    }

    fn value(&self, position: Position) -> u32 {
        self.search(position, final_value, |mover| mover)
    }

    /// The expected `worth` of the ending, if each side's moves serve the side that `serves` names.
    fn search(&self, at: Position, worth: fn(Winner) -> u32, serves: fn(Side) -> Side) -> u32 {
        if let Some(winner) = verdict(at.wins, at.rounds_played, at.remaining) {
            return worth(winner);
        }
        if let PerSide { player: Some(mine), opponent: Some(theirs) } = at.laid {
            let stat = |side, index: usize| i32::from(at.front.of(self.hands[side][index]));
            let Odds { wins, ties, losses } = odds(stat(Side::Player, mine) - stat(Side::Opponent, theirs));
            let weighted = |ways: u32, winner| match ways {
                0 => 0,
                _ => {
                    ways * self.search(self.after_roll(at, PerSide::new(mine, theirs), winner), worth, serves)
                }
            };
            return (weighted(wins, Winner::Player)
                + weighted(ties, Winner::Draw)
                + weighted(losses, Winner::Opponent))
                / ROLLS;
        }
        let is_leading = at.laid[at.leader].is_none();
        let side = if is_leading { at.leader } else { at.leader.other() };
        let (mut least, mut most) = (CERTAIN, 0);
        for front in Front::ALL {
            if if is_leading { self.open_place(&at, front).is_none() } else { front != at.front } {
                continue;
            }
            for card_index in (0..3).filter(|&index| !at.played[side][index]) {
                let value = self.search(self.after_move(at, side, Move { card_index, front }), worth, serves);
                (least, most) = (least.min(value), most.max(value));
            }
        }
        if serves(side) == Side::Player { most } else { least }
    }

    fn open_place(&self, at: &Position, front: Front) -> Option<usize> {
        (0..3).find(|&place| self.fronts[place] == front && !at.fought[place])
    }

    fn after_move(&self, mut at: Position, side: Side, Move { card_index, front }: Move) -> Position {
        if let Some(place) = self.open_place(&at, front).filter(|_| side == at.leader) {
            (at.fought[place], at.front) = (true, front);
        }
        at.played[side][card_index] = true;
        at.laid[side] = Some(card_index);
        at
    }

    fn after_roll(&self, mut at: Position, laid: PerSide<usize>, winner: Winner) -> Position {
        for side in Side::BOTH {
            if winner.eliminates(side) {
                at.remaining[side] -= self.total(side, laid[side]);
            } else {
                at.wins[side] += 1;
            }
        }
        Position {
            laid: PerSide::default(),
            rounds_played: at.rounds_played + 1,
            leader: winner.next_leader(at.leader),
            ..at
        }
    }
}
