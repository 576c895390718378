//! Chooses the catalogue's sentences for the state of a battle. Nothing reads them back.

pub mod board;
pub mod ships;
pub mod story;
