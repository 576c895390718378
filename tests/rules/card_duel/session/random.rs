//! Presses at random, and checks that play really gets somewhere.

use std::collections::BTreeSet;

use pocket_arcade::card_duel::cards::CARDS;
use pocket_arcade::card_duel::duel::{Front, Side};
use pocket_arcade::card_duel::quests;
use pocket_arcade::card_duel::session::{consequences, map, pool};
use pocket_arcade::engine::random::Random;

use super::*;

/// Any message at all, mostly those that move things on.
fn any_message(random: &mut Random) -> Message {
    let (card, index) = (CARDS[random.below(36) as usize].id.to_owned(), random.below(4) as usize);
    match random.below(40) {
        0..8 => Message::Table(AtTable::LayOwn(index)),
        8..14 => Message::Table(AtTable::Continue),
        14..16 => Message::Table(AtTable::Finish),
        16 => Message::Table(AtTable::Lay(random.pick(&Side::BOTH), index)),
        17..19 => Message::Table(AtTable::Front(random.pick(&Front::ALL))),
        19 => Message::Table(AtTable::NextFront),
        20 => Message::Table(AtTable::ToggleReview),
        21..26 => Message::Pool(pool::Message::Toggle(card)),
        26..28 => CONFIRM,
        28 => Message::Pool(pool::Message::ToggleFronts),
        29 => Message::Pool(pool::Message::Replace),
        30 => Message::Consequences(consequences::Message::Choose(card)),
        31..33 => Message::Consequences(consequences::Message::Accept),
        33..36 => Message::Map(map::Message::Engage),
        36 => Message::Map(map::Message::AskToStartOver),
        37 => Message::Map(map::Message::KeepCampaign),
        38 => Message::Map(map::Message::CloseEnding),
        _ => Message::Play,
    }
}

/// The scenes that were passed on the way to `goal`.
fn wander(mut tab: Tab, seed: u32, goal: Scene) -> BTreeSet<&'static str> {
    let (mut random, mut seen) = (Random::new(seed, 0), BTreeSet::new());
    for _ in 0..60_000 {
        seen.insert(tab.scene().into());
        if tab.scene() == goal {
            return seen;
        }
        tab.send(any_message(&mut random));
        tab.wait(0.4);
        tab.cues.clear();
    }
    panic!("seed {seed} never came to {goal:?}, only to {seen:?}");
}

#[test]
fn random_presses_reach_the_review_of_every_kind_of_duel() {
    for seed in 0..6 {
        for page in ["?", "/card-pool?players=2&", "/home?"] {
            assert!(wander(Tab::open(&format!("{page}seed={seed}")), seed, Scene::Review).contains("roll"));
        }
    }
}

#[test]
fn random_presses_win_the_last_quest_and_reach_the_ending() {
    let mut tab = Tab::open("");
    tab.save.update(|progress: &mut Progress| {
        progress.campaign.won = quests::all().take(17).map(|quest| quest.id.to_owned()).collect();
        progress.campaign.salvaged =
            ["wisp", "anvil", "nova", "leviathan", "spark", "rampart"].map(str::to_owned).into();
    });
    let seen = wander(tab.beside("/campaign?seed=1"), 1, Scene::Ending);
    assert!(["pick", "my_turn", "result", "consequences"].iter().all(|scene| seen.contains(scene)));
}
