//! One duel. Commands are decided into events, and the log of events is the duel.

mod commands;
mod decider;
mod events;
mod front;
mod log;
mod mirror;
mod projection;
mod side;
mod state;

pub use commands::{Command, Refusal};
pub use decider::{Offer, Situation, decide, dice};
pub use events::Event;
pub use front::{Front, Fronts, Move, PLAIN};
pub use log::{Duel, Log};
pub use projection::{apply, replay};
pub use side::{PerSide, Side, Winner};
pub use state::*;
