//! One battle. Commands are decided into events, and events are applied to the state.

mod ability;
mod commands;
mod decider;
mod effects;
mod events;
mod perk;
mod preview;
mod projection;
mod setup;
mod ship;
mod state;
pub mod tuning;
mod turn;
mod view;
mod volley;

pub use ability::Ability;
pub use commands::{Command, Refusal};
pub use decider::{Commands, check, decide, legal_commands, run};
pub use events::{Event, Spot};
pub use perk::{Perk, Perks};
pub use preview::{Forecast, Preview};
pub use projection::apply;
pub use setup::{Muster, Setup, head_start};
pub use ship::{Ship, Unit};
pub use state::{Battle, Fleet, Lane, Slot, beside, lanes};
pub use view::View;
pub use volley::fire;

pub use crate::card_duel::duel::{PerSide, Side, Winner};
