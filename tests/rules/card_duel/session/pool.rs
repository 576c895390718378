use pocket_arcade::card_duel::duel::Front;
use pocket_arcade::card_duel::mind::Mind;
use pocket_arcade::card_duel::session::pool::{Message as InPool, Pool, Status};
use pocket_arcade::card_duel::{quests, solver};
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

#[test]
fn a_pool_opens_with_the_last_three_ships() {
    for page in ["/card-pool", "/campaign/card-pool?quest=harbour-dues"] {
        let mut tab = Tab::open(page);
        ["mirage", "bulwark"].into_iter().for_each(|id| toggle(&mut tab, id));
        tab.send(CONFIRM);
        tab.press(AtTable::Restart);
        assert_eq!(picks(&tab.beside(page)), Some(["creditor", "mirage", "bulwark"]));
    }
}

#[test]
fn a_new_duel_asks_before_it_replaces_an_unfinished_one() {
    let mut tab = Tab::open("/card-pool?seed=2");
    // It is begun in another tab, of which this one has not heard.
    tab.beside("/card-pool?seed=1").send(CONFIRM);
    let kept_seed = |tab: &mut Tab| tab.progress().quick_duel.unwrap().log().seed;
    for (message, scene) in [
        (InPool::Replace, Scene::QuickPick),
        (InPool::Confirm, Scene::Replace),
        (InPool::Confirm, Scene::Replace),
        (InPool::Cancel, Scene::QuickPick),
        (InPool::Confirm, Scene::Replace),
    ] {
        tab.send(Message::Pool(message));
        assert_eq!((tab.scene(), kept_seed(&mut tab)), (scene, 1));
    }
    tab.send(Message::Pool(InPool::Replace));
    assert_eq!((tab.page(), kept_seed(&mut tab.beside(""))), ("/duel?seed=2", 2));
}

#[test]
fn a_tab_left_on_a_bosss_pool_cannot_start_it_in_a_new_campaign() {
    let mut map = Tab::open("/campaign");
    let won = quests::all().take(17).map(|quest| quest.id.to_owned()).collect();
    map.save.update(|progress: &mut Progress| progress.campaign.won = won);
    let [mut told, mut untold] = [(); 2].map(|()| map.beside("/campaign/card-pool?quest=the-hush"));
    map.save.update(|progress: &mut Progress| *progress = Progress::default());
    told.catch_up();
    untold.send(CONFIRM);
    assert_eq!(([told.page(), untold.page()], map.progress()), (["/campaign"; 2], Progress::default()));
}

#[test]
fn fronts_are_an_option_for_one_player_and_for_two() {
    for (page, picks) in [("/card-pool", 1), ("/card-pool?players=2", 2)] {
        for fronts in [None, Some(Front::ALL)] {
            let mut tab = Tab::open(page);
            if fronts.is_some() {
                tab.send(Message::Pool(InPool::ToggleFronts));
            }
            assert_eq!(pool(&tab.beside(page)).fronts(), fronts);
            (0..picks).for_each(|_| tab.send(CONFIRM));
            assert_eq!(tab.table().duel().state().fronts, fronts);
        }
    }
}
