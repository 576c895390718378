//! The colours of the arena, the wizards and the spells.

use crate::engine::color::{Color, hex};
use crate::wizard_duels::tuning::Shot;

pub const INK: Color = hex(0x120c28);
pub const FIRE: Color = hex(0xff8a2b);
pub const ICE: Color = hex(0x7fe0ff);
pub const LIGHTNING: Color = hex(0xffef6e);
pub const STEAM: Color = hex(0xe4ecf5);
pub const EXPLOSION: Color = hex(0xff4a3d);
pub const HEAL: Color = hex(0x72f59c);
pub const SHIELD: Color = hex(0x8fb4ff);
pub const MEDITATION: Color = hex(0xc79bff);
pub const CORONA: Color = hex(0xff6a45);

pub fn shot_color(shot: Shot) -> Color {
    match shot {
        Shot::Fire => FIRE,
        Shot::Ice => ICE,
        Shot::Lightning => LIGHTNING,
        Shot::Steam => STEAM,
        Shot::Explosion => EXPLOSION,
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Night {
    pub zenith: Color,
    pub sky: Color,
    pub horizon: Color,
    pub moon: Color,
    pub stone: Color,
    pub ember: Color,
}

/// From the zenith, sky, horizon, moon, stone and ember, in that order.
pub const fn night([zenith, sky, horizon, moon, stone, ember]: [u32; 6]) -> Night {
    Night {
        zenith: hex(zenith),
        sky: hex(sky),
        horizon: hex(horizon),
        moon: hex(moon),
        stone: hex(stone),
        ember: hex(ember),
    }
}
