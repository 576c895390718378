//! How each card's ship looks, from `content/card-duel/ships.ron`.

use super::cards::{self, Card};
use super::duel::Hand;
use super::figure::Ink::*;
use super::figure::Part::{self, One, Pair};

#[derive(Debug, PartialEq)]
pub struct Ship {
    /// The id of its card.
    pub card: &'static str,
    /// Any number. The sky behind it on its card grows from this.
    pub sky_seed: u32,
    /// Where its flames begin.
    pub engines: &'static [(f32, f32)],
    pub parts: &'static [Part],
}

pub static SHIPS: &[Ship] = crate::content!("card-duel/ships");

pub fn of(card: &Card) -> &'static Ship {
    SHIPS.iter().find(|ship| ship.card == card.id).expect("every card has a ship")
}

/// A dealt card that is not one of ours, as in a practice duel, borrows the ship of its look-alike.
pub fn of_hand(hand: &Hand) -> [&'static Ship; 3] {
    let look_alikes = cards::look_alikes(hand.each_ref().map(|card| card.stats()));
    std::array::from_fn(|index| of(cards::find(&hand[index].id).unwrap_or(look_alikes[index])))
}
