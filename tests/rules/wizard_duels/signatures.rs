//! Each signature's effect and answer, and the last rivals' foresight.

use pocket_arcade::wizard_duels::rivals::LADDER;
use pocket_arcade::wizard_duels::rules::Refusal;
use pocket_arcade::wizard_duels::rules::Side::{Opponent, Player};
use pocket_arcade::wizard_duels::signatures::Signature::{self, *};
use pocket_arcade::wizard_duels::signatures::{BUBBLE_DAMAGE, EMBER_DAMAGE};
use pocket_arcade::wizard_duels::terms::Terms;
use pocket_arcade::wizard_duels::tuning::Shot;
use pocket_arcade::wizard_duels::tuning::Spell::{Fire, Ice, Lightning};

use super::*;

/// The opponent casts `signature` on the first tick, and the player does as `script` says for 300.
/// Returns both wizards' health, and whether the signature was answered.
fn against(signature: Signature, script: impl Fn(u32) -> Intent) -> ([u32; 2], bool) {
    let mut duel = Duel::new(Terms { signatures: [None, Some(signature)], ..classic().terms });
    let mut answered = false;
    for tick in 0..300 {
        duel.step([script(tick), if tick == 0 { cast(Spell::Signature) } else { IDLE }]);
        answered |= duel.events().contains(&Event::Answered(Player, signature));
    }
    (duel.arena.wizards.map(|wizard| wizard.hp), answered)
}

fn at(when: u32, intent: Intent) -> impl Fn(u32) -> Intent {
    move |tick| if tick == when { intent } else { IDLE }
}

#[test]
fn a_bubble_passes_a_shield_and_a_fire_and_is_popped_by_ice() {
    assert_eq!(against(Bubble, at(150, SHIELD)), ([100 - BUBBLE_DAMAGE, 100], false));
    assert_eq!(against(Bubble, at(50, cast(Fire))), ([100 - BUBBLE_DAMAGE, 82], false));
    for when in 0..160 {
        assert_eq!(against(Bubble, at(when, cast(Ice))), ([100, 85], true), "{when}");
    }
}

#[test]
fn an_ember_outlasts_a_shield_raised_as_it_lands() {
    assert_eq!(against(Ember, at(40, SHIELD)), ([100 - EMBER_DAMAGE, 100], false));
    assert_eq!(against(Ember, at(110, SHIELD)), ([100, 100], true));
}

#[test]
fn a_wall_takes_one_shot_of_any_size() {
    assert_eq!(against(Wall, at(5, cast(Lightning))), ([100, 100], false));
    assert_eq!(
        against(Wall, |tick| if [5, 60].contains(&tick) { cast(Fire) } else { IDLE }),
        ([100, 82], true)
    );
}

#[test]
fn a_root_bites_only_those_who_go_on_meditating() {
    assert_eq!(against(Root, |_| MEDITATE), ([58, 100], false));
    assert_eq!(against(Root, |tick| Intent { meditate: tick < 45, ..IDLE }), ([100, 100], true));
}

#[test]
fn a_feint_hurts_nobody_and_is_answered_by_keeping_the_shield() {
    assert_eq!(against(Feint, |_| IDLE), ([100, 100], true));
    assert_eq!(against(Feint, at(40, SHIELD)), ([100, 100], false));
}

#[test]
fn a_mirror_sends_a_shot_back_and_it_can_be_blocked() {
    assert_eq!(against(Mirror, at(1, cast(Lightning))), ([65, 100], false));
    assert_eq!(
        against(Mirror, |tick| if tick == 50 { SHIELD } else { at(1, cast(Lightning))(tick) }),
        ([100, 100], true)
    );
}

#[test]
fn a_signature_must_be_carried_and_recharged_and_the_blind_raise_no_mirror() {
    let refusal =
        |duel: &mut Duel, why| assert_eq!(act(duel, cast(Spell::Signature)), [Event::Refused(Player, why)]);
    refusal(&mut classic(), Refusal::NoSignature);
    let mut duel = Duel::new(Terms { signatures: [Some(Mirror), None], ..classic().terms });
    me(&mut duel).blind_ticks = 2;
    refusal(&mut duel, Refusal::Blind);
    assert_eq!(act(&mut duel, cast(Spell::Signature)), [Event::Conjured(Player, Mirror)]);
    wait(&mut duel, 200);
    refusal(&mut duel, Refusal::Recharging);
}

#[test]
fn only_the_last_two_rivals_brush_aside_a_third_fire_and_ice_still_lands() {
    for (rung, rival) in LADDER.iter().enumerate() {
        let mut duel = Duel::new(rival.terms(None));
        act(&mut duel, SKIP);
        let landings = [Fire, Fire, Fire, Ice].map(|spell| {
            act(&mut duel, cast(spell));
            wait(&mut duel, 120)[0]
        });
        assert_eq!(landings[2] == Event::Parried(Opponent, Shot::Fire), rung >= 4);
        assert_eq!(
            [landings[1], landings[3]],
            [Event::Hit(Opponent, Shot::Fire, 18), Event::Hit(Opponent, Shot::Ice, 15)]
        );
    }
}
