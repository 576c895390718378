//! Everything in which one kind of match differs from another.

use super::signatures::Signature;
use super::tuning::{ECLIPSE_TICK, IDLE_MANA_PER_TICK, MAX_HP};
use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::rule_set::RuleSet;

/// A pair holds the player's first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terms {
    pub countdown_ticks: u32,
    pub wins_needed: u32,
    pub starting_hp: u32,
    pub cost_percent: u32,
    /// What the player pays for a spell in round 1, as a share of that.
    pub opening_cost_percent: u32,
    /// How often the opponent shields in round 1, if that is less than usual.
    pub opening_shield: Option<ShieldChance>,
    pub idle_mana_per_tick: [u32; 2],
    pub shot_speed_percent: i32,
    pub eclipse_tick: u32,
    pub signatures: [Option<Signature>; 2],
    pub recharge_percent: u32,
    /// How many of the player's shots the opponent remembers, to brush aside one that repeats.
    pub foresight: Option<usize>,
    pub has_tutorial: bool,
    /// Nobody falls, so the round never ends.
    pub sparring: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShieldChance {
    pub plain_percent: u32,
    pub combo_percent: u32,
}

const CLASSIC: Terms = Terms {
    countdown_ticks: 0,
    wins_needed: 2,
    starting_hp: MAX_HP,
    cost_percent: 100,
    opening_cost_percent: 100,
    opening_shield: None,
    idle_mana_per_tick: [IDLE_MANA_PER_TICK; 2],
    shot_speed_percent: 100,
    eclipse_tick: ECLIPSE_TICK,
    signatures: [None; 2],
    recharge_percent: 100,
    foresight: None,
    has_tutorial: false,
    sparring: false,
};

const STANDARD: Terms = Terms {
    countdown_ticks: 5 * TICKS_PER_SECOND,
    opening_cost_percent: 80,
    opening_shield: Some(ShieldChance { plain_percent: 40, combo_percent: 55 }),
    idle_mana_per_tick: [IDLE_MANA_PER_TICK, 100],
    has_tutorial: true,
    ..CLASSIC
};

pub const SPARRING_TERMS: Terms =
    Terms { sparring: true, eclipse_tick: u32::MAX, recharge_percent: 50, ..CLASSIC };

pub const fn terms(rules: RuleSet) -> Terms {
    match rules {
        RuleSet::Standard => STANDARD,
        RuleSet::Classic => CLASSIC,
    }
}

/// No handicaps, for the ladder and for two players.
pub const fn even_terms(signatures: [Option<Signature>; 2]) -> Terms {
    Terms { countdown_ticks: 3 * TICKS_PER_SECOND, signatures, ..CLASSIC }
}
