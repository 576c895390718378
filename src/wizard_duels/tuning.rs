//! Every number of the duel. Mana is in thousandths and distance in tenths, so all are integers.

use crate::engine::clock::TICKS_PER_SECOND;
use crate::engine::rule_set::RuleSet;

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

pub const WINS_NEEDED: u32 = 2;
pub const ROUND_OVER_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// What a wizard can choose to cast.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spell {
    Fire,
    Ice,
    Lightning,
    Heal,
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
}

impl Spell {
    pub const fn cost(self) -> u32 {
        MANA * match self {
            Self::Fire => 15,
            Self::Ice => 20,
            Self::Lightning => 40,
            Self::Heal => 30,
        }
    }

    /// What this becomes when cast while `chain` is open. Heal is no shot.
    pub const fn shot(self, chain: Option<Self>) -> Option<Shot> {
        match (chain, self) {
            (Some(Self::Fire), Self::Ice) | (Some(Self::Ice), Self::Fire) => Some(Shot::Steam),
            (Some(Self::Fire), Self::Lightning) | (Some(Self::Lightning), Self::Fire) => {
                Some(Shot::Explosion)
            }
            (_, Self::Fire) => Some(Shot::Fire),
            (_, Self::Ice) => Some(Shot::Ice),
            (_, Self::Lightning) => Some(Shot::Lightning),
            (_, Self::Heal) => None,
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
        }
    }

    pub const fn tenths_per_tick(self) -> i32 {
        match self {
            Self::Fire => 60,
            Self::Ice => 35,
            Self::Lightning => 120,
            Self::Steam => 50,
            Self::Explosion => 70,
        }
    }

    /// How long its caster must wait to cast again.
    pub const fn recovery_ticks(self) -> u32 {
        match self {
            Self::Fire => 45,
            Self::Ice | Self::Steam => 40,
            Self::Lightning => 87,
            Self::Explosion => 112,
        }
    }

    pub const fn is_combo(self) -> bool {
        matches!(self, Self::Steam | Self::Explosion)
    }
}

/// Everything in which one kind of match differs from another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terms {
    pub countdown_ticks: u32,
    /// What the player pays for a spell in round 1.
    pub opening_cost_percent: u32,
    /// How often the opponent shields in round 1, if that is less than usual.
    pub opening_shield: Option<ShieldChance>,
    pub opponent_idle_mana_per_tick: u32,
    pub has_tutorial: bool,
    /// Nobody falls and no eclipse comes, so the round never ends.
    pub sparring: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShieldChance {
    pub plain_percent: u32,
    pub combo_percent: u32,
}

const CLASSIC: Terms = Terms {
    countdown_ticks: 0,
    opening_cost_percent: 100,
    opening_shield: None,
    opponent_idle_mana_per_tick: IDLE_MANA_PER_TICK,
    has_tutorial: false,
    sparring: false,
};

const STANDARD: Terms = Terms {
    countdown_ticks: 5 * TICKS_PER_SECOND,
    opening_cost_percent: 80,
    opening_shield: Some(ShieldChance { plain_percent: 40, combo_percent: 55 }),
    opponent_idle_mana_per_tick: 100,
    has_tutorial: true,
    sparring: false,
};

/// No handicaps, for the ladder and for two players.
pub const EVEN_TERMS: Terms = Terms { countdown_ticks: 3 * TICKS_PER_SECOND, ..CLASSIC };
pub const SPARRING_TERMS: Terms = Terms { sparring: true, ..CLASSIC };

pub const fn terms(rules: RuleSet) -> Terms {
    match rules {
        RuleSet::Standard => STANDARD,
        RuleSet::Classic => CLASSIC,
    }
}
