//! Real-time spell combat, best of three. The rules are in `docs/wizard-duels.md`.

pub mod balance;
pub mod bots;
pub mod controls;
mod habits;
pub mod lessons;
pub mod opponent;
pub mod progress;
pub mod rivals;
pub mod rules;
pub mod session;
pub mod settings;
pub mod sight;
pub mod snapshot;
pub mod sounds;
pub mod tally;
pub mod tuning;

#[cfg(target_arch = "wasm32")]
pub mod screen;
#[cfg(target_arch = "wasm32")]
mod view;
