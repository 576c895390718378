//! Seeded games that the native tests and the browser tests both play, and must both end alike.

use pocket_arcade::engine::rule_set::{Difficulty, RuleSet};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};

pub const RECORDED: &str = include_str!("../fixtures/replays.txt");

/// One line for each game: how it ended.
pub fn play() -> String {
    let games = [1, 2, u32::MAX]
        .into_iter()
        .flat_map(|seed| [wizard_match(seed), card_match(seed), island_run(seed)]);
    games.map(|line| line + "\n").collect()
}

fn wizard_match(seed: u32) -> String {
    use wizard_duels::{balance, bots, rivals, snapshot, terms};
    let duel =
        balance::play(bots::COMPETENT, rivals::DUELLIST, terms::terms(RuleSet::Standard), seed, |_| {});
    snapshot::snapshot(&duel, "match_over").to_string()
}

fn card_match(seed: u32) -> String {
    use card_duel::{balance, campaign::Campaign, cards, duel::Duel, mind::Mind, offers};
    let fleet = Campaign::default().owned();
    let offer = offers::quick(seed, Difficulty::Normal, false, &fleet);
    let mut duel = Duel::start(seed, Mind::Normal, &offer, cards::ids(&fleet)).unwrap();
    balance::play_out(&mut duel);
    serde_json::to_string(&duel.state().round_results).unwrap()
}

fn island_run(seed: u32) -> String {
    use cloverloft::rules::{Setup, Start};
    let run = cloverloft::balance::play(
        cloverloft::bots::Style::Skilled,
        Setup { seed, ..Setup::default() },
        Start::default(),
        |_| {},
    );
    let mut state = cloverloft::snapshot::snapshot(&run, "over");
    state["obstacles"] = state["obstacles"].as_array().unwrap().last().cloned().into();
    state.to_string()
}
