//! Pairs two sockets by a room code, and passes their bytes on. It knows no rules and stores nothing.
//!
//! The product is the program, which `docs/online.md` describes. These items are public only for the tests.
#![doc(hidden)]

mod dismissal;
mod door;
mod options;
mod rooms;
mod server;
mod socket;

pub use dismissal::Dismissal;
pub use options::Options;
pub use server::serve;
pub use socket::{MAX_MESSAGE_BYTES, MAX_MESSAGES_IN_WINDOW};
