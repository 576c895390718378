//! What is on offer before each kind of duel: the opponent's cards, and a line of story.

use std::ops::RangeInclusive;

use super::cards::{CARDS, Card, total_attack};
use super::duel::Offer;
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

pub fn quick_hand(seed: u32, difficulty: Difficulty) -> [&'static Card; 3] {
    let mut random = Random::new(seed, DEAL_STREAM);
    loop {
        let hand = [(); 3].map(|()| &CARDS[random.below(CARDS.len() as u32) as usize]);
        let distinct = hand[0] != hand[1] && hand[1] != hand[2] && hand[0] != hand[2];
        if distinct && strength(difficulty).contains(&total_attack(hand)) {
            return hand;
        }
    }
}

pub fn quick(seed: u32, difficulty: Difficulty, fleet: &[&Card]) -> Offer {
    offer("quick", text::STORY_QUICK, quick_hand(seed, difficulty), fleet)
}

pub fn quest(quest: &Quest, fleet: &[&Card]) -> Offer {
    offer(quest.id, quest.story, quest.cards(), fleet)
}

pub fn two_people(second_hand: [&Card; 3], fleet: &[&Card]) -> Offer {
    offer("two-players", text::STORY_TWO_PLAYERS, second_hand, fleet)
}

fn offer(quest_id: &str, story: Text, opponent: [&Card; 3], fleet: &[&Card]) -> Offer {
    Offer {
        quest_id: quest_id.to_owned(),
        context: story.to_string(),
        opponent_cards: opponent.map(Card::dealt),
        fleet: fleet.iter().map(|card| card.dealt()).collect(),
    }
}
