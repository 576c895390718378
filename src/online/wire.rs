//! What passes through the socket.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// `M` is what one game has to say.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Packet<M> {
    /// This stays first and as it is, so that any two releases can tell each other apart.
    Hello {
        game: String,
        version: String,
    },
    /// With the sender's clock, in milliseconds.
    Ping(u32),
    Pong(u32),
    /// The sender's tab has been hidden, and will say nothing until it is shown.
    Away,
    Say(M),
}

pub fn write(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("our own messages are plain data")
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().and_then(|(value, rest)| rest.is_empty().then_some(value))
}

/// What the socket reports.
#[derive(Debug, Clone, PartialEq)]
pub enum Heard {
    /// The relay's own word: `alone` or `paired`.
    Notice(String),
    Bytes(Vec<u8>),
    Closed(u16),
}

/// What the socket must do.
#[derive(Debug, Clone, PartialEq)]
pub enum Order {
    /// With what follows the relay's own address.
    Connect(String),
    Send(Vec<u8>),
    Disconnect,
}
