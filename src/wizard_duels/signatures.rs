//! The six signature spells, and their numbers. A wizard carries one at most.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Signature {
    /// Drifts in through any shield. Ice or Steam pops it.
    Bubble,
    /// Lands at a wizard's feet, and bursts late.
    Ember,
    /// Takes one shot.
    Wall,
    /// Feeds on a wizard who meditates.
    Root,
    /// Looks like an Explosion, and does nothing.
    Feint,
    /// Sends one shot back. The blind cannot raise it.
    Mirror,
}

/// Mana is in whole points here.
#[derive(Debug, Clone, Copy)]
pub struct Price {
    pub mana: u32,
    pub recovery_ticks: u32,
    /// How long it is before the signature can be cast again.
    pub recharge_ticks: u32,
}

pub const BUBBLE_DAMAGE: u32 = 25;
pub const EMBER_DAMAGE: u32 = 20;
pub const EMBER_FUSE_TICKS: u32 = 80;
pub const WALL_TICKS: u32 = 300;
pub const MIRROR_TICKS: u32 = 60;
pub const ROOT_TICKS: u32 = 220;
/// A root is harmless for the first of its ticks, so that there is time to stop meditating.
pub const ROOT_GROWING_TICKS: u32 = 40;
/// A root bites once for each of this many ticks of meditation.
pub const ROOT_BITE_TICKS: u32 = 12;
pub const ROOT_BITE_HP: u32 = 3;
/// What each bite gives the root's caster, in whole points.
pub const ROOT_BITE_MANA: u32 = 2;

impl Signature {
    pub const ALL: [Self; 6] = [Self::Bubble, Self::Ember, Self::Wall, Self::Root, Self::Feint, Self::Mirror];

    pub const fn price(self) -> Price {
        let (mana, recovery_ticks, recharge_ticks) = match self {
            Self::Bubble => (5, 15, 360),
            Self::Ember => (20, 32, 420),
            Self::Wall => (5, 15, 360),
            Self::Root => (10, 20, 540),
            Self::Feint => (0, 26, 300),
            Self::Mirror => (40, 48, 600),
        };
        Price { mana, recovery_ticks, recharge_ticks }
    }

    /// What links, icons and styles call it.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
