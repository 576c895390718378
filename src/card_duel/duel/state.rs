//! A duel at one moment, and the rules that can be read off it.

use serde::{Deserialize, Serialize};

use super::front::{Front, Fronts, Move, PLAIN};
use super::side::{PerSide, Side, Winner};
use crate::card_duel::faction::Faction;

pub const ROUNDS: u8 = 3;
pub const WINS_NEEDED: u8 = 2;
pub const DIE_FACES: u8 = 6;

/// The duel's winner, once it has one. `remaining` is each side's total over its cards that are not
/// eliminated.
pub fn verdict(wins: PerSide<u8>, rounds_played: u8, remaining: PerSide<u32>) -> Option<Winner> {
    let over = rounds_played >= ROUNDS || wins.player.max(wins.opponent) >= WINS_NEEDED;
    over.then(|| Winner::by(PerSide::from_fn(|side| (wins[side], remaining[side]))))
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
    /// The words at the time of the deal. They are only ever shown.
    pub name: String,
    pub faction: Faction,
    pub attack: u8,
    pub defense: u8,
    pub agility: u8,
    pub is_eliminated: bool,
    pub is_played: bool,
}

impl DuelCard {
    pub fn stats(&self) -> [u8; 3] {
        [self.attack, self.defense, self.agility]
    }

    pub fn total(&self) -> u32 {
        self.stats().map(u32::from).iter().sum()
    }
}

pub type Hand = [DuelCard; 3];

pub fn agility(hand: &Hand) -> u32 {
    hand.iter().map(|card| u32::from(card.agility)).sum()
}

/// The side with more agility over these ships' stats, or the player if they are level.
pub fn first_player(hands: PerSide<[[u8; 3]; 3]>) -> Side {
    let agility =
        |side: Side| hands[side].iter().map(|&stats| u32::from(Front::Agility.of(stats))).sum::<u32>();
    Winner::by(PerSide::from_fn(agility)).side().unwrap_or(Side::Player)
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundResult {
    pub round: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub front: Option<Front>,
    pub player_card: DuelCard,
    pub opponent_card: DuelCard,
    pub player_roll: u8,
    pub opponent_roll: u8,
    pub player_total: u32,
    pub opponent_total: u32,
    pub winner: Winner,
    /// Where the two cards lie in their hands.
    #[serde(skip)]
    pub places: PerSide<usize>,
}

impl RoundResult {
    pub fn cards(&self) -> PerSide<&DuelCard> {
        PerSide::new(&self.player_card, &self.opponent_card)
    }

    /// What a side added to its die.
    pub fn stat(&self, side: Side) -> u8 {
        self.front.unwrap_or_default().of(self.cards()[side].stats())
    }

    pub fn rolls(&self) -> PerSide<u8> {
        PerSide::new(self.player_roll, self.opponent_roll)
    }

    pub fn totals(&self) -> PerSide<u32> {
        PerSide::new(self.player_total, self.opponent_total)
    }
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
    /// A plain duel has none, and all its rounds go by attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fronts: Option<Fronts>,
    /// This round's, once its leader has chosen it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub front: Option<Front>,
}

impl DuelState {
    pub fn hand(&self, side: Side) -> &Hand {
        match side {
            Side::Player => &self.player_cards,
            Side::Opponent => &self.opponent_cards,
        }
    }

    pub fn selected(&self) -> PerSide<Option<usize>> {
        PerSide::new(self.player_selected_index, self.opponent_selected_index)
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

    pub fn all_fronts(&self) -> Fronts {
        self.fronts.unwrap_or(PLAIN)
    }

    /// For each front, the round for which it has been chosen.
    pub fn front_rounds(&self) -> [Option<u8>; 3] {
        let (fronts, mut rounds) = (self.all_fronts(), [None; 3]);
        let under_way = self.selected()[self.leader].map(|_| self.front);
        for (front, round) in self.round_results.iter().map(|result| result.front).chain(under_way).zip(1..) {
            let is_free =
                |&place: &usize| fronts[place] == front.unwrap_or_default() && rounds[place].is_none();
            if let Some(place) = (0..3).find(is_free) {
                rounds[place] = Some(round);
            }
        }
        rounds
    }

    /// Each kind of front where the next card may fight. A counter has only one.
    pub fn open_fronts(&self) -> Vec<Front> {
        if self.selected()[self.leader].is_some() {
            return vec![self.front.unwrap_or_default()];
        }
        let mut open = Vec::new();
        for (front, round) in self.all_fronts().into_iter().zip(self.front_rounds()) {
            if round.is_none() && !open.contains(&front) {
                open.push(front);
            }
        }
        open
    }

    /// All that the side whose turn it is may do, from the left.
    pub fn moves(&self) -> Vec<Move> {
        let cards = || self.to_move().into_iter().flat_map(|side| self.playable(side));
        let on = |front| cards().map(move |card_index| Move { card_index, front });
        self.open_fronts().into_iter().flat_map(on).collect()
    }

    /// The card that `side` has to counter, if the other has led.
    pub fn led_against(&self, side: Side) -> Option<&DuelCard> {
        self.selected()[side.other()].map(|index| &self.hand(side.other())[index])
    }

    pub fn wins(&self) -> PerSide<u8> {
        wins_in(&self.round_results)
    }

    pub fn survivors(&self, side: Side) -> impl Iterator<Item = &DuelCard> {
        self.hand(side).iter().filter(|card| !card.is_eliminated)
    }

    /// Each side's total over its survivors, which breaks a tie in wins.
    pub fn remaining(&self) -> PerSide<u32> {
        PerSide::from_fn(|side| self.survivors(side).map(DuelCard::total).sum())
    }

    /// The winner that the rounds so far have earned, if they settle the duel.
    pub fn verdict(&self) -> Option<Winner> {
        verdict(self.wins(), self.round_results.len() as u8, self.remaining())
    }

    /// Who led a round that has begun.
    pub fn leader_of(&self, round: u8) -> Side {
        let earlier = self.round_results.iter().filter(|result| result.round < round);
        earlier.fold(self.first_player, |leader, result| result.winner.next_leader(leader))
    }
}

pub fn wins_in(rounds: &[RoundResult]) -> PerSide<u8> {
    PerSide::from_fn(|side| rounds.iter().filter(|round| round.winner.side() == Some(side)).count() as u8)
}
