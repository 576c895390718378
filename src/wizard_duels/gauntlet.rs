//! The gauntlet: one round against each rival, under a different omen each time, on three candles.

use serde::{Deserialize, Serialize};

use super::terms::Terms;
use crate::engine::random::Random;
use crate::text::Text;

pub const BOUTS: u32 = 6;
pub const CANDLES: u32 = 3;
const RANDOM_STREAM: u32 = 4;

/// A change of the rules, which binds both wizards.
#[derive(Debug)]
pub struct Omen {
    pub name: Text,
    pub effect: Text,
    pub change: Change,
}

#[derive(Debug, Clone, Copy)]
pub enum Change {
    EclipseAtTick(u32),
    ShotSpeedPercent(i32),
    IdleManaPerTick(u32),
    StartingHp(u32),
    CostPercent(u32),
    RechargePercent(u32),
}

pub static OMENS: &[Omen] = {
    use Change::*;
    crate::content!("wizard-duels/omens")
};

impl Omen {
    pub fn bend(&self, terms: Terms) -> Terms {
        let terms = Terms { wins_needed: 1, ..terms };
        match self.change {
            Change::EclipseAtTick(eclipse_tick) => Terms { eclipse_tick, ..terms },
            Change::ShotSpeedPercent(shot_speed_percent) => Terms { shot_speed_percent, ..terms },
            Change::IdleManaPerTick(mana) => Terms { idle_mana_per_tick: [mana; 2], ..terms },
            Change::StartingHp(starting_hp) => Terms { starting_hp, ..terms },
            Change::CostPercent(cost_percent) => Terms { cost_percent, ..terms },
            Change::RechargePercent(recharge_percent) => Terms { recharge_percent, ..terms },
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Bout {
    /// The rival's place on the ladder.
    pub rung: usize,
    pub omen: &'static Omen,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    /// A daily's is its date.
    pub seed: u32,
    pub wins: u32,
    pub losses: u32,
    /// Of the bouts that were won.
    pub ticks: u32,
}

impl Run {
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn candles(self) -> u32 {
        CANDLES.saturating_sub(self.losses)
    }

    pub fn is_cleared(self) -> bool {
        self.wins >= BOUTS
    }

    pub fn is_over(self) -> bool {
        self.is_cleared() || self.candles() == 0
    }

    pub fn is_under_way(self) -> bool {
        !self.is_over() && self != Self::new(self.seed)
    }

    pub fn beats(self, other: Self) -> bool {
        (self.wins, other.losses, other.ticks) > (other.wins, self.losses, self.ticks)
    }

    /// The lower three rivals come first, and then the upper three, each in any order.
    pub fn bouts(self) -> Vec<Bout> {
        let mut random = Random::new(self.seed, RANDOM_STREAM);
        let mut draw = |from: &mut Vec<usize>| from.remove(random.below(from.len() as u32) as usize);
        let (mut halves, mut omens) = ([vec![0, 1, 2], vec![3, 4, 5]], (0..OMENS.len()).collect());
        let bout = |place| Bout { rung: draw(&mut halves[place / 3]), omen: &OMENS[draw(&mut omens)] };
        (0..BOUTS as usize).map(bout).collect()
    }

    /// The one to fight next, or the last.
    pub fn bout(self) -> Bout {
        self.bouts()[self.wins.min(BOUTS - 1) as usize]
    }

    /// A bout that is fought again is not the same fight.
    pub fn match_seed(self) -> u32 {
        self.seed.wrapping_mul(32).wrapping_add(self.wins.min(BOUTS) * 4 + self.candles())
    }
}
