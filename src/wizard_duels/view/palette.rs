//! The colours of light: of spells, and of what they do.

use crate::engine::color::{Color, hex};
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::tuning::Shot;

pub const INK: Color = hex(0x170d2a);
pub const LEATHER: Color = hex(0x3a2230);
pub const GOLD: Color = hex(0xffd76e);

/// Each has a glow and a spark painted for it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hue {
    Fire,
    Ice,
    Lightning,
    White,
    Blast,
    Leaf,
    Shield,
    Violet,
    Rose,
    Shadow,
}

impl Hue {
    pub const ALL: [Self; 10] = [
        Self::Fire,
        Self::Ice,
        Self::Lightning,
        Self::White,
        Self::Blast,
        Self::Leaf,
        Self::Shield,
        Self::Violet,
        Self::Rose,
        Self::Shadow,
    ];

    pub fn color(self) -> Color {
        hex(match self {
            Self::Fire => 0xff8f2b,
            Self::Ice => 0x6fdcff,
            Self::Lightning => 0xffee66,
            Self::White => 0xf0f4ff,
            Self::Blast => 0xff4f30,
            Self::Leaf => 0x7cf58c,
            Self::Shield => 0x7fb0ff,
            Self::Violet => 0xc48cff,
            Self::Rose => 0xff8fd8,
            Self::Shadow => 0x0a0518,
        })
    }

    pub fn of_shot(shot: Shot) -> Self {
        match shot {
            Shot::Fire | Shot::Ember => Self::Fire,
            Shot::Ice => Self::Ice,
            Shot::Lightning => Self::Lightning,
            Shot::Steam => Self::White,
            Shot::Explosion => Self::Blast,
            Shot::Bubble | Shot::Feint => Self::Rose,
        }
    }

    pub fn of_signature(signature: Signature) -> Self {
        match signature {
            Signature::Bubble | Signature::Feint => Self::Rose,
            Signature::Ember => Self::Fire,
            Signature::Wall => Self::Ice,
            Signature::Root => Self::Leaf,
            Signature::Mirror => Self::Lightning,
        }
    }
}
