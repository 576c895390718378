//! The numbers of a battle.

use std::ops::RangeInclusive;

pub const LANES: usize = 5;
pub const MOST_SHIPS: usize = 8;
pub const FLEET_SIZES: RangeInclusive<usize> = 4..=MOST_SHIPS;
/// The most that a fleet's ships may cost together.
pub const BUDGET: u32 = 22;
pub const FLAGSHIP_HULL: u8 = 30;

/// Held before the first turn's draw.
pub const OPENING_HAND: usize = 3;
pub const HAND_LIMIT: usize = 4;

pub const FIRST_INCOME: u8 = 2;
pub const MOST_INCOME: u8 = 6;
pub const MOST_SAVED: u8 = 3;
/// Added in its first turns, to make up for moving second.
pub const SECOND_MOVER_ENERGY: [u8; 2] = [2, 1];
/// A fleet starts with one more energy for each so many ships that it is short of the most.
pub const BERTHS_PER_ENERGY: usize = 3;
pub const SHIFT_COST: u8 = 1;
pub const USE_COST: u8 = 1;

/// How many of its side's turns begin before a sunk ship is back in the deck.
pub const WAIT: u8 = 2;
/// Added to a ship's cost each time that it sinks.
pub const SURCHARGE: u8 = 1;

pub const STORM_TURN: u8 = 10;
/// The storm's damage, and how much it grows each turn.
pub const STORM_STEP: u8 = 2;

pub const PLATING: u8 = 1;
pub const LANCE_DAMAGE: u8 = 2;
pub const BOUNTY_DAMAGE: u8 = 1;
pub const LIVING_HULL: u8 = 1;
