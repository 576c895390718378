//! The numbers of an expedition, and what each rank changes.

use crate::card_duel::mind::Mind;

pub const STARTING_HULL: u8 = 45;
pub const STARTING_SHIPS: usize = 4;
pub const STARTING_BUDGET: u32 = 15;

pub const REFIT_ATTACK: u8 = 1;
pub const REFIT_HULL: u8 = 2;
pub const MOST_REFITS: u8 = 3;

/// Hull mended by each kind of prize.
pub const PATCH: u8 = 10;
pub const OVERHAUL: u8 = 20;
pub const ARMOUR: u8 = 6;
/// Hull paid for a rule taken from a wreck, and for a lost duel. Neither takes the last point.
pub const RULE_PRICE: u8 = 8;
pub const FORFEIT: u8 = 6;

/// For each stop in turn, the rival's budget and its flagship's hull.
pub const RIVAL_STRENGTH: [(u32, u8); 8] =
    [(10, 20), (11, 22), (12, 24), (13, 26), (14, 28), (17, 28), (18, 30), (19, 36)];

pub const TOP_RANK: u8 = 6;

/// From 1. Each keeps the hardships of those below it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rank(pub u8);

impl Rank {
    pub fn extra_rival_hull(self) -> u8 {
        if self.0 >= 2 { 3 } else { 0 }
    }

    pub fn mind(self, column: usize, is_flagship: bool) -> Mind {
        match self.0 {
            6.. if column >= 4 => Mind::Hard,
            3.. if is_flagship => Mind::Hard,
            ..=2 if column <= 2 => Mind::Easy,
            _ if column == 0 => Mind::Easy,
            _ => Mind::Normal,
        }
    }

    pub fn starting_hull(self) -> u8 {
        STARTING_HULL - if self.0 >= 4 { 5 } else { 0 }
    }

    /// How many of a rival's ships have had a refit.
    pub fn rival_refits(self) -> usize {
        if self.0 >= 5 { 1 } else { 0 }
    }
}
