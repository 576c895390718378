//! The 36 cards as a battle's ships, from `content/card-duel/fleet-ships.ron`, and what makes a fleet.

use super::rules::Ability::{self, *};
use super::rules::Ship;
use super::rules::tuning::{BUDGET, FLEET_SIZES, MOST_SHIPS};
use crate::card_duel::cards::CARDS;
use crate::card_duel::faction::Faction;
use crate::engine::random::Random;

struct Design {
    card: &'static str,
    cost: u8,
    frame: u8,
    ability: Ability,
    power: u8,
}

static DESIGNS: &[Design] = crate::content!("card-duel/fleet-ships");

pub fn find(id: &str) -> Option<Ship> {
    let design = DESIGNS.iter().find(|design| design.card == id)?;
    let (place, card) = CARDS.iter().enumerate().find(|(_, card)| card.id == id)?;
    Some(Ship {
        card: Some(place as u8),
        cost: design.cost,
        attack: card.attack,
        hull: card.defense + design.frame,
        agility: card.agility,
        ability: Some(design.ability),
        power: design.power,
    })
}

pub fn all() -> Vec<Ship> {
    CARDS.iter().filter_map(|card| find(card.id)).collect()
}

pub fn of_faction(faction: Faction) -> Vec<Ship> {
    all().into_iter().filter(|ship| ship.card().is_some_and(|card| card.faction == faction)).collect()
}

/// An id that is not a card's is left out.
pub fn named(ids: &[impl AsRef<str>]) -> Vec<Ship> {
    ids.iter().filter_map(|id| find(id.as_ref())).collect()
}

pub fn id(ship: &Ship) -> &'static str {
    ship.card().map_or("", |card| card.id)
}

pub fn cost(ships: &[Ship]) -> u32 {
    ships.iter().map(|ship| u32::from(ship.cost)).sum()
}

pub fn cheapest_first(mut ships: Vec<Ship>) -> Vec<Ship> {
    ships.sort_by_key(|ship| ship.cost);
    ships
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    TooFew,
    TooMany,
    /// By this much.
    OverBudget(u32),
    Twice,
}

/// Why these ships are not a fleet, if they are not.
pub fn flaw(ships: &[Ship]) -> Option<Flaw> {
    let is_repeat = |place: usize| ships[..place].iter().any(|ship| ship.card == ships[place].card);
    if ships.len() > MOST_SHIPS {
        Some(Flaw::TooMany)
    } else if (0..ships.len()).any(is_repeat) {
        Some(Flaw::Twice)
    } else if cost(ships) > BUDGET {
        Some(Flaw::OverBudget(cost(ships) - BUDGET))
    } else {
        (!FLEET_SIZES.contains(&ships.len())).then_some(Flaw::TooFew)
    }
}

/// Adds ships from `pool`, at random, for as long as they fit the budget.
pub fn fill(mut ships: Vec<Ship>, pool: &[Ship], budget: u32, random: &mut Random) -> Vec<Ship> {
    let mut pool = pool.to_vec();
    random.shuffle(&mut pool);
    for ship in pool {
        // Two energy is kept back for each ship that the fleet still lacks after this one.
        let kept_back = 2 * FLEET_SIZES.start().saturating_sub(ships.len() + 1) as u32;
        let fits = cost(&ships) + u32::from(ship.cost) + kept_back <= budget && ships.len() < MOST_SHIPS;
        if fits && ships.iter().all(|held| held.card != ship.card) {
            ships.push(ship);
        }
    }
    ships
}
