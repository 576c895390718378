use pocket_arcade::engine::rule_set::RuleSet;
use pocket_arcade::wizard_duels::rules::Side::{Opponent, Player};
use pocket_arcade::wizard_duels::rules::{Duel, Event, Intent, Phase, Refusal};
use pocket_arcade::wizard_duels::signatures::Signature;
use pocket_arcade::wizard_duels::terms::{Terms, terms};
use pocket_arcade::wizard_duels::tuning::Shot;
use pocket_arcade::wizard_duels::tuning::Spell::{Fire, Heal, Ice, Lightning};
use proptest::prelude::*;

use super::*;
use crate::cases;

fn standard() -> Duel {
    let mut duel = Duel::new(terms(RuleSet::Standard));
    act(&mut duel, SKIP);
    duel
}

fn knock_out(duel: &mut Duel, sides: &[usize]) {
    sides.iter().for_each(|&side| duel.arena.wizards[side].hp = 0);
    wait(duel, 1);
    act(duel, SKIP);
}

#[test]
fn each_attack_has_its_cost_speed_damage_and_recovery() {
    for (spell, mana, tenths, damage, recovery) in
        [(Fire, 15, 60, 18, 45), (Ice, 20, 35, 15, 40), (Lightning, 40, 120, 35, 87)]
    {
        let mut duel = classic();
        act(&mut duel, cast(spell));
        assert_eq!(
            (me(&mut duel).mana, me(&mut duel).recovery_ticks()),
            ((100 - mana) * 1000 + 150, recovery)
        );
        assert_eq!(duel.arena.projectiles[0].x, 1100, "it starts 30 in front of x = 80");
        let flight = (5200_u32 - 250 - 1100).div_ceil(tenths);
        wait(&mut duel, flight - 1);
        assert_eq!(
            (duel.arena.projectiles[0].x, rival(&mut duel).hp),
            (1100 + (tenths * (flight - 1)) as i32, 100)
        );
        wait(&mut duel, 1);
        assert_eq!(rival(&mut duel).hp, 100 - damage, "it hits within 25 of x = 520");
    }
}

#[test]
fn heal_costs_30_and_restores_25_up_to_100() {
    for (before, after) in [(40, 65), (90, 100)] {
        let mut duel = classic();
        me(&mut duel).hp = before;
        assert_eq!(act(&mut duel, cast(Heal)), [Event::Healed(Player, after - before)]);
        assert_eq!((me(&mut duel).hp, me(&mut duel).mana), (after, 70_150));
    }
}

#[test]
fn mana_returns_at_015_or_at_08_in_meditation_and_at_half_when_slowed() {
    for (intent, slow_ticks, gain) in [(IDLE, 0, 150), (MEDITATE, 0, 800), (IDLE, 9, 75), (MEDITATE, 9, 400)]
    {
        let mut duel = classic();
        (me(&mut duel).mana, me(&mut duel).slow_ticks) = (0, slow_ticks);
        act(&mut duel, intent);
        assert_eq!(me(&mut duel).mana, gain);
    }
}

#[test]
fn meditation_gives_nothing_extra_in_recovery_or_behind_a_shield() {
    for first in [cast(Fire), SHIELD] {
        let mut duel = classic();
        act(&mut duel, first);
        let before = me(&mut duel).mana;
        act(&mut duel, MEDITATE);
        assert_eq!((me(&mut duel).mana - before, me(&mut duel).meditating), (150, false));
    }
}

#[test]
fn a_shield_costs_5_lasts_40_and_can_be_raised_again_after_90() {
    let mut duel = classic();
    act(&mut duel, SHIELD);
    assert_eq!(me(&mut duel).mana, 95_150);
    wait(&mut duel, 38);
    assert_eq!(act(&mut duel, cast(Fire)), [Event::Refused(Player, Refusal::BehindShield)]);
    assert_eq!(act(&mut duel, cast(Fire)), [Event::Cast(Player, Shot::Fire)]);
    wait(&mut duel, 48);
    assert_eq!(act(&mut duel, SHIELD), [Event::Refused(Player, Refusal::ShieldCooling)]);
    assert_eq!(act(&mut duel, SHIELD), [Event::Shielded(Player)]);
}

