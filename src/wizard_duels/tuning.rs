//! The numbers of the duel. Mana is in thousandths and distance in tenths, so all are integers.

use super::signatures::{BUBBLE_DAMAGE, EMBER_DAMAGE};
use crate::engine::clock::TICKS_PER_SECOND;

/// One point of mana.
pub const MANA: u32 = 1000;
/// One unit of the arena's width.
pub const UNIT: i32 = 10;

pub const MAX_HP: u32 = 100;
pub const MAX_MANA: u32 = 100 * MANA;
pub const IDLE_MANA_PER_TICK: u32 = 150;
pub const MEDITATION_MANA_PER_TICK: u32 = 800;

pub const ARENA_WIDTH: i32 = 600 * UNIT;
pub const WIZARD_X: [i32; 2] = [80 * UNIT, 520 * UNIT];
pub const LAUNCH_DISTANCE: i32 = 30 * UNIT;
pub const HIT_DISTANCE: i32 = 25 * UNIT;
pub const WALL_DISTANCE: i32 = 100 * UNIT;

pub const SHIELD_COST: u32 = 5 * MANA;
pub const SHIELD_TICKS: u32 = 40;
pub const SHIELD_COOLDOWN_TICKS: u32 = 90;

pub const HEAL_HP: u32 = 25;
pub const COMBO_WINDOW_TICKS: u32 = 90;
pub const SLOW_TICKS: u32 = 120;
pub const BLIND_TICKS: u32 = 120;

pub const HEAL_RECOVERY_TICKS: u32 = 62;
/// A spell pressed this close to the end of recovery waits for it. One that makes a combo always does.
pub const EARLY_PRESS_TICKS: u32 = 15;
/// From here on nobody can heal, so every round ends.
pub const ECLIPSE_TICK: u32 = 30 * TICKS_PER_SECOND;

pub const ROUND_OVER_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// What a wizard can choose to cast.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spell {
    Fire,
    Ice,
    Lightning,
    Heal,
    /// Whichever one they carry.
    Signature,
}

/// What crosses the arena.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shot {
    Fire,
    Ice,
    Lightning,
    Steam,
    Explosion,
    Bubble,
    Ember,
    Feint,
}

impl Spell {
    /// A signature has a price of its own.
    pub const fn cost(self) -> u32 {
        MANA * match self {
            Self::Fire => 15,
            Self::Ice => 20,
            Self::Lightning => 40,
            Self::Heal => 30,
            Self::Signature => 0,
        }
    }

    /// What this becomes when cast while `chain` is open. Only the three attacks make combos.
    pub const fn shot(self, chain: Option<Self>) -> Option<Shot> {
        match (chain, self) {
            (Some(Self::Fire), Self::Ice) | (Some(Self::Ice), Self::Fire) => Some(Shot::Steam),
            (Some(Self::Fire), Self::Lightning) | (Some(Self::Lightning), Self::Fire) => {
                Some(Shot::Explosion)
            }
            (_, Self::Fire) => Some(Shot::Fire),
            (_, Self::Ice) => Some(Shot::Ice),
            (_, Self::Lightning) => Some(Shot::Lightning),
            (_, Self::Heal | Self::Signature) => None,
        }
    }
}

impl Shot {
    pub const fn damage(self) -> u32 {
        match self {
            Self::Fire => 18,
            Self::Ice => 15,
            Self::Lightning => 35,
            Self::Steam => 10,
            Self::Explosion => 45,
            Self::Bubble => BUBBLE_DAMAGE,
            Self::Ember => EMBER_DAMAGE,
            Self::Feint => 0,
        }
    }

    pub const fn tenths_per_tick(self) -> i32 {
        match self {
            Self::Fire => 60,
            Self::Ice => 35,
            Self::Lightning => 120,
            Self::Steam => 50,
            Self::Explosion | Self::Feint => 70,
            Self::Bubble => 23,
            Self::Ember => 80,
        }
    }

    /// How long its caster must wait to cast again. A signature has a price of its own.
    pub const fn recovery_ticks(self) -> u32 {
        match self {
            Self::Fire => 45,
            Self::Ice | Self::Steam => 40,
            Self::Lightning => 87,
            Self::Explosion => 112,
            Self::Bubble | Self::Ember | Self::Feint => 0,
        }
    }

    /// Whether it is no signature's. Walls and mirrors stop only these.
    pub const fn is_common(self) -> bool {
        !matches!(self, Self::Bubble | Self::Ember | Self::Feint)
    }

    pub const fn pops_bubbles(self) -> bool {
        matches!(self, Self::Ice | Self::Steam)
    }

    pub const fn is_combo(self) -> bool {
        matches!(self, Self::Steam | Self::Explosion)
    }
}
