//! A duel against a friend on another machine, with rollback. See `docs/online.md`.

pub mod bout;
mod gate;
pub mod meeting;
pub mod timeline;