#[test]
fn a_shield_stops_damage_and_effects() {
    let mut duel = classic();
    act(&mut duel, cast(Ice));
    wait(&mut duel, 100);
    duel.step([IDLE, SHIELD]);
    assert_eq!(wait(&mut duel, 20), [Event::Blocked(Opponent, Shot::Ice)]);
    assert_eq!((rival(&mut duel).hp, rival(&mut duel).slow_ticks), (100, 0));
}

#[test]
fn ice_slows_for_120_ticks_and_halves_the_speed_of_recovery() {
    let mut duel = classic();
    rival(&mut duel).slow_ticks = 115;
    act(&mut duel, cast(Ice));
    wait(&mut duel, 110);
    assert_eq!(rival(&mut duel).slow_ticks, 120, "a new hit resets it");
    duel.step([IDLE, cast(Ice)]);
    wait(&mut duel, 40);
    assert_eq!(rival(&mut duel).recovery_ticks(), 20);
}

#[test]
fn combos_work_in_either_order_within_90_ticks() {
    for (pair, combo, tenths, damage) in
        [([Fire, Ice], Shot::Steam, 50, 10), ([Fire, Lightning], Shot::Explosion, 70, 45)]
    {
        for ([first, second], gap) in [(pair, 90), ([pair[1], pair[0]], 90), (pair, 91)] {
            let mut duel = classic();
            act(&mut duel, cast(first));
            wait(&mut duel, gap - 1);
            let before = me(&mut duel).mana;
            let expected = if gap <= 90 { combo } else { second.shot(None).unwrap() };
            assert_eq!(act(&mut duel, cast(second)), [Event::Cast(Player, expected)]);
            assert_eq!(me(&mut duel).mana, before + 150 - second.cost());
            assert_eq!(me(&mut duel).chain.is_none(), gap <= 90, "a combo ends the chain");
        }
        assert_eq!((combo.tenths_per_tick(), combo.damage()), (tenths, damage));
    }
}

#[test]
fn heal_ends_a_chain() {
    let mut duel = classic();
    act(&mut duel, cast(Fire));
    wait(&mut duel, 44);
    act(&mut duel, cast(Heal));
    assert_eq!(me(&mut duel).chain, None);
}

#[test]
fn steam_blinds_for_120_ticks_forbids_a_shield_and_is_never_prolonged() {
    for (already_blind, expected) in [(0, 120), (130, 7)] {
        let mut duel = classic();
        rival(&mut duel).blind_ticks = already_blind;
        act(&mut duel, cast(Fire));
        act(&mut duel, cast(Ice));
        assert_eq!(wait(&mut duel, 121).last(), Some(&Event::Hit(Opponent, Shot::Steam, 10)));
        assert_eq!(rival(&mut duel).blind_ticks, expected);
        duel.step([IDLE, SHIELD]);
        assert_eq!(duel.events(), [Event::Refused(Opponent, Refusal::Blind)]);
    }
}

#[test]
fn a_spell_pressed_in_the_last_15_ticks_of_recovery_waits_for_it() {
    let mut duel = classic();
    act(&mut duel, cast(Fire));
    wait(&mut duel, 28);
    assert_eq!(act(&mut duel, cast(Fire)), [Event::Refused(Player, Refusal::Recovering)]);
    assert_eq!((act(&mut duel, cast(Fire)), wait(&mut duel, 14)), (vec![], vec![]));
    assert_eq!(wait(&mut duel, 1), [Event::Cast(Player, Shot::Fire)]);
}

#[test]
fn the_second_half_of_a_combo_can_be_pressed_at_once() {
    let mut duel = classic();
    act(&mut duel, cast(Lightning));
    assert_eq!(act(&mut duel, cast(Fire)), []);
    assert!(wait(&mut duel, 86).contains(&Event::Cast(Player, Shot::Explosion)));
}

#[test]
fn a_refused_cast_costs_nothing() {
    let mut duel = classic();
    me(&mut duel).mana = 39_999;
    assert_eq!(act(&mut duel, cast(Lightning)), [Event::Refused(Player, Refusal::NotEnoughMana)]);
    assert_eq!((me(&mut duel).mana, me(&mut duel).recovery_ticks()), (40_149, 0));
}

#[test]
fn the_eclipse_ends_healing_30_seconds_into_a_round() {
    let mut duel = classic();
    assert_eq!(wait(&mut duel, 1798), []);
    assert_eq!(act(&mut duel.clone(), cast(Heal)), [Event::Healed(Player, 0)]);
    wait(&mut duel, 1);
    assert_eq!(act(&mut duel, cast(Heal)), [Event::Eclipse, Event::Refused(Player, Refusal::Eclipse)]);
}

