//! The targets of `docs/wizard-duels.md`, on fewer seeds than its report.

use pocket_arcade::wizard_duels::balance::{all_loops, best_loop, measure};
use pocket_arcade::wizard_duels::bots::{COMPETENT, EXPERT, LEARNER, Profile, RANDOM_CASTER, looping};
use pocket_arcade::wizard_duels::rivals::{DUELLIST, LADDER};
use pocket_arcade::wizard_duels::tuning::EVEN_TERMS;

use super::*;
use crate::assert_within;

fn wins_against(rung: usize, bot: Profile) -> f32 {
    measure(bot, LADDER[rung].style, EVEN_TERMS, 0..600).win_percent
}

#[test]
fn the_bots_win_their_share_under_standard() {
    let play = |bot| measure(bot, DUELLIST, terms(RuleSet::Standard), 0..600);
    assert_within(play(looping(&[Spell::Fire])).win_percent, 0.0..=10.0);
    assert_within(play(LEARNER).win_percent, 10.0..=40.0);
    assert_within(play(LEARNER).first_round_percent, 50.1..=100.0);
    assert_within(play(COMPETENT).win_percent, 50.0..=80.0);
    assert_within(play(COMPETENT).median_seconds, 35.0..=70.0);
    assert_within(play(EXPERT).win_percent, 88.0..=100.0);
}

#[test]
fn the_bots_win_their_share_under_classic() {
    let wins = |bot| measure(bot, DUELLIST, terms(RuleSet::Classic), 0..600).win_percent;
    assert_within(wins(looping(&[Spell::Fire])), 0.0..=5.0);
    assert_within(wins(LEARNER), 0.0..=10.0);
    assert_within(wins(COMPETENT), 10.0..=40.0);
    assert_within(wins(EXPERT), 60.0..=90.0);
}

#[test]
fn no_loop_of_spells_wins_too_often() {
    assert_eq!(all_loops().len(), 3 + 9 + 27 + 81);
    for (style, terms, most) in [
        (DUELLIST, terms(RuleSet::Standard), 55.0),
        (DUELLIST, terms(RuleSet::Classic), 30.0),
        (LADDER[4].style, EVEN_TERMS, 20.0),
        (LADDER[5].style, EVEN_TERMS, 20.0),
    ] {
        // The luckiest of 120 loops on few seeds looks better than it is, so it is tried again on more.
        let (spells, _) = best_loop(style, terms, 0..80);
        assert_within(measure(looping(&spells), style, terms, 0..1000).win_percent, 0.0..=most);
    }
}

#[test]
fn the_ladder_climbs() {
    let competent: Vec<f32> = (0..LADDER.len()).map(|rung| wins_against(rung, COMPETENT)).collect();
    assert!(competent.is_sorted_by(|lower, higher| lower > higher), "{competent:?}");
    assert_within(wins_against(0, RANDOM_CASTER), 50.0..=100.0);
    assert_within(wins_against(5, EXPERT), 30.0..=60.0);
}
