//! The ten levels, under each rule set.

use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::rule_set::RuleSet;

pub const LEVELS: u32 = 10;
pub const CLOVERS_PER_LEVEL: u32 = 3;
pub const CLOVERS_TO_WIN: u32 = LEVELS * CLOVERS_PER_LEVEL;
pub const MAX_SPIDERS: usize = 16;
pub const MAX_BEES: usize = 9;

const FIRST_BEE_LEVEL: u32 = 3;
const STANDARD_BEE_LIMIT: u32 = 6;

const SPIDER_SPEEDS: [f32; 10] = [0.04, 0.05, 0.06, 0.07, 0.08, 0.09, 0.10, 0.11, 0.12, 0.13];

/// Standard, then Classic.
const SPIDER_CAPS: [[usize; 10]; 2] =
    [[3, 4, 5, 6, 7, 9, 10, 11, 13, 14], [3, 4, 5, 6, 8, 9, 10, 12, 14, 16]];
const SPAWN_MILLISECONDS: [[u32; 10]; 2] = [
    [0, 15000, 12000, 10000, 9000, 7000, 6000, 5000, 5000, 5000],
    [0, 15000, 12000, 10000, 8000, 7000, 6000, 5000, 4500, 4000],
];

/// What comes up in the garden as each level begins.
const SIGHTS: [&str; 10] = [
    "Daisies",
    "Buttercups open",
    "Bluebells ring",
    "Poppies flare",
    "Cobwebs spread",
    "Strawberries ripen",
    "Dandelions seed",
    "Asters rise",
    "Leaves fall",
    "Marigolds blaze",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Level {
    pub spider_speed: f32,
    pub spider_cap: usize,
    /// On the first level no spider spawns.
    pub spawn_ticks: Option<u32>,
    pub bee_cap: usize,
}

pub fn level_at(clovers_collected: u32) -> u32 {
    (clovers_collected / CLOVERS_PER_LEVEL + 1).min(LEVELS)
}

pub fn table(rules: RuleSet, level: u32) -> Level {
    let row = level as usize - 1;
    let bees = if level < FIRST_BEE_LEVEL { 0 } else { level - 1 };
    Level {
        spider_speed: SPIDER_SPEEDS[row],
        spider_cap: SPIDER_CAPS[rules as usize][row],
        spawn_ticks: Some(SPAWN_MILLISECONDS[rules as usize][row] * TICKS_PER_SECOND / 1000)
            .filter(|&ticks| ticks > 0),
        bee_cap: if rules == RuleSet::Standard { bees.min(STANDARD_BEE_LIMIT) } else { bees } as usize,
    }
}

/// What is new at a level after the first.
pub fn news(rules: RuleSet, level: u32) -> String {
    let Level { spider_cap, bee_cap, .. } = table(rules, level);
    let threat = match level {
        2 => "More spiders hatch, and mushrooms sprout".to_owned(),
        FIRST_BEE_LEVEL => "Bees! Step off their line".to_owned(),
        _ => format!("{spider_cap} faster spiders, up to {bee_cap} bees"),
    };
    format!("{}. {threat}.", SIGHTS[level as usize - 1])
}
