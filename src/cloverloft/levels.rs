//! The ten levels, under each rule set.

use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::rule_set::RuleSet;
use crate::text::{Text, cloverloft as text};

pub const LEVELS: u32 = 10;
pub const CLOVERS_PER_LEVEL: u32 = 3;
pub const CLOVERS_TO_WIN: u32 = LEVELS * CLOVERS_PER_LEVEL;
pub const MAX_SPOOLS: usize = 16;
pub const MAX_BELLS: usize = 9;

struct Plan {
    quarter: Text,
    spool_speed: f32,
    standard: Crowd,
    classic: Crowd,
}

struct Crowd {
    spools: usize,
    spawn_milliseconds: Option<u32>,
    bells: usize,
}

static PLANS: &[Plan; LEVELS as usize] = crate::content!("cloverloft/levels");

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
    let plan = &PLANS[level as usize - 1];
    let crowd = match rules {
        RuleSet::Standard => &plan.standard,
        RuleSet::Classic => &plan.classic,
    };
    Level {
        spool_speed: plan.spool_speed,
        spool_cap: crowd.spools,
        spawn_ticks: crowd.spawn_milliseconds.map(|milliseconds| milliseconds * TICKS_PER_SECOND / 1000),
        bell_cap: crowd.bells,
    }
}

/// The quarter of the town that rises as a level is finished.
pub fn quarter(level: u32) -> Text {
    PLANS[level as usize - 1].quarter
}

/// What is new in a level after the first, in one line short enough for a banner.
pub fn news(rules: RuleSet, level: u32) -> String {
    match (table(rules, level - 1), table(rules, level)) {
        (_, Level { bell_cap: 0, .. }) => text::NEWS_BOONS.to_string(),
        (Level { bell_cap: 0, .. }, _) => text::NEWS_BELLS.to_string(),
        (_, Level { spool_cap, bell_cap, .. }) => text::news_faster(spool_cap, bell_cap),
    }
}
