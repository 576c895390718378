//! What a battle starts from.

use serde::{Deserialize, Serialize};

use super::effects::Referee;
use super::events::Event;
use super::perk::{Perk, Perks};
use super::ship::Ship;
use super::state::{Battle, Fleet};
use super::tuning::*;
use crate::card_duel::duel::{PerSide, Side};
use crate::engine::random::Random;

const PLAYER_DECK_STREAM: u32 = 100;
const OPPONENT_DECK_STREAM: u32 = 101;

/// The extra energy in a small fleet's first turn, without which heavy ships would come too late.
pub fn head_start(ships: usize) -> usize {
    MOST_SHIPS.saturating_sub(ships) / BERTHS_PER_ENERGY
}

/// One side, before the battle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Muster {
    pub ships: Vec<Ship>,
    pub hull: u8,
    pub full_hull: u8,
    #[serde(default)]
    pub perks: Vec<Perk>,
}

impl Muster {
    pub fn new(ships: Vec<Ship>) -> Self {
        Self::with_hull(ships, FLAGSHIP_HULL)
    }

    pub fn with_hull(ships: Vec<Ship>, hull: u8) -> Self {
        Self { ships, hull, full_hull: hull, perks: Vec::new() }
    }

    fn fleet(&self, shuffle: Option<Random>) -> Fleet {
        let mut fleet = Fleet {
            roster: self.ships.iter().copied().take(MOST_SHIPS).collect(),
            hull: self.hull.max(1),
            full_hull: self.full_hull.max(self.hull).max(1),
            perks: Perks::of(&self.perks),
            ..Fleet::default()
        };
        fleet.credit = head_start(fleet.roster.len()) as i8;
        fleet.deck = (0..fleet.roster.len() as u8).collect();
        if let Some(mut random) = shuffle {
            random.shuffle(&mut fleet.deck);
        }
        fleet.hand = fleet.deck.drain(..OPENING_HAND.min(fleet.roster.len())).collect();
        fleet
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u32,
    pub first: Side,
    pub player: Muster,
    pub opponent: Muster,
    /// The decks keep their rosters' order, as a lesson needs.
    #[serde(default)]
    pub stacked: bool,
}

impl Setup {
    pub fn new(seed: u32, first: Side, player: Muster, opponent: Muster) -> Self {
        Self { seed, first, player, opponent, stacked: false }
    }

    /// The battle as its first turn has begun.
    pub fn start(&self) -> Battle {
        let shuffle = |stream| (!self.stacked).then(|| Random::new(self.seed, stream));
        let fleets = PerSide::new(
            self.player.fleet(shuffle(PLAYER_DECK_STREAM)),
            self.opponent.fleet(shuffle(OPPONENT_DECK_STREAM)),
        );
        let mut battle = Battle { fleets, turn: 1, first: self.first, to_move: self.first, winner: None };
        Referee::new(&mut battle, &mut |_: Event| {}).begin_turn(self.first, 1);
        battle
    }
}
