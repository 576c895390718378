//! The cards of `content/card-duel/cards.ron`, and ways to find and rank them.

use std::cmp::Reverse;

use super::duel::DuelCard;
use super::faction::Faction::{self, *};
use crate::text::Text;

#[derive(Debug, PartialEq)]
pub struct Card {
    /// What saves know it by.
    pub id: &'static str,
    pub name: Text,
    pub faction: Faction,
    pub attack: u8,
    pub defense: u8,
    pub agility: u8,
    /// Whether every campaign begins with it.
    pub starter: bool,
}

pub static CARDS: &[Card] = crate::content!("card-duel/cards");

impl Card {
    pub fn stats(&self) -> [u8; 3] {
        [self.attack, self.defense, self.agility]
    }

    pub fn total(&self) -> u8 {
        self.attack + self.defense + self.agility
    }

    pub fn dealt(&self) -> DuelCard {
        DuelCard {
            id: self.id.to_owned(),
            name: self.name.words().to_owned(),
            faction: self.faction,
            attack: self.attack,
            defense: self.defense,
            agility: self.agility,
            is_eliminated: false,
            is_played: false,
        }
    }
}

pub fn all() -> impl Iterator<Item = &'static Card> {
    CARDS.iter()
}

pub fn find(id: &str) -> Option<&'static Card> {
    all().find(|card| card.id == id)
}

/// The highest figure first. Equals keep their order.
pub fn ranked<F: Ord>(
    cards: impl Iterator<Item = &'static Card>,
    figure: impl Fn(&Card) -> F,
) -> Vec<&'static Card> {
    let mut ranked: Vec<_> = cards.collect();
    ranked.sort_by_key(|card| Reverse(figure(card)));
    ranked
}

/// The most attack first, and among equals the most in all.
pub fn by_strength(cards: &[&'static Card]) -> Vec<&'static Card> {
    ranked(cards.iter().copied(), |card| (card.attack, card.total()))
}

pub fn strongest_three(cards: &[&'static Card]) -> Vec<&'static Card> {
    by_strength(cards).into_iter().take(3).collect()
}

/// The three with these ids. The strongest of the rest stand in for any that `fleet` lacks.
pub fn again(ids: &[String], fleet: &[&'static Card]) -> Vec<&'static Card> {
    let mut pick = by_strength(fleet);
    pick.sort_by_key(|card| ids.iter().position(|id| id == card.id).unwrap_or(usize::MAX));
    pick.truncate(3);
    pick
}

pub fn total_attack(hand: [&Card; 3]) -> u8 {
    hand.iter().map(|card| card.attack).sum()
}

/// The ids of the first three, of which there must be three.
pub fn ids(cards: &[&Card]) -> [String; 3] {
    [0, 1, 2].map(|index| cards[index].id.to_owned())
}

/// For each attack, defense and agility in turn, the most similar card that an earlier one has not taken.
pub fn look_alikes(hand: [[u8; 3]; 3]) -> [&'static Card; 3] {
    let mut taken = Vec::new();
    hand.map(|[attack, defense, agility]| {
        let gap = |one: u8, other: u8| u32::from(one.abs_diff(other));
        let unlikeness = |card: &&Card| {
            3 * gap(card.attack, attack) + gap(card.defense, defense) + gap(card.agility, agility)
        };
        let free = all().filter(|card| !taken.contains(card));
        let nearest = free.min_by_key(unlikeness).expect("there are more than three cards");
        taken.push(nearest);
        nearest
    })
}
