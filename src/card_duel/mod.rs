//! Three cards a side and a die. The rules are in `docs/card-duel.md`.

pub mod balance;
pub mod campaign;
pub mod cards;
pub mod controls;
pub mod duel;
pub mod expedition;
pub mod faces;
pub mod faction;
pub mod figure;
pub mod fleet;
pub mod formality;
pub mod links;
pub mod mind;
pub mod offers;
pub mod online;
pub mod opponent;
pub mod picks;
pub mod practice;
pub mod progress;
pub mod quests;
pub mod review;
pub mod rivals;
pub mod session;
pub mod ships;
pub mod solver;
pub mod sounds;
pub mod timing;
pub mod words;

#[cfg(target_arch = "wasm32")]
pub mod screen;
#[cfg(target_arch = "wasm32")]
pub mod view;
