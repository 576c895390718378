//! Wick relights a town above the clouds. The rules are in `docs/cloverloft.md`.

pub mod balance;
pub mod bots;
pub mod checkpoint;
pub mod controls;
pub mod daylight;
pub mod ghost;
pub mod governor;
pub mod hints;
pub mod island;
pub mod levels;
pub mod progress;
pub mod rules;
pub mod scene;
pub mod session;
pub mod settings;
pub mod snapshot;
pub mod sounds;
pub mod tuning;
pub mod voyage;

#[cfg(target_arch = "wasm32")]
mod ghost_button;
#[cfg(target_arch = "wasm32")]
pub mod screen;
#[cfg(target_arch = "wasm32")]
mod view;
