//! Real-time spell combat, best of three. The rules are in `docs/wizard-duels.md`.

pub mod balance;
pub mod bots;
pub mod coach;
pub mod controls;
mod counters;
pub mod gauntlet;
mod habits;
pub mod lessons;
mod lore;
pub mod marks;
pub mod online;
pub mod opponent;
pub mod policies;
pub mod progress;
pub mod rivals;
pub mod rules;
pub mod session;
pub mod settings;
pub mod sight;
pub mod signatures;
pub mod snapshot;
pub mod songs;
pub mod sounds;
pub mod strain;
mod tactics;
pub mod tally;
pub mod terms;
pub mod tuning;
pub mod wardrobe;

#[cfg(target_arch = "wasm32")]
pub mod screen;
#[cfg(target_arch = "wasm32")]
pub mod view;