#[test]
fn two_rounds_of_three_win_and_each_starts_afresh() {
    let mut duel = classic();
    act(&mut duel, cast(Lightning));
    knock_out(&mut duel, &[1]);
    assert_eq!((duel.round, duel.wins, &duel.arena), (2, [1, 0], &classic().arena));
    knock_out(&mut duel, &[0]);
    knock_out(&mut duel, &[0, 1]);
    assert_eq!(
        (duel.round, duel.wins, duel.phase),
        (3, [1, 1], Phase::Fighting),
        "a double knockout is replayed"
    );
    knock_out(&mut duel, &[1]);
    assert_eq!(duel.phase, Phase::MatchOver { winner: Player });
}

#[test]
fn standard_counts_down_for_five_seconds_and_classic_not_at_all() {
    let mut duel = Duel::new(terms(RuleSet::Standard));
    assert_eq!(wait(&mut duel, 299), [5, 4, 3, 2, 1].map(Event::Count));
    assert_eq!((wait(&mut duel, 1), duel.tick), (vec![Event::FightBegan], 0));
    assert_eq!(classic().phase, Phase::Fighting);
    assert_eq!([RuleSet::Standard, RuleSet::Classic].map(|rules| terms(rules).has_tutorial), [true, false]);
}

#[test]
fn standard_takes_a_fifth_off_the_players_spells_in_round_1_only() {
    let mut duel = standard();
    let costs = |wizard: &mut Wizard| [Fire, Ice, Lightning, Heal].map(|spell| wizard.cost(spell) / 1000);
    assert_eq!((costs(me(&mut duel)), costs(rival(&mut duel))), ([12, 16, 32, 24], [15, 20, 40, 30]));
    act(&mut duel, SHIELD);
    assert_eq!(me(&mut duel).mana, 95_150);
    knock_out(&mut duel, &[1]);
    assert_eq!(costs(me(&mut duel)), [15, 20, 40, 30]);
}

#[test]
fn the_opponents_idle_mana_is_010_in_standard_and_015_in_classic() {
    for (mut duel, gain) in [(standard(), 100), (classic(), 150)] {
        rival(&mut duel).mana = 0;
        wait(&mut duel, 1);
        assert_eq!(rival(&mut duel).mana, gain);
    }
}

fn any_signature() -> impl Strategy<Value = Option<Signature>> {
    prop::option::of(prop::sample::select(Signature::ALL.to_vec()))
}

fn any_intent() -> impl Strategy<Value = Intent> {
    let spell =
        prop::option::weighted(0.3, prop::sample::select(vec![Fire, Ice, Lightning, Heal, Spell::Signature]));
    (spell, prop::bool::weighted(0.1), any::<bool>()).prop_map(|(cast, shield, meditate)| Intent {
        cast,
        shield,
        meditate,
        skip: false,
    })
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn bounds_hold_and_no_tick_allocates_under_any_input(
        script in prop::collection::vec(([any_intent(), any_intent()], 1..30_u32), 300),
        is_standard: bool,
        signatures in [any_signature(), any_signature()],
        foresight in prop::option::of(4..=6_usize),
    ) {
        let mut duel = if is_standard { standard() } else { Duel::new(Terms { signatures, foresight, ..classic().terms }) };
        for intents in script.into_iter().flat_map(|(intents, ticks)| (0..ticks).map(move |_| intents)) {
            let fighting = duel.phase == Phase::Fighting;
            let allocations = allocation_counter::measure(|| duel.step(intents)).count_total;
            prop_assert!(allocations == 0 || !fighting);
            prop_assert!(duel.arena.wizards.iter().all(|wizard| wizard.hp <= 100 && wizard.mana <= 100_000));
            prop_assert!(duel.arena.projectiles.iter().all(|shot| (800..=5200).contains(&shot.x)));
            prop_assert!(duel.round <= 3 && duel.wins[0] + duel.wins[1] <= 3);
        }
    }
}

#[test]
fn a_refused_press_leaves_a_waiting_combo_alone() {
    let mut duel = classic();
    act(&mut duel, cast(Fire));
    act(&mut duel, cast(Lightning));
    assert!(matches!(act(&mut duel, cast(Heal))[..], [Event::Refused(..)]));
    assert!(wait(&mut duel, 60).contains(&Event::Cast(Player, Shot::Explosion)));
}
