//! What has just happened, and what to do next.

use super::ships;
use crate::card_duel::fleet::log::Log;
use crate::card_duel::fleet::rules::{Event, Refusal, Side, Spot, View, Winner, lanes, legal_commands};
use crate::card_duel::fleet::table::{Held, Objection, Table, Told};
use crate::card_duel::rivals::Mood;
use crate::text::{Text, card_duel as text};

pub fn captain(log: &Log, side: Side) -> Text {
    match (side, log.rival()) {
        (Side::Player, None) => text::CAPTAIN_FIRST,
        (Side::Opponent, None) => text::CAPTAIN_SECOND,
        (Side::Player, Some(_)) => text::CAPTAIN_YOU,
        (Side::Opponent, Some(rival)) => rival.name,
    }
}

/// How the rival takes the last ship that sank, or the end.
pub fn remark(table: &Table) -> (Mood, &'static str) {
    let (Some(rival), board) = (table.log().rival(), table.view().board) else { return (Mood::Calm, "") };
    let sunk = table
        .story
        .iter()
        .rev()
        .find_map(|told| if let Event::Sank(side, _) = told.event { Some(side) } else { None });
    match (board.winner, sunk) {
        (Some(Winner::Opponent), _) => (Mood::Pleased, rival.voice.triumph.words()),
        (Some(_), _) => (Mood::Shaken, rival.voice.farewell.words()),
        (_, Some(Side::Player)) => (Mood::Pleased, rival.voice.gloating.words()),
        (_, Some(Side::Opponent)) => (Mood::Shaken, rival.voice.wincing.words()),
        _ if board.turn == 1 => (Mood::Calm, rival.voice.greeting.words()),
        _ => (Mood::Calm, ""),
    }
}

pub fn spot(view: &View, spot: Spot) -> String {
    match spot {
        Spot::Flagship(side) if side == view.side => text::FLEET_SPOT_OUR_FLAGSHIP.to_string(),
        Spot::Flagship(_) => text::FLEET_SPOT_THEIR_FLAGSHIP.to_string(),
        Spot::Ship(side, lane) => match view.board.fleets[side].at(lane) {
            Some(unit) if side == view.side => text::fleet_spot_ours(ships::name(&unit.ship)),
            Some(unit) if !unit.face_down => text::fleet_spot_theirs(ships::name(&unit.ship)),
            _ => text::FLEET_SPOT_HIDDEN.to_string(),
        },
    }
}

pub fn event(Told { event, before, after }: &Told) -> Option<String> {
    let (was, is) =
        (|side, lane| spot(before, Spot::Ship(side, lane)), |side, lane| spot(after, Spot::Ship(side, lane)));
    Some(match *event {
        Event::TurnBegan { side, turn, energy } if side == after.side => text::fleet_told_turn(turn, energy),
        Event::Drew(side) if side == after.side => {
            let fleet = &after.board.fleets[side];
            text::fleet_told_drew(ships::name(&fleet.ship(*fleet.hand.last()?)))
        }
        Event::Deployed { side, lane, .. } | Event::DecoyLaunched(side, lane) => {
            text::fleet_told_deployed(is(side, lane), lane + 1)
        }
        Event::Shifted { side, from, to } | Event::Moved { side, from, to } => {
            text::fleet_told_moved(was(side, from), to + 1)
        }
        Event::Acted(side, lane, _) => {
            text::fleet_told_acted(is(side, lane), ships::rule(&after.board.fleets[side].at(lane)?.ship))
        }
        Event::PerkActed(side, perk) => {
            text::fleet_told_acted(spot(after, Spot::Flagship(side)), ships::perks([perk].into_iter()))
        }
        Event::TurnedUp(side, lane) => text::fleet_told_turned_up(is(side, lane), lane + 1),
        Event::Fired { from, at, damage } => {
            text::fleet_told_fired(spot(before, from), spot(before, at), damage)
        }
        Event::Hurt(at, damage) => text::fleet_told_hurt(spot(before, at), damage),
        Event::Mended(at, amount) => text::fleet_told_mended(spot(before, at), amount),
        Event::Sank(side, lane) => text::fleet_told_sank(was(side, lane)),
        Event::StormBroke => text::FLEET_TOLD_STORM.to_string(),
        _ => return None,
    })
}

