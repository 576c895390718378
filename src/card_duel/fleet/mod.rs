//! Five lanes, a hidden deck and no dice. The rules are in `docs/fleet-battle.md`.

pub mod balance;
pub mod bots;
pub mod captain;
pub mod controls;
pub mod designs;
pub mod log;
pub mod presets;
pub mod progress;
pub mod rules;
pub mod session;
pub mod sounds;
pub mod table;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub mod screen;
#[cfg(target_arch = "wasm32")]
pub mod view;
