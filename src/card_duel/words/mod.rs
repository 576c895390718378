//! Chooses the catalogue's sentences for the state of play. Nothing reads them back.

mod commentary;
mod phrases;

pub use commentary::Commentary;
pub use phrases::{card, quest_threat, refusal, threat};
