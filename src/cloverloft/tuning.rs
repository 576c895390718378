//! Every number of the chase, but for the tables in `levels`. Speeds are units per tick.

use crate::engine::clock::TICKS_PER_SECOND as SECOND;
use crate::engine::rule_set::Difficulty;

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
/// Below this height a jumping player can be bitten.
pub const SPOOL_HEIGHT: f32 = 1.0;
/// A landing this near a spool's middle stuns it. One on its legs is a bite.
pub const STOMP_REACH: f32 = 1.1;
pub const STUN_TICKS: u32 = 150;

pub const DASH_SPEED: f32 = 2.0 * WALK_SPEED;
/// The meter counts ticks of refilling, and a tick of dashing spends four.
pub const DASH_METER: u32 = 6 * SECOND;
pub const DASH_COST_PER_TICK: u32 = 4;
/// Even a tap dashes this long, and needs the meter for it.
pub const MIN_DASH_TICKS: u32 = 20;
pub const BOWL_SPEED: f32 = 0.5;
pub const BOWLED_TICKS: u32 = 45;

pub const IMMUNE_TICKS: u32 = 60;
pub const KNOCKBACK_SPEED: f32 = 0.45;

pub const CLOVER_REACH: f32 = 2.5;
pub const SPOOL_REACH: f32 = 1.5;
pub const BELL_REACH: f32 = 1.2;
pub const BOON_REACH: f32 = 2.0;

pub const CLOVER_SPACING: f32 = 25.0;
pub const SPOOL_SPACING: f32 = 3.0;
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
/// How far a pickup keeps from the straight ways between the player and the clovers.
pub const BOON_DETOUR: f32 = 10.0;
pub const BOON_HP: u32 = 30;
pub const HASTE_FACTOR: f32 = 1.5;
pub const HASTE_TICKS: u32 = 8 * SECOND;
pub const SHIELD_TICKS: u32 = 6 * SECOND;

pub const DAY_TICKS: u32 = 120 * SECOND;

/// In an endless run, each batch of clovers past the tenth quickens the spools, up to a limit.
pub const ENDLESS_SPEED_STEP: f32 = 0.002;
pub const ENDLESS_TOP_SPEED: f32 = 0.16;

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
