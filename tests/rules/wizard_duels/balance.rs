//! The targets of `docs/wizard-duels.md`, on fewer seeds than its report.

use pocket_arcade::wizard_duels::balance::*;
use pocket_arcade::wizard_duels::bots::{Bot, COMPETENT, EXPERT, LEARNER, Profile, RANDOM_CASTER, looping};
use pocket_arcade::wizard_duels::marks::Mark;
use pocket_arcade::wizard_duels::opponent::Opponent;
use pocket_arcade::wizard_duels::policies::{BAITER, all_policies};
use pocket_arcade::wizard_duels::rivals::{DUELLIST, LADDER, Rival};
use pocket_arcade::wizard_duels::rules::Side;
use pocket_arcade::wizard_duels::signatures::Signature;
use pocket_arcade::wizard_duels::tally::Tally;

use super::*;
use crate::assert_within;

fn wins_against(rung: usize, bot: Profile) -> f32 {
    measure(bot, LADDER[rung].style, LADDER[rung].terms(None), 0..600).win_percent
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
        (LADDER[4].style, LADDER[4].terms(None), 20.0),
        (LADDER[5].style, LADDER[5].terms(None), 20.0),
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

#[test]
fn a_newcomer_who_follows_the_prompts_beats_pim() {
    assert_within(newcomer_wins(&LADDER[0], 0..300), 80.0..=100.0);
}

#[test]
fn no_trick_beats_the_last_two_rivals() {
    assert!(all_policies().contains(&BAITER));
    for rung in [4, 5] {
        let (_, wins) = best_tricks(&LADDER[rung], &[(1, 200), (6, 10), (100, 1)])[0];
        assert_within(wins, 0.0..=wins_against(rung, EXPERT).min(35.0));
    }
}

#[test]
fn no_signature_outclasses_another() {
    for (place, first) in Signature::ALL.into_iter().enumerate() {
        for &second in &Signature::ALL[place + 1..] {
            assert_within(expert_wins([first, second], 0..700), 40.0..=60.0);
        }
    }
}

/// The Expert, who keeps to whatever the mark forbids.
fn try_for(mark: Mark, rival: &Rival, carried: Option<Signature>, seed: u32) -> bool {
    let (mut bot, mut opponent) = (Bot::new(EXPERT, seed), Opponent::new(rival.style, seed));
    let (mut duel, mut tallies) = (Duel::new(rival.terms(carried)), [Tally::default(); 2]);
    while duel.winner().is_none() {
        let mut intent = Intent { skip: true, ..bot.intent(&duel) };
        intent.cast = match (mark, intent.cast) {
            (Mark::NoLightning, Some(Spell::Lightning)) => Some(Spell::Ice),
            (Mark::NoHealing, Some(Spell::Heal)) => Some(Spell::Fire),
            (_, cast) => cast,
        };
        duel.step([intent, opponent.intent(&duel)]);
        Side::BOTH.into_iter().for_each(|side| tallies[side].watch(&duel, side));
    }
    duel.winner() == Some(Side::Player) && mark.is_earned(&tallies, duel.wins)
}

#[test]
fn the_expert_can_earn_every_mark_with_the_spells_won_by_then() {
    let mut unearned = Vec::new();
    for (rung, rival) in LADDER.iter().enumerate() {
        let carried = |seed: u32| Signature::ALL[..rung].get(seed as usize % (rung + 1)).copied();
        let is_out_of_reach = |mark: &Mark| !(0..500).any(|seed| try_for(*mark, rival, carried(seed), seed));
        unearned.extend(rival.marks.iter().copied().filter(is_out_of_reach).map(|mark| (rival.id, mark)));
    }
    assert_eq!(unearned, []);
}