pub fn objection(objection: Objection) -> String {
    let words = match objection {
        Objection::Rules(Refusal::Energy { cost, held }) => return text::fleet_refusal_energy(cost, held),
        Objection::Rules(Refusal::Finished) => text::FLEET_REFUSAL_FINISHED,
        Objection::Rules(Refusal::WrongTurn) => text::FLEET_REFUSAL_WRONG_TURN,
        Objection::Rules(Refusal::NoSuchLane) => text::FLEET_REFUSAL_NO_SUCH_LANE,
        Objection::Rules(Refusal::NotInHand) => text::FLEET_REFUSAL_NOT_IN_HAND,
        Objection::Rules(Refusal::LaneTaken) => text::FLEET_REFUSAL_LANE_TAKEN,
        Objection::Rules(Refusal::NoShip) => text::FLEET_REFUSAL_NO_SHIP,
        Objection::Rules(Refusal::NotNextLane) => text::FLEET_REFUSAL_NOT_NEXT_LANE,
        Objection::Rules(Refusal::AlreadyShifted) => text::FLEET_REFUSAL_ALREADY_SHIFTED,
        Objection::Rules(Refusal::AlreadyUsed) => text::FLEET_REFUSAL_ALREADY_USED,
        Objection::Rules(Refusal::NothingToUse) => text::FLEET_REFUSAL_NOTHING_TO_USE,
        Objection::Rules(Refusal::NoTarget) => text::FLEET_REFUSAL_NO_TARGET,
        Objection::NothingHeld => text::FLEET_REFUSAL_NOTHING_HELD,
        Objection::NothingToAim => text::FLEET_REFUSAL_NOTHING_TO_AIM,
        Objection::NothingToUndo => text::FLEET_REFUSAL_NOTHING_TO_UNDO,
        Objection::AlreadySeen => text::FLEET_REFUSAL_ALREADY_SEEN,
    };
    words.to_string()
}

/// The console's line: why a press was refused, or else what is held, or happening, or to be done.
pub fn prompt(table: &Table) -> String {
    let view = table.view();
    if let Some(refused) = table.objection {
        return objection(refused);
    }
    if !table.takes_orders() {
        return table.story.iter().rev().find_map(event).unwrap_or_default();
    }
    let rules: Vec<_> =
        view.board.fleets.opponent.perks.iter().map(|perk| ships::perk(perk).0.words()).collect();
    let is_hidden = |lane| view.board.fleets[view.side.other()].at(lane).is_some_and(|unit| unit.face_down);
    match (table.held, table.held.ship(&view)) {
        (Held::Enemy(lane), _) if is_hidden(lane) => text::FLEET_PROMPT_HIDDEN.to_string(),
        (Held::Aiming(_), _) => text::FLEET_PROMPT_AIM.to_string(),
        // The button beside it has the ability's name.
        (held, Some(ship)) if let Some(ability) = held.usable(&view) => ships::ability(ability, ship.power).1,
        (_, Some(ship)) => text::fleet_told_acted(ships::name(&ship), ships::rule(&ship)),
        _ if view.board.turn == 1 && !rules.is_empty() => text::fleet_prompt_rules(rules.join(" · ")),
        _ if legal_commands(&view.board).is_empty() => text::FLEET_PROMPT_SPENT.to_string(),
        _ if lanes().all(|lane| view.board.mover().at(lane).is_none()) => {
            text::FLEET_PROMPT_DEPLOY.to_string()
        }
        _ => text::FLEET_PROMPT_ACT.to_string(),
    }
}

/// For a screen reader, once nothing is moving.
pub fn announcement(table: &Table) -> String {
    if table.objection.is_some() || table.held != Held::Nothing {
        return prompt(table);
    }
    table.story.iter().filter_map(event).collect::<Vec<_>>().join(" ")
}
