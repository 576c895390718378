use pocket_arcade::card_duel::mind::Mind;
use pocket_arcade::card_duel::session::pool::{Message as InPool, Pool, Status};
use pocket_arcade::card_duel::solver;
use pocket_arcade::engine::jingles;
use pocket_arcade::engine::rule_set::Difficulty;

use super::*;

fn pool(tab: &Tab) -> &Pool {
    let Mode::Pool(pool) = tab.session.mode() else { panic!("{} is not a pool", tab.link) };
    pool
}

fn picks(tab: &Tab) -> Option<[&'static str; 3]> {
    pool(tab).hand().map(|hand| hand.map(|card| card.id))
}

fn toggle(tab: &mut Tab, id: &str) {
    tab.send(Message::Pool(InPool::Toggle(id.to_owned())));
}

#[test]
fn a_fourth_pick_replaces_the_oldest_and_two_cannot_start() {
    let mut tab = Tab::open("/card-pool");
    assert_eq!(picks(&tab), Some(["bailiff", "manta", "creditor"]));
    toggle(&mut tab, "mirage");
    toggle(&mut tab, "nova");
    assert_eq!(picks(&tab), Some(["manta", "creditor", "mirage"]), "Nova is not owned");
    toggle(&mut tab, "manta");
    tab.send(CONFIRM);
    assert_eq!(pool(&tab).status(), Status::Lacks(1));
    assert!(tab.heard(jingles::REFUSED));
}

#[test]
fn the_duel_is_the_one_that_the_pool_showed() {
    let mut tab = Tab::open("/card-pool");
    tab.send(Message::Pool(InPool::Difficulty(Difficulty::Hard)));
    let (threat, status) = (pool(&tab).threat().unwrap(), pool(&tab).status());
    tab.send(CONFIRM);
    let duel = tab.table().duel();
    assert_eq!((duel.log().seed, duel.log().opponent), (FRESH_SEED, Mind::Hard));
    assert_eq!(duel.state().opponent_cards, threat.map(|card| card.dealt()));
    assert!(matches!(status, Status::Forecast { value, .. } if value == solver::value(duel.state())));
    assert_eq!(tab.progress().difficulty, Difficulty::Hard);
}

#[test]
fn a_ship_in_repair_misses_a_quest_but_not_a_quick_duel() {
    let mut tab = Tab::open("");
    tab.save.update(|progress: &mut Progress| progress.campaign.in_repair.push("bailiff".to_owned()));
    let mut quest = tab.beside("/campaign/card-pool?quest=harbour-dues");
    toggle(&mut quest, "bailiff");
    assert_eq!(
        (picks(&quest), pool(&quest).status()),
        (Some(["manta", "creditor", "phoenix"]), Status::InRepair)
    );
    assert_eq!(picks(&tab.beside("/card-pool")), Some(["bailiff", "manta", "creditor"]));
}

#[test]
fn two_people_pick_in_turn_and_their_duel_sets_no_record() {
    let mut tab = Tab::open("/card-pool?players=2");
    tab.send(CONFIRM);
    toggle(&mut tab, "mirage");
    tab.send(CONFIRM);
    let state = tab.table().duel().state();
    assert_eq!((&*state.player_cards[2].id, &*state.opponent_cards[2].id), ("creditor", "mirage"));
    tab.wait(9.0);
    assert_eq!(tab.scene(), Scene::TheirTurn, "nobody plays for the second person");
    tab.play_until(Scene::Result);
    tab.press(AtTable::Finish);
    assert_eq!(tab.page(), "/card-pool?players=2");
    assert_eq!(tab.progress(), Progress::default());
}
