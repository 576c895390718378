//! What the game says of each signature spell.

use super::signatures::{BUBBLE_DAMAGE, EMBER_DAMAGE, ROOT_BITE_HP, Signature};
use crate::text::{Text, wizard_duels as text};

impl Signature {
    pub fn name(self) -> Text {
        match self {
            Self::Bubble => text::BUBBLE_NAME,
            Self::Ember => text::EMBER_NAME,
            Self::Wall => text::WALL_NAME,
            Self::Root => text::ROOT_NAME,
            Self::Feint => text::FEINT_NAME,
            Self::Mirror => text::MIRROR_NAME,
        }
    }

    pub fn effect(self) -> String {
        match self {
            Self::Bubble => text::bubble_effect(BUBBLE_DAMAGE),
            Self::Ember => text::ember_effect(EMBER_DAMAGE),
            Self::Wall => text::WALL_EFFECT.to_string(),
            Self::Root => text::root_effect(ROOT_BITE_HP),
            Self::Feint => text::FEINT_EFFECT.to_string(),
            Self::Mirror => text::MIRROR_EFFECT.to_string(),
        }
    }

    pub fn answer(self) -> Text {
        match self {
            Self::Bubble => text::BUBBLE_ANSWER,
            Self::Ember => text::EMBER_ANSWER,
            Self::Wall => text::WALL_ANSWER,
            Self::Root => text::ROOT_ANSWER,
            Self::Feint => text::FEINT_ANSWER,
            Self::Mirror => text::MIRROR_ANSWER,
        }
    }

    /// What is called out when it has been answered.
    pub fn praise(self) -> Text {
        match self {
            Self::Bubble => text::BUBBLE_PRAISE,
            Self::Ember => text::EMBER_PRAISE,
            Self::Wall => text::WALL_PRAISE,
            Self::Root => text::ROOT_PRAISE,
            Self::Feint => text::FEINT_PRAISE,
            Self::Mirror => text::MIRROR_PRAISE,
        }
    }
}
