//! A duel at one moment, and the rules that can be read off it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::card_duel::cards::Faction;

pub const ROUNDS: u8 = 3;
pub const WINS_NEEDED: u8 = 2;
pub const DIE_FACES: u8 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Opponent];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Player,
    Opponent,
    Draw,
}

impl Winner {
    /// Whoever has more.
    pub fn by([player, opponent]: [u32; 2]) -> Self {
        match player.cmp(&opponent) {
            Ordering::Greater => Self::Player,
            Ordering::Less => Self::Opponent,
            Ordering::Equal => Self::Draw,
        }
    }

    /// The duel's winner, once it has one. `remaining` is each side's total over its cards that are
    /// not eliminated.
    pub fn of_duel(wins: [u8; 2], rounds_played: u8, remaining: [u32; 2]) -> Option<Self> {
        let over = rounds_played >= ROUNDS || wins.contains(&WINS_NEEDED);
        over.then(|| Self::by(if wins[0] == wins[1] { remaining } else { wins.map(u32::from) }))
    }

    pub fn side(self) -> Option<Side> {
        Side::BOTH.get(self as usize).copied()
    }

    /// A round's winner leads the next. After a draw the lead changes sides.
    pub fn next_leader(self, leader: Side) -> Side {
        self.side().unwrap_or(leader.other())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    PlayerSelect,
    OpponentSelect,
    Resolution,
    Resolved,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DuelCard {
    pub id: String,
    pub name: String,
    pub faction: Faction,
    pub attack: u8,
    pub defense: u8,
    pub agility: u8,
    pub is_eliminated: bool,
    pub is_played: bool,
}

impl DuelCard {
    pub fn total(&self) -> u32 {
        [self.attack, self.defense, self.agility].map(u32::from).iter().sum()
    }
}

pub type Hand = [DuelCard; 3];

pub fn agility(hand: &Hand) -> u32 {
    hand.iter().map(|card| u32::from(card.agility)).sum()
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundResult {
    pub round: u8,
    pub player_card: DuelCard,
    pub opponent_card: DuelCard,
    pub player_roll: u8,
    pub opponent_roll: u8,
    pub player_total: u32,
    pub opponent_total: u32,
    pub winner: Winner,
    /// Where the two cards lie in their hands.
    #[serde(skip)]
    pub places: [usize; 2],
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DuelState {
    pub battle_id: String,
    pub quest_id: String,
    pub context: String,
    pub current_round: u8,
    pub phase: Phase,
    pub player_cards: Hand,
    pub opponent_cards: Hand,
    pub player_selected_index: Option<usize>,
    pub opponent_selected_index: Option<usize>,
    pub round_results: Vec<RoundResult>,
    pub winner: Option<Winner>,
    /// Who led round 1.
    pub first_player: Side,
    /// Who leads this round.
    pub leader: Side,
}

impl DuelState {
    pub fn hand(&self, side: Side) -> &Hand {
        [&self.player_cards, &self.opponent_cards][side as usize]
    }

    pub fn selected(&self) -> [Option<usize>; 2] {
        [self.player_selected_index, self.opponent_selected_index]
    }

    pub fn to_move(&self) -> Option<Side> {
        match self.phase {
            Phase::PlayerSelect => Some(Side::Player),
            Phase::OpponentSelect => Some(Side::Opponent),
            Phase::Resolution | Phase::Resolved => None,
        }
    }

    pub fn playable(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..3).filter(move |&index| !self.hand(side)[index].is_played)
    }

    /// The card that `side` has to counter, if the other has led.
    pub fn led_against(&self, side: Side) -> Option<&DuelCard> {
        self.selected()[side.other() as usize].map(|index| &self.hand(side.other())[index])
    }

    pub fn wins(&self) -> [u8; 2] {
        wins_in(&self.round_results)
    }

    pub fn survivors(&self, side: Side) -> impl Iterator<Item = &DuelCard> {
        self.hand(side).iter().filter(|card| !card.is_eliminated)
    }

    /// The winner that the rounds so far have earned, if they settle the duel.
    pub fn verdict(&self) -> Option<Winner> {
        let remaining = Side::BOTH.map(|side| self.survivors(side).map(DuelCard::total).sum());
        Winner::of_duel(self.wins(), self.round_results.len() as u8, remaining)
    }
}

pub fn wins_in(rounds: &[RoundResult]) -> [u8; 2] {
    Side::BOTH.map(|side| rounds.iter().filter(|round| round.winner.side() == Some(side)).count() as u8)
}
