//! All that can happen in a battle.

use super::ability::Ability;
use super::perk::Perk;
use super::state::{Lane, Slot};
use crate::card_duel::duel::{Side, Winner};

/// Something that can fire or be hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Ship(Side, Lane),
    Flagship(Side),
}

impl Spot {
    pub fn side(self) -> Side {
        match self {
            Self::Ship(side, _) | Self::Flagship(side) => side,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    TurnBegan {
        side: Side,
        turn: u8,
        energy: u8,
    },
    /// It draws the first ship of its deck. The event does not say which, so anyone may see it.
    Drew(Side),
    /// A sunk ship is back in the deck.
    Returned(Side, Slot),
    /// The side to move pays energy.
    Paid(u8),
    Deployed {
        side: Side,
        slot: Slot,
        lane: Lane,
    },
    DecoyLaunched(Side, Lane),
    Shifted {
        side: Side,
        from: Lane,
        to: Lane,
    },
    /// An ability moves a ship. Whatever is in the other lane takes its place.
    Moved {
        side: Side,
        from: Lane,
        to: Lane,
    },
    /// The events that follow are this ability's doing.
    Acted(Side, Lane, Ability),
    PerkActed(Side, Perk),
    TurnedUp(Side, Lane),
    Fired {
        from: Spot,
        at: Spot,
        damage: u8,
    },
    /// Damage that is not a shot.
    Hurt(Spot, u8),
    Mended(Spot, u8),
    Grew {
        side: Side,
        lane: Lane,
        attack: u8,
        hull: u8,
    },
    Sank(Side, Lane),
    Gained(Side, u8),
    /// Added to the side's next turn's energy.
    Credited(Side, i8),
    StormBroke,
    Ended(Winner),
}
