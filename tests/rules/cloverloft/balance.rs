//! The targets of `docs/cloverloft.md`, on fewer seeds than its report.

use std::sync::LazyLock;

use pocket_arcade::cloverloft::balance::{Results, best_rhythm, measure, rhythms};
use pocket_arcade::cloverloft::bots::{Beat, Reflex, Style};

use crate::{assert_near, assert_within};

static EVASIVE: LazyLock<Results> = LazyLock::new(|| measure(Style::Evasive, 0..300));
static SKILLED: LazyLock<Results> = LazyLock::new(|| measure(Style::Skilled, 0..40));

#[test]
fn ignoring_the_enemies_rarely_wins() {
    assert_within(measure(Style::Greedy, 0..300).win_percent, 5.0..=30.0);
}

#[test]
fn no_blind_rhythm_wins_often() {
    let sample = rhythms().into_iter().step_by(23).collect();
    let best = best_rhythm(sample, &[(10, 1)]).unwrap();
    assert_within(measure(Style::Rhythmic(best), 0..150).win_percent, 0.0..=30.0);
}

#[test]
fn dashing_at_every_close_spool_is_no_sure_win_and_no_way_to_gold() {
    let results = measure(Style::Twitchy(Reflex::new(4.5, Beat::NEVER, Beat::HELD)), 0..100);
    assert_within(results.win_percent, 0.0..=60.0);
    assert_within(results.gold_percent, 0.0..=4.9);
}

#[test]
fn skill_can_reach_gold() {
    assert_within(SKILLED.gold_percent, 10.0..=100.0);
}

#[test]
fn levels_1_to_3_kill_nobody_and_barely_hurt() {
    assert_eq!(EVASIVE.deaths_in_first_three_levels, 0);
    assert_within(EVASIVE.mean_damage[..3].iter().sum(), 0.0..=10.0);
}

#[test]
fn damage_rises_through_the_middle_levels_with_no_wall_at_level_5() {
    let damage = EVASIVE.mean_damage;
    assert!(damage.windows(4).all(|levels| levels[3] > levels[0]), "{damage:?}");
    assert!(damage[4] - damage[3] < 5.0, "level 5 costs less than half a hit more than level 4: {damage:?}");
}

#[test]
fn the_last_levels_are_the_hardest_and_can_be_won() {
    assert!(EVASIVE.mean_damage[7..].iter().sum::<f32>() > EVASIVE.mean_damage[..7].iter().sum());
    assert_within(EVASIVE.win_percent, 55.0..=85.0);
    assert_within(SKILLED.win_percent, 95.0..=100.0);
}

#[test]
fn there_is_time_for_the_clovers_and_for_every_spool_to_arrive() {
    assert_within(EVASIVE.median_win_seconds, 120.0..=200.0);
    assert!(EVASIVE.cap_percent.iter().all(|&share| share >= 90.0));
}

#[test]
fn bells_matter_without_taking_over() {
    assert_within(EVASIVE.bell_damage_percent, 5.0..=30.0);
}

#[test]
fn a_stick_and_a_keyboard_do_about_as_well() {
    assert_near(measure(Style::EvasiveOnKeys, 0..300).win_percent, EVASIVE.win_percent, 9.9);
}
