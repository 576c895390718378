//! How good a position looks without any search. Every strength of opponent shares it.

use crate::card_duel::fleet::rules::tuning::MOST_SAVED;
use crate::card_duel::fleet::rules::{Battle, Side, fire, lanes};

pub const WON: i32 = 100_000;
/// What a win or a loss counts for when it rests on a guess.
pub const DECISIVE: i32 = 700;

const FLAGSHIP_POINT: i32 = 10;
/// Below this hull, each point of a flagship counts for more than the one above it.
const DANGER_HULL: i32 = 12;
const SHIP: i32 = 10;
const ATTACK_POINT: i32 = 7;
const HULL_POINT: i32 = 5;
const AGILITY_POINT: i32 = 1;
const ENERGY_POINT: i32 = 9;
const CARD_IN_HAND: i32 = 6;
const SUNK_SHIP: i32 = 8;
/// For each point of attack with an empty lane ahead: of the side that moves next, and of the other.
const THREAT_POINT: [i32; 2] = [8, 3];

/// The worth to the side to move of ending its turn now.
pub fn if_turn_ends(mut battle: Battle) -> i32 {
    fire(&mut battle, &mut |_| {});
    let side = battle.to_move;
    match battle.winner.map(|winner| winner.side()) {
        None => worth(&battle, side) - worth(&battle, side.other()),
        Some(None) => 0,
        Some(Some(winner)) if winner == side => WON + i32::from(battle.fleets[side].hull),
        Some(Some(winner)) => -WON - i32::from(battle.fleets[winner].hull),
    }
}

fn worth(battle: &Battle, side: Side) -> i32 {
    let (fleet, enemy) = (&battle.fleets[side], &battle.fleets[side.other()]);
    let hull = i32::from(fleet.hull);
    let mut worth = hull * FLAGSHIP_POINT - (DANGER_HULL - hull).max(0).pow(2);
    worth += (i32::from(fleet.energy.min(MOST_SAVED)) + i32::from(fleet.credit)) * ENERGY_POINT;
    worth += fleet.hand.len() as i32 * CARD_IN_HAND;
    worth -= fleet.waits.iter().flatten().count() as i32 * SUNK_SHIP;
    for lane in lanes() {
        let Some(unit) = fleet.at(lane) else { continue };
        let attack = i32::from(fleet.attack_at(lane));
        worth += attack * ATTACK_POINT + i32::from(unit.hull) * HULL_POINT;
        worth += i32::from(unit.ship.agility) * AGILITY_POINT + if unit.slot.is_some() { SHIP } else { 0 };
        if enemy.at(lane).is_none() {
            worth += attack * THREAT_POINT[usize::from(side == battle.to_move)];
        }
    }
    worth
}
