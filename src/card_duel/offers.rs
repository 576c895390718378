//! The opponent's cards for a quick duel, and both hands of a practice duel from a link.

use std::ops::RangeInclusive;

use super::cards::{CARDS, Card};
use super::duel::{Duel, DuelCard, Hand, Offer};
use super::mind::Mind;
use crate::engine::link::{Link, LinkError};
use crate::engine::random::Random;
use crate::engine::rule_set::Difficulty;

const DEAL_STREAM: u32 = 1;

/// What the attack of the opponent's three cards adds up to.
const fn strength(difficulty: Difficulty) -> RangeInclusive<u8> {
    match difficulty {
        Difficulty::Easy => 10..=12,
        Difficulty::Normal => 13..=14,
        Difficulty::Hard => 15..=18,
    }
}

pub fn offer(quest_id: &str, context: &str, opponent: [&Card; 3], fleet: &[&Card]) -> Offer {
    Offer {
        quest_id: quest_id.to_owned(),
        context: context.to_owned(),
        opponent_cards: opponent.map(Card::dealt),
        fleet: fleet.iter().map(|card| card.dealt()).collect(),
    }
}

pub fn quick(seed: u32, difficulty: Difficulty, fleet: &[&Card]) -> Offer {
    let mut random = Random::new(seed, DEAL_STREAM);
    loop {
        let hand = [(); 3].map(|()| &CARDS[random.below(CARDS.len() as u32) as usize]);
        let distinct = hand[0] != hand[1] && hand[1] != hand[2] && hand[0] != hand[2];
        if distinct && strength(difficulty).contains(&hand.iter().map(|card| card.attack).sum()) {
            return offer("quick", "A stray squadron bars the lane.", hand, fleet);
        }
    }
}

/// The duel that a link's `player` and `opponent` describe, if it has them.
pub fn practice(link: &Link, seed: u32) -> Result<Option<Duel>, LinkError> {
    const EXPECTED: &str =
        "three cards as attack.defense.agility, each number from 0 to 9, like 4.2.2,3.1.5,2.5.3";
    let hand = |option| link.option(option, EXPECTED, |text| read_hand(option, text));
    match (hand("player")?, hand("opponent")?) {
        (None, None) => Ok(None),
        (Some(_), None) => Err(LinkError::MissingPartner { given: "player", missing: "opponent" }),
        (None, Some(_)) => Err(LinkError::MissingPartner { given: "opponent", missing: "player" }),
        (Some(mine), Some(opponent_cards)) => {
            let ids = mine.each_ref().map(|card| card.id.clone());
            let context = "A drill against perfect play. It sets no record.".to_owned();
            let offer =
                Offer { quest_id: "practice".to_owned(), context, opponent_cards, fleet: mine.into() };
            Ok(Duel::start(seed, Mind::Hard, &offer, ids).ok())
        }
    }
}

/// Each card borrows the name and the picture of the most similar ship that the hand has not used.
fn read_hand(owner: &str, text: &str) -> Option<Hand> {
    let mut hand: Vec<DuelCard> = Vec::new();
    for stats in text.split(',').take(4) {
        let &[attack @ b'0'..=b'9', b'.', defense @ b'0'..=b'9', b'.', agility @ b'0'..=b'9'] =
            stats.trim().as_bytes()
        else {
            return None;
        };
        let [attack, defense, agility] = [attack, defense, agility].map(|digit| digit - b'0');
        let unlikeness = |card: &&Card| {
            3 * card.attack.abs_diff(attack) + card.defense.abs_diff(defense) + card.agility.abs_diff(agility)
        };
        let model = CARDS
            .iter()
            .filter(|card| hand.iter().all(|used| used.name != card.name))
            .min_by_key(unlikeness)?;
        hand.push(DuelCard {
            id: format!("{owner}-{}", hand.len() + 1),
            attack,
            defense,
            agility,
            ..model.dealt()
        });
    }
    hand.try_into().ok()
}
