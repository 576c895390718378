//! Chooses the catalogue's sentences for the state of play. Nothing reads them back.

mod banter;
mod commentary;
mod phrases;

pub use banter::{Banter, banter, rival_in};
pub use commentary::Commentary;
pub use phrases::{card, front_name, front_rule, front_stat, hint, quest_threat, refusal, threat};
