//! The four things that can be asked in a battle, and the reasons to refuse them.

use serde::{Deserialize, Serialize};

use super::state::{Lane, Slot};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// A ship in the hand, and where it goes.
    Deploy(Slot, Lane),
    /// From one lane to the next.
    Shift(Lane, Lane),
    /// The ability of the ship in the first lane, aimed at the second.
    Use(Lane, Lane),
    #[default]
    EndTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Finished,
    WrongTurn,
    NoSuchLane,
    NotInHand,
    LaneTaken,
    NoShip,
    NotNextLane,
    AlreadyShifted,
    AlreadyUsed,
    NothingToUse,
    NoTarget,
    Energy { cost: u8, held: u8 },
}
