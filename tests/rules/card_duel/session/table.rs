use pocket_arcade::card_duel::duel::{Front, PerSide, Refusal, Side};
use pocket_arcade::card_duel::timing::Moment;
use pocket_arcade::card_duel::words::{self, Commentary};
use pocket_arcade::card_duel::{rivals, sounds};
use pocket_arcade::engine::jingles;
use pocket_arcade::engine::save::{SAVE_KEY, Store};

use super::*;

/// The player leads, and wins every round whatever the dice.
const WALKOVER: &str = "/duel?player=9.0.9,9.0.9,9.0.9&opponent=0.0.0,0.0.0,0.0.0";

fn moments(tab: &mut Tab) -> Vec<Moment> {
    let cues = std::mem::take(&mut tab.cues).into_iter();
    cues.filter_map(|cue| if let Cue::Show(Sight::Roll(moment)) = cue { Some(moment) } else { None })
        .collect()
}

fn quick_duel() -> Tab {
    let mut tab = Tab::open("/card-pool?seed=4");
    tab.send(CONFIRM);
    tab.play_until(Scene::MyTurn);
    tab
}

#[test]
fn the_computer_takes_its_time_unless_it_is_hurried() {
    for (hurried, scene) in [(false, Scene::Thinking), (true, Scene::Roll)] {
        let mut tab = Tab::open(WALKOVER);
        tab.press(AtTable::LayOwn(0));
        if hurried {
            tab.press(AtTable::LayOwn(1));
        }
        tab.wait(0.6);
        assert_eq!(tab.scene(), scene);
        tab.wait(0.2);
        assert_eq!(
            (tab.scene(), tab.table().duel().state().playable(Side::Player).count()),
            (Scene::Roll, 2)
        );
    }
}

#[test]
fn a_roll_has_each_moment_once_and_keeps_the_score_back_until_its_verdict() {
    let mut tab = Tab::open(WALKOVER);
    tab.play_until(Scene::Roll);
    (0..24).for_each(|_| tab.wait(0.1));
    assert_eq!(tab.table().score(), PerSide::new(0, 0));
    (0..50).for_each(|_| tab.wait(0.1));
    assert_eq!((tab.table().score(), tab.scene()), (PerSide::new(1, 0), Scene::Roll));
    assert_eq!(moments(&mut tab), Moment::ALL);
}

#[test]
fn the_first_continue_skips_to_the_verdict_and_the_second_goes_on() {
    let mut tab = Tab::open(WALKOVER);
    tab.play_until(Scene::Roll);
    tab.press(AtTable::Continue);
    assert_eq!((moments(&mut tab), tab.scene()), (vec![Moment::Wreck, Moment::Verdict], Scene::Roll));
    tab.press(AtTable::Continue);
    assert_eq!(tab.scene(), Scene::MyTurn);
}

#[test]
fn a_refused_card_says_why_until_the_duel_moves_on() {
    let mut tab = Tab::open(WALKOVER);
    let before = tab.session.snapshot();
    tab.press(AtTable::Lay(Side::Opponent, 0));
    assert_eq!((tab.table().refusal(), tab.session.snapshot()), (Some(&Refusal::WrongTurn), before));
    assert!(tab.heard(jingles::REFUSED));
    tab.press(AtTable::Lay(Side::Player, 0));
    assert_eq!(tab.table().refusal(), None);
    assert!(tab.heard(sounds::LAY));
}

#[test]
fn practice_is_played_again_in_place_and_is_never_saved() {
    let mut tab = Tab::open(WALKOVER);
    let start = tab.session.snapshot();
    tab.play_until(Scene::Result);
    assert!(tab.heard(jingles::VICTORY));
    tab.press(AtTable::Finish);
    assert!(matches!(tab.cues[..], [Cue::Show(Sight::NewDeal)]));
    assert_eq!((tab.session.snapshot(), tab.store.get(SAVE_KEY).unwrap()), (start, None));
}

