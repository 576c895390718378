//! This game's part of `window.arcade.state()`. See `docs/page-interface.md`.

use serde_json::{Value, json};

use super::mode::Mode;
use crate::card_duel::duel::{Duel, DuelState};
use crate::card_duel::solver;

pub fn of(mode: &Mode) -> Value {
    let (phase, duel) = match mode {
        Mode::Passing | Mode::Title(_) => (json!("title"), None),
        Mode::Collection(_) => (json!("collection"), None),
        Mode::Pool(_) => (json!("card_pool"), None),
        Mode::Map(_) => (json!("campaign"), None),
        Mode::Consequences(outcome) => (json!("consequences"), outcome.campaign().duel.as_ref()),
        Mode::Table(table) => return at_table(table.duel()),
    };
    fields(phase, duel)
}

pub fn at_table(duel: &Duel) -> Value {
    fields(json!(duel.shown_phase()), Some(duel))
}

fn fields(phase: Value, duel: Option<&Duel>) -> Value {
    json!({
        "phase": phase,
        "duel": duel.map(|duel| DuelState { phase: duel.shown_phase(), ..duel.state().clone() }),
        "events": duel.map_or(&[][..], |duel| &duel.log().events),
        "value": duel.map(|duel| solver::share(solver::value(duel.state()))),
    })
}
