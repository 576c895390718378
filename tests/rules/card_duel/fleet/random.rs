//! Presses at random, and checks that play really gets somewhere and that a reload changes nothing.

use std::collections::BTreeSet;

use pocket_arcade::card_duel::duel::Front;
use pocket_arcade::card_duel::expedition::chart::COLUMNS;
use pocket_arcade::card_duel::expedition::convoy::Berth;
use pocket_arcade::card_duel::expedition::progress::Progress;
use pocket_arcade::card_duel::expedition::run::{Run, Stage};
use pocket_arcade::card_duel::expedition::session as expedition;
use pocket_arcade::card_duel::fleet::session::builder;
use pocket_arcade::card_duel::fleet::{designs, session as single, table};
use pocket_arcade::engine::random::Random;

use super::*;

const MOST_PRESSES: usize = 30_000;

fn at_table(random: &mut Random) -> table::Message {
    use table::Message::*;
    let lane = random.below(5) as Lane;
    match random.below(24) {
        0..8 => Card(random.below(4) as usize),
        8..16 => Ours(lane),
        16 => Theirs(lane),
        17..19 => Cancel,
        _ => random.pick(&[Use, Undo, EndTurn, Rosters, Ready]),
    }
}

fn any_ship(random: &mut Random) -> String {
    designs::id(&random.pick(&designs::all())).to_owned()
}

fn in_a_battle(random: &mut Random) -> single::Message {
    use single::Message::*;
    match random.below(28) {
        0 => Play,
        1 => StartAnew,
        2 => CarryOn,
        3 => Harbour,
        4 => Build(random.pick(&Side::BOTH)),
        5 => Builder(builder::Message::Toggle(any_ship(random))),
        6 => Builder(builder::Message::Preset(random.below(9) as usize)),
        7 => Builder(builder::Message::Clear),
        _ => Table(at_table(random)),
    }
}

fn on_a_run(random: &mut Random) -> expedition::Message {
    use expedition::Message::*;
    let (index, column) = (random.below(4) as usize, random.below(COLUMNS as u32 + 1) as usize);
    match random.below(50) {
        0 => Port,
        1..3 => CarryOn,
        3..5 => Play,
        5 => Prize(index),
        6 => Stop(column, index),
        7 => Toggle(any_ship(random)),
        8 => Front(random.pick(&self::Front::ALL)),
        9 => Lay(index),
        10..12 => Convoy(index == 0),
        12..15 => Confirm,
        _ => Table(at_table(random)),
    }
}

#[test]
fn random_presses_finish_the_lesson_a_battle_and_one_between_two_people() {
    let mut seen = BTreeSet::new();
    for (seed, options) in (0..6).zip(["", "?difficulty=easy", "?players=2"].into_iter().cycle()) {
        let (mut random, save) = (Random::new(seed, 0), &mut new_save());
        let open = |save: &mut Save| {
            single::Session::open(&link(&format!("fleet-battle{options}")), save, || 9).unwrap()
        };
        let mut session = open(save);
        let finished = (0..MOST_PRESSES).any(|_| {
            session.handle(in_a_battle(&mut random), save);
            session.advance(0.5, save);
            seen.insert(<&str>::from(session.scene()));
            if random.percent(2) {
                let mut reloaded = open(save);
                reloaded.return_to(&session.bookmark());
                let log = |session: &single::Session| session.table.as_ref().map(|table| table.log().clone());
                assert_eq!((reloaded.place, log(&reloaded)), (session.place, log(&session)));
            }
            session.scene() == single::Scene::Result
        });
        assert!(finished && save.take_problem().is_none(), "seed {seed}");
    }
    assert_eq!(seen, ["battle", "builder", "harbour", "passing", "result", "rosters"].into());
}

/// Presses until the run's ending, and notes the scenes on the way.
fn wander(seed: u32, save: &mut Save, seen: &mut BTreeSet<&'static str>) -> Stage {
    let open = |save: &mut Save| {
        expedition::Session::open(&link(&format!("expedition?seed={seed}")), save, || 9).unwrap()
    };
    let (mut random, mut session) = (Random::new(seed, 0), open(save));
    for _ in 0..MOST_PRESSES {
        session.handle(on_a_run(&mut random), save);
        session.advance(0.5, save);
        seen.insert(session.scene().into());
        if random.percent(2) {
            let mut reloaded = open(save);
            reloaded.return_to(&session.bookmark());
            assert_eq!((reloaded.place, reloaded.run()), (session.place, session.run()));
        }
        if session.scene() == expedition::Scene::Ending {
            assert_eq!(save.take_problem(), None);
            return session.run().unwrap().stage.clone();
        }
    }
    panic!("seed {seed} never came to an ending, only to {seen:?}");
}

#[test]
fn random_presses_see_all_of_an_expedition_and_reach_its_end() {
    let mut seen = BTreeSet::new();
    for seed in 0..6 {
        wander(seed, &mut new_save(), &mut seen);
    }
    let all = [
        "asking", "battle", "chart", "choice", "convoy", "duel", "ending", "pick", "port", "result",
        "rosters",
    ];
    assert_eq!(seen, all.into());
}

#[test]
fn random_presses_with_a_mighty_fleet_sink_the_last_flagship() {
    let wins = |&seed: &u32| {
        let (mut run, save) = (Run::new(seed, 1, None), &mut new_save());
        let ships = designs::named(&["scout", "raider", "cutlass", "halo", "manta", "wisp"]);
        run.convoy.berths = ships.iter().map(|ship| Berth::new(ship, u8::MAX)).collect();
        (run.convoy.hull, run.convoy.full_hull) = (200, 200);
        (run.path, run.stage) = (vec![0; COLUMNS - 1], Stage::Chart);
        save.update(|progress: &mut Progress| progress.run = Some(run));
        wander(seed, save, &mut BTreeSet::new()) == Stage::Won && save.read::<Progress>().rank_won == 1
    };
    assert!((0..8).any(|seed| wins(&seed)));
}
