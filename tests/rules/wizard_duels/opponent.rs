use pocket_arcade::engine::rule_set::RuleSet;
use pocket_arcade::engine::statistics::percent;
use pocket_arcade::wizard_duels::opponent::{Opponent, Plan};
use pocket_arcade::wizard_duels::rivals::{DUELLIST, LADDER, Style};
use pocket_arcade::wizard_duels::rules::{Chain, Projectile, Side};
use pocket_arcade::wizard_duels::tuning::Shot;
use pocket_arcade::wizard_duels::tuning::Spell::{Fire, Heal, Ice, Lightning};

use super::*;
use crate::assert_near;

const SAMPLES: u32 = 10_000;

/// What the opponent decides, many times over, when its wizard is like this.
fn decisions(arrange: impl Fn(&mut Wizard)) -> Vec<(Plan, u32)> {
    let (mut duel, mut opponent) = (classic(), Opponent::new(DUELLIST, 1));
    arrange(rival(&mut duel));
    (0..SAMPLES).map(|_| opponent.decide(&duel.arena, &duel.arena.wizards[0])).collect()
}

#[track_caller]
fn assert_share(decisions: &[(Plan, u32)], plan: Plan, expected: f32) {
    assert_near(
        percent(decisions.iter().filter(|decision| decision.0 == plan).count(), decisions.len()),
        expected,
        1.5,
    );
}

fn waits(decisions: &[(Plan, u32)], plan: Plan) -> (u32, u32) {
    let waits = || decisions.iter().filter(|decision| decision.0 == plan).map(|decision| decision.1);
    (waits().min().unwrap(), waits().max().unwrap())
}

#[test]
fn it_opens_with_lightning_15_ice_30_and_fire_55_and_waits_22_to_50() {
    let full = decisions(|_| {});
    for (spell, share) in [(Lightning, 15.0), (Ice, 30.0), (Fire, 55.0)] {
        assert_share(&full, Plan::Cast(spell), share);
    }
    assert_eq!(waits(&full, Plan::Cast(Fire)), (22, 50));
    assert_share(&decisions(|wizard| wizard.mana = 60_000), Plan::Cast(Ice), 45.0);
}

#[test]
fn under_40_hp_it_heals_60_times_in_100() {
    assert_share(&decisions(|wizard| wizard.hp = 39), Plan::Cast(Heal), 60.0);
    assert!(decisions(|wizard| wizard.hp = 40).iter().all(|decision| decision.0 != Plan::Cast(Heal)));
}

#[test]
fn blind_it_waits_55_to_95_and_often_fumbles() {
    let blind = decisions(|wizard| wizard.blind_ticks = 50);
    assert_eq!(waits(&blind, Plan::Cast(Fire)), (55, 95));
    assert_share(&blind, Plan::Fumble, 40.0);
}

#[test]
fn under_20_mana_it_rests_for_35_to_55() {
    let drained = decisions(|wizard| wizard.mana = 19_999);
    assert_share(&drained, Plan::Rest, 100.0);
    assert_eq!(waits(&drained, Plan::Rest), (35, 55));
}

#[test]
fn it_follows_an_open_chain_at_the_stated_chances() {
    let after = |spell| decisions(|wizard| wizard.chain = Some(Chain { spell, ticks_left: 50 }));
    // Each share is the follow-up's chance, plus the opening roll's when no follow-up is taken.
    assert_share(&after(Fire), Plan::Cast(Ice), 60.0 + 0.4 * 0.5 * 30.0);
    assert_share(&after(Fire), Plan::Cast(Lightning), 0.4 * 50.0 + 0.4 * 0.5 * 15.0);
    assert_share(&after(Ice), Plan::Cast(Fire), 50.0 + 0.5 * 55.0);
    assert_share(&after(Lightning), Plan::Cast(Fire), 50.0 + 0.5 * 55.0);
}