#[test]
fn restarting_a_quick_duel_deals_the_same_cards_with_other_dice() {
    let mut tab = quick_duel().beside("/duel");
    let dealt = tab.table().duel().state().player_cards.clone();
    tab.play_until(Scene::Roll);
    assert!(!tab.table().restart_is_retreat());
    tab.press(AtTable::Restart);
    let duel = tab.progress().quick_duel.unwrap();
    assert_eq!(
        (duel.log().seed, duel.log().events.len(), &duel.state().player_cards),
        (FRESH_SEED, 1, &dealt)
    );
}

#[test]
fn a_press_in_a_tab_that_has_fallen_behind_only_catches_it_up() {
    let mut ahead = quick_duel();
    let (mut pressed, mut told) = (ahead.beside("/duel"), ahead.beside("/duel"));
    ahead.play_until(Scene::Roll);
    ahead.play_until(Scene::MyTurn);
    pressed.press(AtTable::LayOwn(2));
    told.catch_up();
    assert_eq!([pressed.table().duel(), told.table().duel()], [ahead.table().duel(); 2]);
    assert_eq!(ahead.progress().quick_duel.as_ref(), Some(ahead.table().duel()));
}

#[test]
fn a_card_is_led_on_the_chosen_front_and_a_fought_front_cannot_be_chosen() {
    let mut tab = Tab::open(
        "/duel?seed=1&player=9.5.9,5.9.5,5.5.9&opponent=5.0.5,5.0.5,5.0.5&fronts=attack,defense,agility",
    );
    assert_eq!(tab.table().front(), Some(Front::Attack));
    tab.press(AtTable::NextFront);
    tab.press(AtTable::LayOwn(1));
    assert_eq!(tab.table().duel().state().front, Some(Front::Defense));
    tab.play_until(Scene::MyTurn);
    tab.press(AtTable::Front(Front::Defense));
    assert_eq!(tab.table().front(), Some(Front::Attack));
    tab.press(AtTable::Front(Front::Agility));
    assert_eq!(tab.table().front(), Some(Front::Agility));
}

#[test]
fn with_fronts_a_round_that_cannot_change_the_result_is_played_out_at_once() {
    // After a win and a tie, the survivor outweighs anything that the rival has left.
    let seed = crate::card_duel::seed_rolling(&[[6, 1], [3, 3]]);
    let hands = format!("/duel?seed={seed}&player=3.9.9,3.3.3,3.3.3&opponent=3.3.3,3.3.3,3.3.3");
    for (fronts, scene) in [("", Scene::Thinking), ("&fronts=attack,attack,attack", Scene::Roll)] {
        let mut tab = Tab::open(&format!("{hands}{fronts}"));
        for next in [Scene::Roll, Scene::MyTurn, Scene::Roll] {
            tab.play_until(next);
        }
        tab.wait(4.0);
        assert_eq!(Commentary::new(tab.table().duel()).formality(), None);
        tab.press(AtTable::Continue);
        assert_eq!(
            (tab.scene(), tab.table().duel().shown_round(), tab.table().is_rolling()),
            (scene, 3, false)
        );
        assert_eq!(Commentary::new(tab.table().duel()).formality().is_some(), !fronts.is_empty());
    }
}

#[test]
fn the_rival_answers_the_play_without_giving_a_roll_away() {
    let (mut tab, voice) = (Tab::open(WALKOVER), &rivals::stranger().voice);
    let line = |tab: &Tab| words::banter(tab.table().duel(), tab.table().is_rolling()).unwrap().line;
    assert_eq!(line(&tab), voice.greeting);
    tab.play_until(Scene::Roll);
    assert_eq!(line(&tab), voice.pondering);
    tab.wait(4.0);
    assert_eq!(line(&tab), voice.wincing);
    tab.play_until(Scene::Result);
    assert_eq!(line(&tab), voice.farewell);
}
