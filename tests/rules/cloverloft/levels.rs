use pocket_arcade::cloverloft::daylight::{Daylight, time_of_day};
use pocket_arcade::cloverloft::levels::{level_at, news, quarter, table};
use pocket_arcade::cloverloft::rules::{Enemy, Flight};
use pocket_arcade::engine::rule_set::Difficulty;

use super::*;
use crate::{assert_near, assert_within};

const BOTH: [RuleSet; 2] = [RuleSet::Standard, RuleSet::Classic];

fn column<T>(read: impl Fn(u32) -> T) -> [T; 10] {
    std::array::from_fn(|row| read(row as u32 + 1))
}

#[test]
fn three_clovers_make_a_level_up_to_ten() {
    assert_eq!(
        [0, 2, 3, 5, 6, 14, 15, 26, 27, 29, 30, 99].map(level_at),
        [1, 1, 2, 2, 3, 5, 6, 9, 10, 10, 10, 10]
    );
}

#[test]
fn both_tables_are_as_published() {
    let milliseconds =
        |rules| column(|level| table(rules, level).spawn_ticks.map_or(0, |ticks| ticks * 1000 / 60));
    for rules in BOTH {
        assert_eq!(
            column(|level| table(rules, level).spool_speed),
            [0.04, 0.05, 0.06, 0.07, 0.08, 0.09, 0.10, 0.11, 0.12, 0.13]
        );
    }
    assert_eq!(column(|level| table(RuleSet::Classic, level).spool_cap), [3, 4, 5, 6, 8, 9, 10, 12, 14, 16]);
    assert_eq!(column(|level| table(RuleSet::Classic, level).bell_cap), [0, 0, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(milliseconds(RuleSet::Classic), [0, 15000, 12000, 10000, 8000, 7000, 6000, 5000, 4500, 4000]);
    assert_eq!(column(|level| table(RuleSet::Standard, level).spool_cap), [3, 4, 5, 6, 7, 9, 10, 11, 13, 14]);
    assert_eq!(column(|level| table(RuleSet::Standard, level).bell_cap), [0, 0, 2, 3, 4, 5, 6, 6, 6, 6]);
    assert_eq!(milliseconds(RuleSet::Standard), [0, 15000, 12000, 10000, 9000, 7000, 6000, 5000, 5000, 5000]);
    assert_eq!(
        BOTH.map(|rules| run_at(rules, 10, 0)).map(|run| run.spools.len() + run.bells.len()),
        [20, 25]
    );
}

#[test]
fn every_level_applies_its_speed_interval_and_caps() {
    for (rules, level) in BOTH.into_iter().flat_map(|rules| (1..=10).map(move |level| (rules, level))) {
        let (mut run, expected) = (square(level), table(rules, level));
        run.setup.rules = rules;
        run.spools.push(spool(vec2(30.0, 0.0)));
        play(&mut run, STILL, 1);
        assert_near(run.spools[0].at.x, 30.0 - expected.spool_speed, 1e-5);
        let mut spawns = Vec::new();
        for _ in 0..30_000 {
            run.player.hp = 100;
            run.step(STILL);
            for event in run.events() {
                if let Event::SpoolSpawned(at) | Event::BellSpawned(at) = *event {
                    assert!(at.abs().max_element() == 48.0 && at.distance(run.player.at) >= 20.0);
                    spawns.extend(matches!(event, Event::SpoolSpawned(_)).then_some(run.tick));
                }
            }
        }
        let due = expected
            .spawn_ticks
            .map(|ticks| (1..expected.spool_cap as u32).map(|count| count * ticks).collect());
        assert_eq!(
            (spawns, run.bells.len()),
            (due.unwrap_or_default(), expected.bell_cap),
            "{rules:?} {level}"
        );
    }
}

#[test]
fn the_spawn_timer_keeps_running_at_the_cap() {
    let mut run = run_at(RuleSet::Standard, 1, 1);
    run.player.shield_ticks = 1000;
    play(&mut run, STILL, 900);
    (0..3).for_each(|_| _ = take_clover(&mut run));
    assert_eq!(run.spools.len(), 4);
}

#[test]
fn a_bell_spawns_once_in_a_thousand_ticks() {
    let mut run = square(3);
    let spawns = |_: &u32| {
        run.spools.clear();
        run.step(STILL);
        run.bells.pop().is_some()
    };
    assert_within((0..1_000_000).filter(spawns).count(), 900..=1100);
}

#[test]
fn reach_is_the_same_at_every_level() {
    for (level, margin) in (1..=10).flat_map(|level| [(level, -0.01), (level, 0.01)]) {
        let touches = |arrange: &dyn Fn(&mut Run)| {
            let mut run = square(level);
            arrange(&mut run);
            play(&mut run, STILL, 1).iter().any(|event| matches!(event, Event::Hit(_) | Event::Clover { .. }))
        };
        let diving = Bell {
            at: vec2(1.2 + margin, -0.45),
            aim: Vec2::Y,
            flight: Flight::Diving,
            ticks_left: 9,
            ..Bell::default()
        };
        assert_eq!(touches(&|run| run.clovers[0] = vec2(2.5 + margin, 0.0)), margin < 0.0);
        assert_eq!(
            touches(&|run| run.spools.push(spool(vec2(1.5 + margin + run.spool_speed(), 0.0)))),
            margin < 0.0
        );
        assert_eq!(touches(&|run| run.bells.push(diving)), margin < 0.0);
    }
}

#[test]
fn a_hit_costs_its_difficultys_damage_knocks_back_and_gives_60_ticks_of_immunity() {
    for (difficulty, hp, damage) in
        [(Difficulty::Easy, 120, 8), (Difficulty::Normal, 100, 10), (Difficulty::Hard, 80, 16)]
    {
        let mut run = Run::new(Setup { difficulty, ..Setup::default() }, Start::default());
        let mut hits = Vec::new();
        while run.phase == Phase::Playing {
            run.spools[0] = spool(run.player.at + Vec2::X);
            if play(&mut run, STILL, 1).contains(&Event::Hit(Enemy::Spool)) {
                assert!(run.player.velocity.x < -0.3);
                hits.push((run.tick, run.player.hp));
                run.player.at = Vec2::ZERO;
            }
        }
        assert_eq!(hits[..2], [(1, hp - damage), (61, hp - 2 * damage)]);
        assert_eq!(
            (hits.len() as u32, run.phase, run.table()),
            (hp / damage, Phase::Lost, table(RuleSet::Standard, 1))
        );
    }
}

#[test]
fn a_clover_is_worth_ten_times_the_level_and_the_combo_and_thirty_win() {
    let (mut run, mut popups) = (run_at(RuleSet::Standard, 1, 5), Vec::new());
    for taken in 0..30 {
        assert_eq!(run.phase, Phase::Playing);
        let events = take_clover(&mut run);
        let combo = (taken + 1).min(5);
        assert_eq!(
            events[0],
            Event::Clover { at: run.player.at, points: 10 * (taken / 3 + 1) * combo, combo }
        );
        popups.extend(events.into_iter().filter(|event| matches!(event, Event::LevelUp(_) | Event::Won)));
    }
    assert_eq!(popups, (2..=10).map(Event::LevelUp).chain([Event::Won]).collect::<Vec<_>>());
    assert_eq!((run.phase, run.score), (Phase::Won, 8140 + 2000 + 240 * 20));
}

#[test]
fn each_level_has_a_quarter_and_a_line_that_fits_a_banner() {
    assert_eq!([1, 10].map(|level| quarter(level).words()), ["Peg Lane", "Weathercock Heights"]);
    assert_eq!(news(RuleSet::Standard, 3), "Bells! Step off their line");
    assert_eq!(news(RuleSet::Standard, 5), "7 faster spools, up to 4 bells");
    assert!(BOTH.iter().all(|&rules| (2..=10).all(|level| news(rules, level).len() < 40)));
}

#[test]
fn a_combo_lasts_six_seconds_and_a_hit_resets_it_even_in_a_crowd() {
    for (gap, hit, expected) in [(360, false, 2), (361, false, 1), (10, true, 1)] {
        let mut run = run_at(RuleSet::Classic, 10, 1);
        run.player.immune_ticks = if hit { 0 } else { 400 };
        take_clover(&mut run);
        run.spools[0] = spool(Vec2::X);
        run.clovers.fill(vec2(40.0, 40.0));
        play(&mut run, STILL, gap - 1);
        take_clover(&mut run);
        assert_eq!(run.combo, expected);
    }
}

#[test]
fn an_endless_run_goes_on_at_level_10_and_quickens_to_a_limit() {
    let mut run = Run::new(Setup { endless: true, ..Setup::default() }, Start::at_level(10));
    (0..3).for_each(|_| _ = take_clover(&mut run));
    assert_eq!((run.phase, run.level(), run.clovers.len()), (Phase::Playing, 10, 3));
    assert_near(run.spool_speed(), 0.132, 1e-6);
    (0..90).for_each(|_| _ = take_clover(&mut run));
    assert_eq!(run.spool_speed(), 0.16);
}

#[test]
fn a_day_takes_120_seconds_changes_smoothly_and_is_never_dark() {
    let light = |ticks| Daylight::at(time_of_day(ticks));
    assert_eq!((light(20 * 60).night, light(80 * 60).night, light(7200)), (0.0, 1.0, light(0)));
    for ticks in 0..7200 {
        assert!(light(ticks).haze.distance(light(ticks + 1).haze) < 0.01);
        assert!((light(ticks).ambient + light(ticks).sun).min_element() > 0.5);
    }
}