/// Sends one shot at an opponent who casts nothing. Returns the shot as it was when the shield
/// went up, if the shield stopped it.
fn shoot(mut duel: Duel, opponent: &mut Opponent, shot: Shot) -> Option<(Projectile, u32)> {
    duel.arena.projectiles.push(Projectile::launch(Side::Player, shot, duel.arena.tick, 100));
    let mut raised = None;
    while let Some(&flying) = duel.arena.projectiles.first() {
        let shield = opponent.intent(&duel).shield;
        raised = raised.or(shield.then_some((flying, duel.arena.tick - flying.launched)));
        duel.step([IDLE, Intent { shield, ..IDLE }]);
    }
    raised.filter(|_| duel.events().contains(&Event::Blocked(Side::Opponent, shot)))
}

#[test]
fn with_a_shield_ready_it_blocks_at_the_stated_rates_from_140_away() {
    for (rules, round, plain, combo) in [
        (RuleSet::Standard, 1, 40.0, 55.0),
        (RuleSet::Standard, 2, 70.0, 85.0),
        (RuleSet::Classic, 1, 70.0, 85.0),
    ] {
        let mut duel = classic();
        (duel.terms, duel.round) = (terms(rules), round);
        for shot in [Shot::Fire, Shot::Ice, Shot::Lightning, Shot::Steam, Shot::Explosion] {
            let blocks: Vec<_> = (0..2000)
                .filter_map(|seed| shoot(duel.clone(), &mut Opponent::new(DUELLIST, seed), shot))
                .collect();
            assert_near(percent(blocks.len(), 2000), if shot.is_combo() { combo } else { plain }, 3.0);
            assert!(
                blocks.iter().all(
                    |(flying, _)| (1400 - shot.tenths_per_tick() + 1..=1400).contains(&flying.distance())
                )
            );
        }
    }
}

#[test]
fn no_rival_shields_sooner_than_15_ticks_after_a_cast() {
    for rival in LADDER {
        let blocks = (0..100)
            .filter_map(|seed| shoot(classic(), &mut Opponent::new(rival.style, seed), Shot::Lightning));
        assert!(blocks.map(|(_, ticks)| ticks).min().unwrap() >= 15, "{}", rival.name);
    }
}

#[test]
fn no_rival_acts_on_anything_the_player_did_in_the_last_15_ticks() {
    for (rival, seed) in LADDER.iter().flat_map(|rival| (0..60).map(move |seed| (rival, seed))) {
        let intents = [IDLE, SHIELD, cast(Lightning), cast(Spell::Signature)].map(|action| {
            let (mut duel, mut opponent) =
                (Duel::new(rival.terms(Some(rival.signature))), Opponent::new(rival.style, seed));
            duel.step([SKIP, IDLE]);
            // Half start out of mana, because a rest is broken by a shot that comes near.
            duel.arena.wizards[1].mana *= seed % 2;
            let mut step = |mine| {
                let theirs = opponent.intent(&duel);
                duel.step([mine, theirs]);
                theirs
            };
            (0..20 + seed).for_each(|_| _ = step(IDLE));
            [action].into_iter().chain([IDLE; 14]).map(step).collect::<Vec<_>>()
        });
        assert!(intents.iter().all(|other| *other == intents[0]), "{} on seed {seed}", rival.name);
    }
}

#[test]
fn a_reader_of_habits_learns_to_keep_its_shield_for_the_heavy_shot() {
    let explosions_blocked = |reads: bool| {
        let (reading, shield) = (LADDER[5].style.reading.filter(|_| reads), DUELLIST.shield);
        let style = Style { reading, shield, ..LADDER[5].style };
        let (mut duel, mut opponent, mut blocked) = (classic(), Opponent::new(style, 1), 0);
        for tick in 0..20 * 300 {
            let mine = [cast(Fire), cast(Lightning)].get(tick % 300).copied().unwrap_or(MEDITATE);
            let shield = opponent.intent(&duel).shield;
            duel.step([mine, Intent { shield, ..IDLE }]);
            rival(&mut duel).hp = 100;
            blocked += u32::from(duel.events().contains(&Event::Blocked(Side::Opponent, Shot::Explosion)));
        }
        blocked
    };
    assert!(explosions_blocked(true) >= 16 && explosions_blocked(false) <= 10);
}
