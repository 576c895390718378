//! What the online duels share: a room, a line to the friend in it, and its lobby. See `docs/online.md`.

pub mod line;
pub mod room;
pub mod trouble;
pub mod wire;

#[cfg(target_arch = "wasm32")]
pub mod screen;
