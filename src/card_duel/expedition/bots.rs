//! Bots that play whole expeditions. They differ only in how they fight battles.

use std::cmp::Reverse;

use super::chart::{Kind, Stop};
use super::convoy::Convoy;
use super::encounters;
use super::prizes::Prize;
use super::run::{Run, Stage};
use crate::card_duel::cards::{self, Card};
use crate::card_duel::duel::{Front, PerSide};
use crate::card_duel::fleet::bots::{Bot, play_out};
use crate::card_duel::solver;

/// The run as it ends, and how many turns each of its battles took.
pub fn play(mut run: Run, bot: Bot) -> (Run, Vec<u8>) {
    let mut turns = Vec::new();
    while !run.is_over() {
        turns.extend(step(&mut run, bot));
    }
    (run, turns)
}

/// Makes the run's next decision. If that is a battle, returns its turns.
pub fn step(run: &mut Run, bot: Bot) -> Option<u8> {
    let done = match &run.stage {
        Stage::Battle(log) => {
            let rival = Bot::Captain(log.opponent.difficulty()?.into());
            let end = play_out(&log.setup, PerSide::new(bot, rival));
            return run.end_battle(end.winner?, end.fleets.player.hull).map(|()| end.turn);
        }
        Stage::Choice => {
            let prizes = run.prizes();
            run.take((0..prizes.len()).max_by_key(|&place| appeal(&prizes[place], &run.convoy))?)
        }
        Stage::Chart => run.enter(run.open_stops().iter().max_by_key(|stop| draw_of(stop, &run.convoy))?.row),
        Stage::DuelPick => run.start_duel(best_three(&run.stop()?, &run.convoy)?),
        Stage::Duel(duel) if duel.persons_turn().is_some() => run.lay(solver::best_move(duel.state())?),
        Stage::Duel(_) => run.proceed(),
        Stage::Won | Stage::Lost => Some(()),
    };
    done.expect("bots play by the rules");
    None
}

fn appeal(prize: &Prize, convoy: &Convoy) -> i32 {
    let need = if convoy.hull < 20 { 2 } else { 1 };
    match prize {
        Prize::Squadron(_, ships) => ships.iter().map(|ship| i32::from(ship.attack)).sum(),
        Prize::Ship(berth) => berth.ship().map_or(0, |ship| 7 + i32::from(ship.attack + berth.refits)),
        Prize::Refit(_) => 8,
        Prize::Repair(hull) | Prize::Armour(hull) => i32::from(*hull) * need,
        Prize::Rule(_, price) => 18 - i32::from(*price) * need,
    }
}

fn draw_of(stop: &Stop, convoy: &Convoy) -> (u8, Reverse<usize>) {
    let draw = match stop.kind {
        Kind::Shipyard if convoy.damage() >= 12 => 4,
        Kind::Salvage => 3,
        Kind::Duel => 2,
        Kind::Shipyard => 1,
        Kind::Battle | Kind::Flagship => 0,
    };
    (draw, Reverse(stop.row))
}

fn best_three(stop: &Stop, convoy: &Convoy) -> Option<[String; 3]> {
    let own: Vec<_> = convoy.ships().iter().filter_map(|ship| ship.card()).collect();
    let stats = |hand: [&Card; 3]| hand.map(|card| [card.attack, card.defense, card.agility]);
    let trios = (0..own.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let value = |hand: &[&Card; 3]| {
        solver::opening_value(PerSide::new(stats(*hand), stats(encounters::hand(stop))), Front::ALL)
    };
    trios.map(|trio| trio.map(|place| own[place])).max_by_key(value).map(|hand| cards::ids(&hand))
}
