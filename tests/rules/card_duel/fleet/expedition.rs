//! The chart, a run's consequences, and its session.

use pocket_arcade::card_duel::expedition::bots;
use pocket_arcade::card_duel::expedition::chart::{self, Kind};
use pocket_arcade::card_duel::expedition::progress::Progress;
use pocket_arcade::card_duel::expedition::run::{Run, Stage};
use pocket_arcade::card_duel::expedition::session::{Message, Scene, Session};
use pocket_arcade::card_duel::fleet::bots::Bot;
use pocket_arcade::card_duel::fleet::controls::Key;
use pocket_arcade::engine::day::Day;
use pocket_arcade::markup::card_duel as markup;
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::cases;
use crate::screens::check_markup;

fn open(options: &str, save: &mut Save) -> Session {
    Session::open(&link(&format!("expedition{options}")), save, || 9).unwrap()
}

fn at_first_battle(daily: Option<Day>) -> Run {
    let mut run = Run::new(3, 1, daily);
    run.take(0).and_then(|()| run.enter(0)).unwrap();
    run
}

#[test]
fn the_markup_names_only_real_messages_scenes_and_keys() {
    check_markup::<Message, Scene, Key>(markup::expedition::MARKUP);
}

#[test]
fn damage_lasts_into_the_next_battle_and_one_loss_ends_the_run() {
    let mut run = at_first_battle(None);
    assert_eq!((run.convoy.ships().len(), run.proceed()), (4, None), "an unfinished battle cannot be left");
    run.end_battle(Winner::Player, 17).unwrap();
    run.take(1).unwrap();
    (run.path, run.stage) = (vec![0, 0], Stage::Chart);
    run.enter(0).unwrap();
    let Stage::Battle(log) = &run.stage else { panic!("{:?}", run.stage) };
    assert_eq!((log.battle().fleets.player.hull, log.setup.player.ships.len()), (17, 5));
    run.end_battle(Winner::Draw, 0).unwrap();
    assert_eq!((&run.stage, run.stops_cleared()), (&Stage::Lost, 2));
}

#[test]
fn a_win_opens_the_next_rank_once_and_the_daily_keeps_its_best() {
    let mut progress = Progress::default();
    for (winner, hull, stops) in [(Winner::Player, 5, 8), (Winner::Opponent, 0, 1)] {
        progress.daily_run = Some(Run { path: vec![0; stops], ..at_first_battle(Day::parse("2031-04-09")) });
        assert_eq!(
            [(); 2].map(|()| progress.change(true, |run| run.end_battle(winner, hull))),
            [Some(()), None]
        );
    }
    let best = progress.daily_best.unwrap();
    assert_eq!(
        (progress.top_open_rank(), progress.wins, progress.losses, best.stops, best.hull),
        (2, 1, 1, 8, 5)
    );
}

#[test]
fn a_daily_chart_is_the_same_for_everyone_and_leaves_the_other_run_alone() {
    let mut save = new_save();
    save.update(|progress: &mut Progress| {
        (progress.rank_won, progress.run) = (3, Some(at_first_battle(None)))
    });
    let mut daily = open("?daily=2031-04-09&seed=1", &mut save);
    daily.handle(Message::Play, &mut save);
    assert_eq!(daily.run().map(|run| (run.seed, run.rank)), Some((20_310_409, 1)));
    assert_eq!(save.read::<Progress>().unfinished().len(), 2);
    assert!(Session::open(&link("expedition?daily=2031-02-30"), &mut save, || 0).is_err());

    let mut other = open("", &mut save);
    other.handle(Message::Rank(6), &mut save);
    other.handle(Message::Play, &mut save);
    assert_eq!((other.scene(), other.rank()), (Scene::Asking, 4));
}

#[test]
fn a_stop_out_of_reach_can_be_read_but_not_entered_and_a_reload_keeps_the_mark() {
    let mut save = new_save();
    let mut session = open("?seed=3", &mut save);
    for message in [Message::Play, Message::Confirm, Message::Stop(4, 1), Message::Confirm] {
        session.handle(message, &mut save);
    }
    let mut again = open("?seed=3", &mut save);
    again.return_to(&session.bookmark());
    assert_eq!(
        (again.scene(), again.picks.stop, again.run().unwrap().path.len()),
        (Scene::Chart, Some((4, 1)), 0)
    );
}

#[test]
fn a_run_with_an_absurd_value_is_playable_or_is_not_offered() {
    let run = json!(Run { stage: Stage::Choice, ..at_first_battle(None) });
    let absurdities = [
        ("/path", json!([9])),
        ("/path", json!(vec![0; 40])),
        ("/rank", json!(255)),
        ("/convoy/hull", json!(255)),
        ("/convoy/fullHull", json!(0)),
        ("/convoy/berths", json!([])),
        ("/convoy/berths/0/id", json!("no-such-ship")),
        ("/convoy/berths/0/refits", json!(255)),
    ];
    let mut played = 0;
    for (place, value) in absurdities {
        let mut damaged = run.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        let progress = Progress { run: serde_json::from_value(damaged).ok(), ..Progress::default() };
        played += progress.saved(false).map(|run| bots::play(run.clone(), Bot::GREEDY)).iter().count();
    }
    assert_eq!(played, 5);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_chart_has_every_kind_of_stop_and_no_dead_end(seed: u32) {
        let columns = chart::grow(seed);
        for kind in [Kind::Battle, Kind::Duel, Kind::Shipyard, Kind::Salvage, Kind::Flagship] {
            prop_assert!(columns.iter().flatten().any(|stop| stop.kind == kind));
        }
        for pair in columns.windows(2) {
            prop_assert!(pair[0].iter().all(|stop| !stop.roads.is_empty()));
            prop_assert!(pair[1].iter().all(|next| pair[0].iter().any(|stop| stop.roads.contains(&next.row))));
        }
        let rules = columns[7][0].perks();
        prop_assert!(columns.len() == 8 && rules.len() == 2 && rules[0] != rules[1]);
    }

    #[test]
    fn a_run_comes_back_whole_from_its_save_at_every_step(seed: u32, rank in 1..=2_u8) {
        let mut run = Run::new(seed, rank, None);
        while !run.is_over() {
            bots::step(&mut run, Bot::GREEDY);
            prop_assert!(run.is_sound() && run.convoy.hull <= run.convoy.full_hull);
            prop_assert_eq!(&serde_json::from_value::<Run>(json!(run)).unwrap(), &run);
        }
    }
}
