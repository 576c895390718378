//! A run of fleet battles across a branching chart. The rules are in `docs/fleet-battle.md`.

pub mod bots;
pub mod chart;
pub mod convoy;
pub mod encounters;
pub mod prizes;
pub mod progress;
pub mod run;
pub mod session;
pub mod tuning;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub mod screen;
#[cfg(target_arch = "wasm32")]
mod view;
