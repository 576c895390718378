//! Every number of the chase, but for the tables in `levels`. Speeds are units per tick.

use crate::engine::clock::TICKS_PER_SECOND as SECOND;
use crate::engine::rule_set::{Difficulty, RuleSet};

pub const PLAYER_BOUND: f32 = 45.0;
pub const ENEMY_BOUND: f32 = 48.0;
pub const CLOVER_BOUND: f32 = 40.0;
/// How near the player or a spool can come to an obstacle's edge.
pub const BODY_RADIUS: f32 = 0.8;

pub const WALK_SPEED: f32 = 0.15;
/// The share of the gap to the wanted velocity that closes in a tick.
pub const WALK_GRIP: f32 = 0.28;
pub const AIR_GRIP: f32 = 0.08;
pub const DASH_GRIP: f32 = 0.11;
/// How fast the camera comes round behind a player who walks sideways, in radians per tick.
pub const CAMERA_FOLLOW: f32 = 0.014;
pub const CAMERA_TURN: f32 = 0.042;

pub const JUMP_TICKS: u32 = 36;
pub const JUMP_HEIGHT: f32 = 2.6;
pub const JUMP_BUFFER_TICKS: u32 = 8;
/// Below this height a jumping player can be hit by a spool.
pub const SPOOL_HEIGHT: f32 = 1.0;
/// A landing this near a spool's middle stuns it. One on its legs is a hit.
pub const STOMP_REACH: f32 = 1.1;
pub const STUN_TICKS: u32 = 150;

pub const DASH_SPEED: f32 = 2.0 * WALK_SPEED;
/// A dash meets a spool head-on if its line passes this near the spool's middle.
pub const HEAD_ON_WIDTH: f32 = 0.9;
pub const BOWL_SPEED: f32 = 0.5;
pub const BOWLED_TICKS: u32 = 45;

/// Chosen so that every cost is a whole number.
pub const FULL_SPRING: u32 = 2880;
pub const REWIND_PER_TICK: u32 = FULL_SPRING / (6 * SECOND);
/// A spring that has run down pays for nothing until it has this much.
pub const WORKS_AGAIN_AT: u32 = FULL_SPRING / 2;
/// The least time between two refusals, so that mashing does not rattle.
pub const REFUSAL_GAP_TICKS: u32 = 20;

pub const IMMUNE_TICKS: u32 = 60;
pub const KNOCKBACK_SPEED: f32 = 0.45;

pub const CLOVER_REACH: f32 = 2.5;
pub const SPOOL_REACH: f32 = 1.5;
pub const BELL_REACH: f32 = 1.2;
pub const BOON_REACH: f32 = 2.0;

pub const CLOVER_SPACING: f32 = 25.0;
/// Spools steer away from each other within this distance.
pub const SPOOL_SPACING: f32 = 3.0;
/// No two spools come nearer than this, so that each in a crowd reads alone.
pub const SPOOL_GAP: f32 = 1.6;
/// A spool keeps this far from Wick on the ground, and gives way at up to this speed.
pub const ELBOW_ROOM: f32 = 1.2;
pub const GIVE_WAY_SPEED: f32 = 0.3;
pub const SPAWN_DISTANCE: f32 = 20.0;

pub const BELL_CHANCE_PER_THOUSAND: u32 = 1;
pub const BELL_DRIFT_SPEED: f32 = 0.06;
pub const BELL_WARN_DISTANCE: f32 = 10.0;
pub const BELL_WARN_TICKS: u32 = 48;
/// A bell aims at where the player will be in this many ticks, if they keep going.
pub const BELL_LEAD_TICKS: f32 = 25.0;
pub const BELL_DIVE_SPEED: f32 = 0.45;
pub const BELL_DIVE_TICKS: u32 = 36;
pub const BELL_REST_TICKS: u32 = 300;

pub const POINTS_PER_CLOVER: u32 = 10;
pub const COMBO_TICKS: u32 = 6 * SECOND;
pub const MAX_COMBO: u32 = 5;
pub const FULL_HP_BONUS: u32 = 2000;
pub const PAR_SECONDS: u32 = 240;
pub const BONUS_PER_SECOND_UNDER_PAR: u32 = 20;

pub const BOON_EVERY_TICKS: u32 = 14 * SECOND;
pub const BOON_LIFE_TICKS: u32 = 20 * SECOND;
/// How far a boon keeps from the straight ways between the player and the clovers.
pub const BOON_DETOUR: f32 = 10.0;
pub const BOON_HP: u32 = 30;
pub const HASTE_FACTOR: f32 = 1.5;
pub const HASTE_TICKS: u32 = 8 * SECOND;
pub const SHIELD_TICKS: u32 = 6 * SECOND;

pub const DAY_TICKS: u32 = 120 * SECOND;

/// In an endless run, each batch of clovers past the tenth quickens the spools, up to a limit.
pub const ENDLESS_SPEED_STEP: f32 = 0.002;
pub const ENDLESS_TOP_SPEED: f32 = 0.16;

/// What moves cost, out of [`FULL_SPRING`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SpringTerms {
    pub jump_cost: u32,
    /// Even a tap of Dash lasts `tap_ticks`, and needs `tap_cost`.
    pub tap_ticks: u32,
    pub tap_cost: u32,
    /// For each tick past the tap, or in the air.
    pub hold_cost: u32,
    /// From the last use until rewinding begins.
    pub pause_ticks: u32,
    /// A strict spring takes a tap's cost at once, can run down, and rewinds only on the ground.
    pub strict: bool,
}

impl SpringTerms {
    /// The cost of one tick of a dash, counting from 1.
    pub const fn dash_cost(&self, tick: u32, airborne: bool) -> u32 {
        match tick {
            _ if !self.strict || tick > self.tap_ticks => self.hold_cost,
            1 => self.tap_cost,
            // Or else a jump with a tap of Dash would be a cheap way out of everything.
            _ if airborne => self.hold_cost,
            _ => 0,
        }
    }
}

pub const fn spring_terms(rules: RuleSet) -> SpringTerms {
    match rules {
        RuleSet::Standard => SpringTerms {
            jump_cost: FULL_SPRING / 3,
            tap_ticks: 12,
            tap_cost: FULL_SPRING / 4,
            hold_cost: 60,
            pause_ticks: SECOND,
            strict: true,
        },
        RuleSet::Classic => SpringTerms {
            jump_cost: 0,
            tap_ticks: 20,
            tap_cost: 20 * FULL_SPRING / 90,
            hold_cost: FULL_SPRING / 90,
            pause_ticks: 0,
            strict: false,
        },
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Toughness {
    pub hp: u32,
    pub damage: u32,
}

pub const fn toughness(difficulty: Difficulty) -> Toughness {
    match difficulty {
        Difficulty::Easy => Toughness { hp: 120, damage: 8 },
        Difficulty::Normal => Toughness { hp: 100, damage: 10 },
        Difficulty::Hard => Toughness { hp: 80, damage: 16 },
    }
}
