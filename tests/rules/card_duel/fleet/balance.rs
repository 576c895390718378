//! Small seeded versions of the balance report. Their ranges are its targets.

use pocket_arcade::card_duel::expedition::bots;
use pocket_arcade::card_duel::expedition::run::{Run, Stage};
use pocket_arcade::card_duel::faction::Faction;
use pocket_arcade::card_duel::fleet::balance::*;
use pocket_arcade::card_duel::fleet::bots::{Bot, against};
use pocket_arcade::card_duel::fleet::designs;

use super::*;
use crate::assert_within;

const QUICK: Effort = Effort { bot: Bot::GREEDY, candidates: 24, battles: 30 };

#[test]
fn moving_first_is_worth_little_and_a_battle_is_short() {
    let even = mirror(PerSide::new(Bot::GREEDY, Bot::GREEDY), 0..800);
    assert_within(even.first_mover_wins, 45.0..=55.0);
    assert_within(even.median_turns, 7.0..=12.0);
}

#[test]
fn each_strength_beats_the_one_below() {
    let wins = |better, worse| mirror(PerSide::new(better, worse), 0..60).player_wins;
    assert_within(wins(Bot::HARD, Bot::Random), 95.0..=100.0);
    assert_within(wins(Bot::HARD, Bot::GREEDY), 70.0..=100.0);
    assert_within(wins(Bot::GREEDY, Bot::EASY), 60.0..=100.0);
}

#[test]
fn a_strong_fleet_has_an_answer() {
    let strong = QUICK.best_against(&field(30), &[]);
    let answer = Effort { candidates: 60, ..QUICK }.best_against(std::slice::from_ref(&strong), &[]);
    assert_within(against(&strong, &[answer], Bot::GREEDY, 0..200), 0.0..=45.0);
}

#[test]
fn the_factions_are_even() {
    for wins in round_robin(&Faction::ALL.map(designs::of_faction), Bot::GREEDY, 400) {
        assert_within(wins, 40.0..=60.0);
    }
}

#[test]
fn every_ship_is_in_a_fleet_that_wins_half_its_battles() {
    let found = fleets_for_every_ship(Effort { candidates: 32, ..QUICK }, &field(50), 100);
    for ship in designs::all() {
        assert!(
            found.iter().any(|(fleet, wins)| *wins >= 50.0 && fleet.contains(&ship)),
            "{}",
            designs::id(&ship)
        );
    }
}

#[test]
fn an_expedition_needs_more_than_greedy_play() {
    let wins = |bot, runs: u32| {
        (0..runs).filter(|&seed| bots::play(Run::new(seed, 1, None), bot).0.stage == Stage::Won).count()
            as u32
            * 100
            / runs
    };
    assert_within(wins(Bot::GREEDY, 150), 10..=30);
    assert_within(wins(Bot::HARD, 80), 60..=85);
}
