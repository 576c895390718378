//! What is on offer before each kind of duel: the opponent's cards, and a line of story.

use std::ops::RangeInclusive;

use super::cards::{CARDS, Card, total_attack};
use super::duel::{Front, Fronts, Offer};
use super::quests::Quest;
use crate::engine::random::Random;
use crate::engine::rule_set::Difficulty;
use crate::text::{Text, card_duel as text};

const DEAL_STREAM: u32 = 1;

/// What the attack of the opponent's three cards adds up to.
const fn strength(difficulty: Difficulty) -> RangeInclusive<u8> {
    match difficulty {
        Difficulty::Easy => 10..=12,
        Difficulty::Normal => 13..=14,
        Difficulty::Hard => 15..=18,
    }
}

/// With fronts, the most that they add up to with one on each.
/// The three minds differ so much there that they need no other handicap.
const STRENGTH_ON_FRONTS: RangeInclusive<u8> = 19..=21;

fn total_on_fronts(hand: [&Card; 3]) -> u8 {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let total =
        |[first, second, third]: [usize; 3]| hand[first].attack + hand[second].defense + hand[third].agility;
    ORDERS.map(total).into_iter().fold(0, u8::max)
}

pub fn quick_hand(seed: u32, difficulty: Difficulty, with_fronts: bool) -> [&'static Card; 3] {
    let mut random = Random::new(seed, DEAL_STREAM);
    loop {
        let hand = [(); 3].map(|()| &CARDS[random.below(CARDS.len() as u32) as usize]);
        let distinct = hand[0] != hand[1] && hand[1] != hand[2] && hand[0] != hand[2];
        let is_fair = if with_fronts {
            STRENGTH_ON_FRONTS.contains(&total_on_fronts(hand))
        } else {
            strength(difficulty).contains(&total_attack(hand))
        };
        if distinct && is_fair {
            return hand;
        }
    }
}

/// A quick duel's fronts: one of each, so that the rival's hand is the puzzle.
pub fn quick_fronts(with_fronts: bool) -> Option<Fronts> {
    with_fronts.then_some(Front::ALL)
}

pub fn quick(seed: u32, difficulty: Difficulty, with_fronts: bool, fleet: &[&Card]) -> Offer {
    let hand = quick_hand(seed, difficulty, with_fronts);
    offer("quick", text::STORY_QUICK, hand, quick_fronts(with_fronts), fleet)
}

pub fn quest(quest: &Quest, fleet: &[&Card]) -> Offer {
    offer(quest.id, quest.story, quest.cards(), Some(quest.fronts()), fleet)
}

pub fn two_people(second_hand: [&Card; 3], with_fronts: bool, fleet: &[&Card]) -> Offer {
    offer("two-players", text::STORY_TWO_PLAYERS, second_hand, quick_fronts(with_fronts), fleet)
}

fn offer(
    quest_id: &str,
    story: Text,
    opponent: [&Card; 3],
    fronts: Option<Fronts>,
    fleet: &[&Card],
) -> Offer {
    Offer {
        quest_id: quest_id.to_owned(),
        context: story.to_string(),
        opponent_cards: opponent.map(Card::dealt),
        fronts,
        fleet: fleet.iter().map(|card| card.dealt()).collect(),
    }
}
