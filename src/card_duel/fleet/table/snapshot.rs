//! A battle's part of `window.arcade.state()`. It holds only what the viewer may see.

use serde_json::{Value, json};

use super::Table;
use crate::card_duel::fleet::rules::{Ship, Side, Unit, lanes};

/// `phase` is for when there is no table. The three-card duel's fields are there, and empty.
pub fn state(table: Option<&Table>, phase: &str) -> Value {
    let phase = table.map_or(phase, |table| if table.is_over() { "battle_over" } else { "battle" });
    json!({ "phase": phase, "battle": table.map(Table::snapshot), "duel": null, "events": [], "value": null })
}

impl Table {
    fn snapshot(&self) -> Value {
        let view = self.view();
        let (board, own) = (&view.board, &view.board.fleets[view.side]);
        let by_side = |of: &dyn Fn(Side) -> Value| json!({ "player": of(Side::Player), "opponent": of(Side::Opponent) });
        let lane = |lane| by_side(&|side| board.fleets[side].at(lane).map(unit).into());
        json!({
            "turn": board.turn,
            "toMove": board.to_move,
            "energy": own.energy,
            "hull": by_side(&|side| board.fleets[side].hull.into()),
            "lanes": lanes().map(lane).collect::<Value>(),
            "hand": own.hand.iter().map(|&slot| ship(own.ship(slot))).collect::<Value>(),
            "opponentHandSize": board.fleets[view.side.other()].hand.len(),
            "winner": board.winner,
            "ready": self.takes_orders(),
            "thinking": self.is_thinking(),
        })
    }
}

fn ship(ship: Ship) -> Value {
    let mut fields = json!(ship);
    fields["name"] = ship.card().map(|card| card.name.words()).into();
    fields
}

fn unit(unit: &Unit) -> Value {
    let is_hidden = unit.face_down && unit.slot.is_none();
    let mut fields =
        if is_hidden { json!({ "id": null }) } else { ship(Ship { hull: unit.hull, ..unit.ship }) };
    fields["faceDown"] = unit.face_down.into();
    fields
}
