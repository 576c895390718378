//! The ten levels, under each rule set.

use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::rule_set::RuleSet;

pub const LEVELS: u32 = 10;
pub const CLOVERS_PER_LEVEL: u32 = 3;
pub const CLOVERS_TO_WIN: u32 = LEVELS * CLOVERS_PER_LEVEL;
pub const MAX_SPOOLS: usize = 16;
pub const MAX_BELLS: usize = 9;

const FIRST_BELL_LEVEL: u32 = 3;
const STANDARD_BELL_LIMIT: u32 = 6;

const SPOOL_SPEEDS: [f32; 10] = [0.04, 0.05, 0.06, 0.07, 0.08, 0.09, 0.10, 0.11, 0.12, 0.13];

/// Standard, then Classic.
const SPOOL_CAPS: [[usize; 10]; 2] = [[3, 4, 5, 6, 7, 9, 10, 11, 13, 14], [3, 4, 5, 6, 8, 9, 10, 12, 14, 16]];
const SPAWN_MILLISECONDS: [[u32; 10]; 2] = [
    [0, 15000, 12000, 10000, 9000, 7000, 6000, 5000, 5000, 5000],
    [0, 15000, 12000, 10000, 8000, 7000, 6000, 5000, 4500, 4000],
];

/// The town's quarters in order of rising, one for each finished level. Level 2 begins as the first rises.
pub const QUARTERS: [&str; 10] = [
    "Peg Lane",
    "Button Wharf",
    "Tinsel Row",
    "Paper Mills",
    "Kettle Court",
    "Whistle Street",
    "Marble Steps",
    "Lantern Hill",
    "Kite Terrace",
    "Weathercock Heights",
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Level {
    pub spool_speed: f32,
    pub spool_cap: usize,
    /// On the first level no spool spawns.
    pub spawn_ticks: Option<u32>,
    pub bell_cap: usize,
}

pub fn level_at(clovers_collected: u32) -> u32 {
    (clovers_collected / CLOVERS_PER_LEVEL + 1).min(LEVELS)
}

pub fn table(rules: RuleSet, level: u32) -> Level {
    let row = level as usize - 1;
    let bells = if level < FIRST_BELL_LEVEL { 0 } else { level - 1 };
    Level {
        spool_speed: SPOOL_SPEEDS[row],
        spool_cap: SPOOL_CAPS[rules as usize][row],
        spawn_ticks: Some(SPAWN_MILLISECONDS[rules as usize][row] * TICKS_PER_SECOND / 1000)
            .filter(|&ticks| ticks > 0),
        bell_cap: if rules == RuleSet::Standard { bells.min(STANDARD_BELL_LIMIT) } else { bells } as usize,
    }
}

/// What a level threatens, in one line short enough for a banner.
pub fn news(rules: RuleSet, level: u32) -> String {
    let Level { spool_cap, bell_cap, .. } = table(rules, level);
    match level {
        1 => "Keep clear of the spools".to_owned(),
        2 => "More spools, and boons to find".to_owned(),
        FIRST_BELL_LEVEL => "Bells! Step off their line".to_owned(),
        _ => format!("{spool_cap} faster spools, up to {bell_cap} bells"),
    }
}
