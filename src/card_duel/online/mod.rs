//! A duel against a friend on another machine, with dice that neither can choose. See `docs/online.md`.

pub mod account;
pub mod meeting;
pub mod reckoning;
