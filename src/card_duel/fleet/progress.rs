//! What the save keeps of single battles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::designs;
use super::log::Log;
use super::presets::PRESETS;
use super::rules::{Ship, Side, Winner};
use crate::card_duel::progress::Record;
use crate::engine::link::Choice;
use crate::engine::rule_set::Difficulty;
use crate::engine::save::Section;
use crate::text::{Text, card_duel as text};

pub const LINK: &str = "#/card-duel/fleet-battle";
pub const TWO_PLAYER_LINK: &str = "#/card-duel/fleet-battle?players=2";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub lesson_done: bool,
    pub difficulty: Difficulty,
    /// By the cards' ids. Until one is built, it is a preset.
    pub fleet: Option<Vec<String>>,
    pub second_fleet: Option<Vec<String>>,
    pub battle: Option<Log>,
    pub two_player_battle: Option<Log>,
    /// By difficulty.
    pub records: BTreeMap<String, Record>,
    /// For each card, 1 to 3: the hardest opponent that a fleet with it has beaten.
    pub stars: BTreeMap<String, u8>,
}

/// The one field of [`Progress`] that an expedition asks about.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Schooling {
    pub lesson_done: bool,
}

impl Section for Schooling {
    const KEY: &'static str = Progress::KEY;
    const NAME: &'static str = Progress::NAME;
}

impl Section for Progress {
    const KEY: &'static str = "fleetBattle";
    const NAME: &'static str = "Card Duel";
    const PARTS: &'static [(&'static str, Text)] = &[
        ("battle", text::FLEET_SAVED_BATTLE),
        ("twoPlayerBattle", text::FLEET_SAVED_BATTLE),
        ("fleet", text::FLEET_SAVED_FLEET),
        ("secondFleet", text::FLEET_SAVED_FLEET),
        ("records", text::SAVED_RECORD),
        ("stars", text::SAVED_RECORD),
    ];
}

pub const MOST_STARS: u8 = 3;

fn stars_for(difficulty: Difficulty) -> u8 {
    match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Normal => 2,
        Difficulty::Hard => MOST_STARS,
    }
}

impl Progress {
    pub fn slot(&mut self, two_players: bool) -> &mut Option<Log> {
        if two_players { &mut self.two_player_battle } else { &mut self.battle }
    }

    pub fn log(&self, two_players: bool) -> Option<&Log> {
        if two_players { self.two_player_battle.as_ref() } else { self.battle.as_ref() }
    }

    /// As the builder left it, which may be too few ships to sail.
    pub fn ships(&self, side: Side) -> Vec<Ship> {
        let (built, preset) = match side {
            Side::Player => (&self.fleet, &PRESETS[0]),
            Side::Opponent => (&self.second_fleet, &PRESETS[1]),
        };
        built.as_deref().map_or_else(|| designs::named(preset.ships), designs::named)
    }

    pub fn set_ships(&mut self, side: Side, ships: &[Ship]) {
        let built = if side == Side::Player { &mut self.fleet } else { &mut self.second_fleet };
        *built = Some(ships.iter().map(|ship| designs::id(ship).to_owned()).collect());
    }

    pub fn stars_of(&self, ship: &Ship) -> u8 {
        self.stars.get(designs::id(ship)).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn total_stars(&self) -> u32 {
        designs::all().iter().map(|ship| u32::from(self.stars_of(ship))).sum()
    }

    /// Keeps a battle, and counts it if it has just ended. Returns the stars that it earned.
    pub fn keep(&mut self, log: &Log) -> u32 {
        let old = self.slot(log.is_between_people()).replace(log.clone());
        let (Some(winner), Some(difficulty)) = (log.battle().winner, log.opponent.difficulty()) else {
            return 0;
        };
        if old.is_none_or(|old| old.is_over()) {
            return 0;
        }
        let before = self.total_stars();
        // A lesson that is lost is offered again, since any other opponent is harder.
        self.lesson_done |= !log.is_lesson() || winner == Winner::Player;
        self.records.entry(difficulty.name().to_owned()).or_default().add(winner);
        for ship in log.setup.player.ships.iter().filter(|_| winner == Winner::Player) {
            let stars = self.stars_of(ship).max(stars_for(difficulty));
            self.stars.insert(designs::id(ship).to_owned(), stars);
        }
        self.total_stars() - before
    }

    /// The words and the link of each battle that was left in the middle.
    pub fn unfinished(&self) -> Vec<(String, String)> {
        let turn = |two| Some(self.log(two)?.battle()).filter(|it| it.winner.is_none()).map(|it| it.turn);
        let solo = turn(false).map(|turn| (text::fleet_hub_battle(turn), LINK.to_owned()));
        let pair = turn(true).map(|turn| (text::fleet_hub_two_players(turn), TWO_PLAYER_LINK.to_owned()));
        solo.into_iter().chain(pair).collect()
    }
}
