//! What a screen reader is told of each place on the board, and of the preview.

use super::ships;
use crate::card_duel::fleet::rules::{Forecast, Lane, Preview, Side, Slot, View, lanes};
use crate::text::card_duel as text;

pub fn place(view: &View, side: Side, lane: Lane) -> String {
    let fleet = &view.board.fleets[side];
    let contents = match fleet.at(lane) {
        None => text::FLEET_PLACE_EMPTY.to_string(),
        Some(unit) if unit.face_down && unit.slot.is_none() => text::FLEET_PLACE_HIDDEN.to_string(),
        Some(unit) => {
            let (name, attack) = (ships::name(&unit.ship), fleet.attack_at(lane));
            text::fleet_place_ship(name, attack, unit.hull, unit.ship.agility, ships::rule(&unit.ship))
        }
    };
    if side == view.side {
        text::fleet_place_ours(lane + 1, contents)
    } else {
        text::fleet_place_theirs(lane + 1, contents)
    }
}

/// What ending the turn will do to the two ships of a lane.
pub fn lane_forecast(preview: &Preview, viewer: Side, lane: Lane) -> String {
    let [ours, theirs] = [viewer, viewer.other()].map(|side| preview.ships[side][usize::from(lane)]);
    let theirs = match theirs {
        Forecast { sinks: true, .. } => Some(text::FLEET_FORECAST_THEIRS_SINKS.to_string()),
        Forecast { damage, .. } => (damage > 0).then(|| text::fleet_forecast_theirs_loses(damage)),
    };
    let ours = match ours {
        Forecast { sinks: true, .. } => Some(text::FLEET_FORECAST_OURS_SINKS.to_string()),
        Forecast { damage, .. } => (damage > 0).then(|| text::fleet_forecast_ours_loses(damage)),
    };
    theirs.into_iter().chain(ours).collect::<Vec<_>>().join(" ")
}

/// The whole preview, which describes the button that ends the turn.
pub fn forecast(preview: &Preview, viewer: Side) -> String {
    let in_lane = |lane| {
        let outcome = lane_forecast(preview, viewer, lane);
        (!outcome.is_empty()).then(|| text::fleet_forecast_lane(lane + 1, outcome))
    };
    let [ours, theirs] = [viewer, viewer.other()].map(|side| preview.flagships[side].damage);
    let flagships = text::fleet_forecast_flagships(theirs, ours);
    lanes().filter_map(in_lane).chain([flagships]).collect::<Vec<_>>().join(" ")
}

/// Where one of a roster's ships is, so far as the viewer knows.
pub fn whereabouts(view: &View, side: Side, slot: Slot) -> String {
    let fleet = &view.board.fleets[side];
    let lane = lanes().find(|&lane| fleet.at(lane).is_some_and(|unit| unit.slot == Some(slot)));
    match (lane, fleet.waits[usize::from(slot)]) {
        (Some(lane), _) => text::fleet_where_lane(lane + 1),
        (_, Some(turns)) => text::fleet_where_sunk(turns.into()),
        _ if side != view.side => text::FLEET_WHERE_UNSEEN.to_string(),
        _ if fleet.hand.contains(&slot) => text::FLEET_WHERE_HAND.to_string(),
        _ => text::FLEET_WHERE_DECK.to_string(),
    }
}
