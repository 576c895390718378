use pocket_arcade::card_duel::campaign::Campaign;
use pocket_arcade::card_duel::quests;
use pocket_arcade::card_duel::session::consequences::Message as Afterwards;
use pocket_arcade::card_duel::session::map::Message as OnMap;
use pocket_arcade::engine::jingles;
use pocket_arcade::engine::save::{SAVE_KEY, Store};

use super::*;

const ACCEPT: Message = Message::Consequences(Afterwards::Accept);

/// At the table of the first quest, which the leftmost cards win with this seed.
fn engaged() -> Tab {
    let mut tab = Tab::open("/campaign?seed=2");
    tab.send(Message::Map(OnMap::Engage));
    tab.send(CONFIRM);
    tab
}

fn at_consequences() -> Tab {
    let mut tab = engaged();
    tab.play_until(Scene::Result);
    tab.press(AtTable::Finish);
    tab
}

#[test]
fn a_quest_that_is_over_is_not_offered_as_one_to_fight_on() {
    let mut tab = engaged();
    assert_eq!(tab.progress().unfinished()[0].label, "Continue the quest: Harbour Dues");
    tab.play_until(Scene::Result);
    assert_eq!(tab.progress().unfinished()[0].label, "See the result: Harbour Dues");
}

#[test]
fn a_won_quest_gives_the_chosen_salvage_and_the_map_moves_on() {
    let mut tab = at_consequences();
    for id in ["courier", "nova"] {
        tab.send(Message::Consequences(Afterwards::Choose(id.to_owned())));
    }
    tab.send(ACCEPT);
    let Campaign { won, salvaged, duel, .. } = tab.progress().campaign;
    assert_eq!((won.join(" "), salvaged.join(" "), duel), ("harbour-dues".into(), "courier".into(), None));
    tab.send(Message::Map(OnMap::Engage));
    assert_eq!(tab.page(), "/campaign/card-pool?quest=scrap-pickers&seed=2");
}

#[test]
fn accepting_in_a_second_tab_leaves_the_next_duel_alone() {
    let mut first = at_consequences();
    let mut second = first.beside(first.page());
    for message in [ACCEPT, Message::Map(OnMap::Engage), CONFIRM] {
        first.send(message);
    }
    let under_way = first.progress();
    second.send(ACCEPT);
    assert_eq!(second.progress(), under_way);
}

#[test]
fn restarting_a_quest_is_a_retreat_whose_losses_stand() {
    let lost_a_ship = |seed| {
        let mut tab = Tab::open(&format!("/campaign/card-pool?quest=harbour-dues&seed={seed}"));
        tab.send(CONFIRM);
        tab.play_until(Scene::Roll);
        tab.table().duel().state().player_cards[0].is_eliminated.then_some(tab)
    };
    let mut tab = (0..200).find_map(lost_a_ship).unwrap();
    let dice = tab.table().duel().log().seed;
    assert!(tab.table().restart_is_retreat());
    tab.press(AtTable::Restart);
    let Campaign { in_repair, duels_fought, won, .. } = tab.progress().campaign;
    assert_eq!(
        (tab.scene(), in_repair.join(" "), duels_fought, won.len()),
        (Scene::Map, "bailiff".into(), 1, 0)
    );
    tab.send(Message::Map(OnMap::Engage));
    tab.send(CONFIRM);
    assert_ne!(tab.table().duel().log().seed, dice);
}

#[test]
fn restarting_during_a_quests_last_roll_keeps_its_result() {
    let mut tab = engaged();
    tab.play_until(Scene::Roll);
    while !tab.table().duel().is_over() {
        tab.play_until(Scene::MyTurn);
        tab.play_until(Scene::Roll);
    }
    assert!(!tab.table().restart_is_retreat());
    tab.press(AtTable::Restart);
    let campaign = tab.progress().campaign;
    assert_eq!((tab.scene(), campaign.quests_won(), campaign.duels_fought), (Scene::Result, 1, 1));
}

#[test]
fn a_locked_quest_can_be_looked_at_but_not_engaged() {
    let mut tab = Tab::open("/campaign");
    tab.send(Message::Map(OnMap::Choose("old-wall".to_owned())));
    tab.send(Message::Map(OnMap::Engage));
    assert!(matches!(tab.session.mode(), Mode::Map(map) if map.chosen().id == "old-wall"));
    assert!(tab.heard(jingles::REFUSED));
}

#[test]
fn the_ending_comes_once_and_starting_over_needs_its_question() {
    let mut tab = Tab::open("/campaign");
    let won = quests::all().map(|quest| quest.id.to_owned()).collect();
    tab.save.update(|progress: &mut Progress| (progress.campaign.won, progress.tutorial_seen) = (won, true));
    tab.catch_up();
    assert_eq!(tab.scene(), Scene::Ending);
    for message in [OnMap::CloseEnding, OnMap::StartOver, OnMap::AskToStartOver, OnMap::KeepCampaign] {
        tab.send(Message::Map(message));
    }
    assert_eq!((tab.beside("/campaign").scene(), tab.progress().campaign.next_quest()), (Scene::Map, None));
    tab.send(Message::Map(OnMap::AskToStartOver));
    tab.send(Message::Map(OnMap::StartOver));
    assert_eq!(tab.progress(), Progress { tutorial_seen: true, ..Progress::default() });
}

#[test]
fn a_duel_saved_by_the_first_release_ends_by_attack_alone_and_the_next_has_fronts() {
    let store = MemoryStore::default();
    store.set(SAVE_KEY, include_str!("../../../fixtures/save-v1.json")).unwrap();
    let mut tab = Tab::with_store(store, "#/card-duel/campaign/duel".to_owned());
    tab.play_until(Scene::Result);
    let state = tab.table().duel().state();
    assert_eq!((state.fronts, &*state.opponent_cards[2].id), (None, "spark"));
    for round in &state.round_results {
        assert_eq!(round.opponent_total, u32::from(round.opponent_card.attack + round.opponent_roll));
        assert_eq!(round.player_total, u32::from(round.player_card.attack + round.player_roll));
    }
    tab.press(AtTable::Finish);
    for message in [ACCEPT, Message::Map(OnMap::Engage), CONFIRM] {
        tab.send(message);
    }
    assert!(tab.table().duel().state().fronts.is_some());
}
