//! The Voyage: designed levels on five islands. `docs/voyage.md` says how to add to it.

pub mod chart;
pub mod controls;
pub mod enamel;
pub mod island;
pub mod islands;
pub mod items;
pub mod newcomer;
pub mod pilot;
pub mod progress;
pub mod rules;
pub mod scene;
pub mod session;
pub mod snapshot;
pub mod sounds;

#[cfg(target_arch = "wasm32")]
pub mod screen;
