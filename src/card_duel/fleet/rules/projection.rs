//! Turns an event into state. It decides nothing.

use super::ability::Ability;
use super::events::{Event, Spot};
use super::ship::{Ship, Unit};
use super::state::{Battle, Fleet, Lane};
use super::tuning::{SURCHARGE, WAIT};
use crate::card_duel::duel::Side;

/// The event must be one that the decider gave for this state.
pub fn apply(battle: &mut Battle, event: Event) {
    let fleets = &mut battle.fleets;
    match event {
        Event::TurnBegan { side, turn, energy } => {
            (battle.to_move, battle.turn) = (side, turn);
            begin_turn(&mut fleets[side], energy);
        }
        Event::Drew(side) => {
            let slot = fleets[side].deck.remove(0);
            fleets[side].hand.push(slot);
        }
        Event::Returned(side, slot) => {
            let fleet = &mut fleets[side];
            let is_next = fleet.ship(slot).ability == Some(Ability::Rebirth);
            fleet.waits[usize::from(slot)] = None;
            fleet.deck.insert(if is_next { 0 } else { fleet.deck.len() }, slot);
        }
        Event::Paid(energy) => fleets[battle.to_move].energy -= energy,
        Event::Deployed { side, slot, lane } => {
            let (ship, fleet) = (fleets[side].ship(slot), &mut fleets[side]);
            let face_down = ship.ability.is_some_and(Ability::arrives_face_down);
            fleet.hand.retain(|&held| held != slot);
            fleet.lanes[usize::from(lane)] =
                Some(Unit { arriving: true, face_down, ..Unit::new(ship, Some(slot)) });
        }
        Event::DecoyLaunched(side, lane) => {
            fleets[side].lanes[usize::from(lane)] = Some(Unit::new(Ship::DECOY, None))
        }
        Event::Shifted { side, from, to } => {
            unit(battle, side, from).has_shifted = true;
            battle.fleets[side].lanes.swap(from.into(), to.into());
        }
        Event::Moved { side, from, to } => fleets[side].lanes.swap(from.into(), to.into()),
        Event::Acted(side, lane, ability) if ability.is_used() => unit(battle, side, lane).has_used = true,
        Event::Acted(..) | Event::PerkActed(..) | Event::StormBroke => {}
        Event::TurnedUp(side, lane) => unit(battle, side, lane).face_down = false,
        Event::Fired { at, damage, .. } | Event::Hurt(at, damage) => {
            let hull = hull(battle, at);
            *hull = hull.saturating_sub(damage);
        }
        Event::Mended(at, amount) => *hull(battle, at) += amount,
        Event::Grew { side, lane, attack, hull } => {
            let unit = unit(battle, side, lane);
            unit.ship.attack = unit.ship.attack.saturating_add(attack);
            unit.ship.hull = unit.ship.hull.saturating_add(hull);
            unit.hull = unit.hull.saturating_add(hull);
        }
        Event::Sank(side, lane) => sink(&mut fleets[side], lane),
        Event::Gained(side, energy) => fleets[side].energy = fleets[side].energy.saturating_add(energy),
        Event::Credited(side, energy) => fleets[side].credit = fleets[side].credit.saturating_add(energy),
        Event::Ended(winner) => battle.winner = Some(winner),
    }
}

fn unit(battle: &mut Battle, side: Side, lane: Lane) -> &mut Unit {
    battle.fleets[side].lanes[usize::from(lane)].as_mut().expect("events name ships that are there")
}

fn hull(battle: &mut Battle, spot: Spot) -> &mut u8 {
    match spot {
        Spot::Ship(side, lane) => &mut unit(battle, side, lane).hull,
        Spot::Flagship(side) => &mut battle.fleets[side].hull,
    }
}

fn begin_turn(fleet: &mut Fleet, energy: u8) {
    (fleet.energy, fleet.credit) = (energy, 0);
    for unit in fleet.lanes.iter_mut().flatten() {
        (unit.arriving, unit.has_shifted, unit.has_used) = (false, false, false);
    }
    for wait in fleet.waits.iter_mut().flatten() {
        *wait = wait.saturating_sub(1);
    }
}

fn sink(fleet: &mut Fleet, lane: Lane) {
    let Some(slot) = fleet.lanes[usize::from(lane)].take().and_then(|unit| unit.slot) else { return };
    let ship = &mut fleet.roster[usize::from(slot)];
    let (wait, surcharge) = if ship.ability == Some(Ability::Rebirth) { (1, 0) } else { (WAIT, SURCHARGE) };
    ship.cost = ship.cost.saturating_add(surcharge);
    fleet.waits[usize::from(slot)] = Some(wait);
}
