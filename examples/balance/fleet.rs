//! The tables of `docs/fleet-battle.md`.

use pocket_arcade::card_duel::expedition::bots::play;
use pocket_arcade::card_duel::expedition::run::{Run, Stage};
use pocket_arcade::card_duel::expedition::tuning::TOP_RANK;
use pocket_arcade::card_duel::faction::Faction;
use pocket_arcade::card_duel::fleet::balance::*;
use pocket_arcade::card_duel::fleet::bots::{Bot, against};
use pocket_arcade::card_duel::fleet::designs;
use pocket_arcade::card_duel::fleet::presets::PRESETS;
use pocket_arcade::card_duel::fleet::rules::{PerSide, Ship};
use pocket_arcade::engine::statistics::percent;

use super::{row, table};

const BATTLES: u32 = 2000;
const SEARCH: Effort = Effort { bot: Bot::GREEDY, candidates: 160, battles: 100 };

fn names(fleet: &[Ship]) -> String {
    fleet.iter().map(designs::id).collect::<Vec<_>>().join(", ")
}

pub fn report() {
    strengths();
    expeditions();
    fleets();
}

fn strengths() {
    table(&["Equal fleets, 2,000 battles", "Former wins", "First mover wins", "Median turns"]);
    for (name, one, other) in [
        ("Hard against Hard", Bot::HARD, Bot::HARD),
        ("Greedy against greedy", Bot::GREEDY, Bot::GREEDY),
        ("Hard against random", Bot::HARD, Bot::Random),
        ("Hard against greedy", Bot::HARD, Bot::GREEDY),
        ("Greedy against Easy", Bot::GREEDY, Bot::EASY),
    ] {
        let Mirror { player_wins, first_mover_wins, median_turns } =
            mirror(PerSide::new(one, other), 0..BATTLES);
        row(
            name,
            [format!("{player_wins:.1}%"), format!("{first_mover_wins:.1}%"), median_turns.to_string()],
        );
    }
}

fn expeditions() {
    table(&["Expedition", "Runs", "Battles", "Runs won"]);
    for (name, bot, rank, runs) in
        [("Greedy", Bot::GREEDY, 1, 2000), ("Hard", Bot::HARD, 1, 450), ("Hard", Bot::HARD, TOP_RANK, 100)]
    {
        let ends: Vec<_> = (0..runs).map(|seed| play(Run::new(seed, rank, None), bot)).collect();
        let battles: usize = ends.iter().map(|(_, turns)| turns.len()).sum();
        let wins = percent(ends.iter().filter(|(run, _)| run.stage == Stage::Won).count(), ends.len());
        row(&format!("{name}, rank {rank}"), [runs.to_string(), battles.to_string(), format!("{wins:.1}%")]);
    }
}

fn fleets() {
    let (field, bot) = (field(BATTLES / 2), SEARCH.bot);
    let line = |name: &str, fleet: &[Ship], wins: f32| row(name, [names(fleet), format!("{wins:.1}%")]);
    table(&["Greedy play, 2,000 battles", "Fleet", "Wins"]);
    let factions = Faction::ALL.map(|faction| SEARCH.best_of(faction));
    for ((faction, fleet), wins) in
        Faction::ALL.iter().zip(&factions).zip(round_robin(&factions, bot, BATTLES))
    {
        line(&format!("{faction:?}'s best, against the others'"), fleet, wins);
    }
    let best = SEARCH.best_against(&field, &[]);
    let answer = SEARCH.best_against(std::slice::from_ref(&best), &[]);
    line("The best found, against random fleets", &best, against(&best, &field, bot, 0..BATTLES));
    line(
        "The same, against this answer",
        &answer,
        against(&best, std::slice::from_ref(&answer), bot, 0..BATTLES),
    );
    for fleet in PRESETS.iter().map(|preset| designs::named(preset.ships)) {
        line("Ready-made, against random fleets", &fleet, against(&fleet, &field, bot, 0..BATTLES));
    }
    let found = fleets_for_every_ship(Effort { candidates: 24, battles: 50, bot }, &field, BATTLES);
    let is_held = |ship: &&Ship| found.iter().any(|(fleet, wins)| *wins >= 50.0 && fleet.contains(ship));
    println!(
        "\nShips in a fleet that wins half its battles: {}",
        designs::all().iter().filter(is_held).count()
    );
}
