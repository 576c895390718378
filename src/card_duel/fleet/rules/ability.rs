//! The 24 abilities, four to a faction. A ship's `power` says how strong its own is.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    Dispatch,
    Loan,
    Dividend,
    Toll,

    Rush,
    Wildfire,
    Rebirth,
    Burst,

    Cover,
    Intercept,
    Repair,
    Rally,

    Grapple,
    Shove,
    Plunder,
    Pierce,

    Grow,
    Regrow,
    Pollen,
    Feed,

    Decoy,
    Swap,
    Cloak,
    Ambush,
}

impl Ability {
    /// Whether it waits for a command, which costs energy. The others act by themselves.
    pub fn is_used(self) -> bool {
        matches!(self, Self::Repair | Self::Grapple | Self::Shove | Self::Decoy | Self::Swap)
    }

    pub fn arrives_face_down(self) -> bool {
        matches!(self, Self::Cloak | Self::Ambush)
    }

    /// Whose row holds the lane that a use of it is aimed at.
    pub fn aims_at_enemy(self) -> bool {
        matches!(self, Self::Grapple | Self::Shove)
    }
}
