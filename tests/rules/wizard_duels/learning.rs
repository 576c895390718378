use pocket_arcade::wizard_duels::bots::Newcomer;
use pocket_arcade::wizard_duels::coach::{Coach, Prompt};
use pocket_arcade::wizard_duels::lessons::{FREE_PRACTICE, Training};
use pocket_arcade::wizard_duels::opponent::Opponent;
use pocket_arcade::wizard_duels::progress::Record;
use pocket_arcade::wizard_duels::rivals::LADDER;
use pocket_arcade::wizard_duels::rules::{Phase, Side};
use pocket_arcade::wizard_duels::signatures::Signature;
use pocket_arcade::wizard_duels::tally::Tally;
use pocket_arcade::wizard_duels::terms::{SPARRING_TERMS, Terms};
use pocket_arcade::wizard_duels::tuning::Shot;
use pocket_arcade::wizard_duels::tuning::Spell::{Fire, Ice, Lightning};

use super::*;

#[test]
fn each_lesson_is_passed_by_doing_it_and_not_by_waiting() {
    let (mut duel, mut training) = (Duel::new(SPARRING_TERMS), Training::new(None));
    let scripts: [fn(u32) -> Intent; 5] = [
        |_| cast(Fire),
        |_| MEDITATE,
        |_| SHIELD,
        |tick| cast([Fire, Ice][tick as usize % 2]),
        |tick| cast([Fire, Lightning][tick as usize % 2]),
    ];
    for (lesson, script) in scripts.into_iter().enumerate() {
        assert_eq!(training.place, lesson);
        let mut passes = |intent| {
            duel.step([intent, training.tutor_intent()]);
            training.watch(&mut duel)
        };
        assert!(!(0..2400).any(|_| passes(IDLE)), "{lesson:?}");
        assert!((0..900).any(|tick| passes(script(tick))), "{lesson:?}");
    }
    assert_eq!(
        (training.place, duel.phase, duel.arena.is_eclipsed()),
        (FREE_PRACTICE, Phase::Fighting, false)
    );
}

#[test]
fn a_tally_counts_damage_blocks_and_combos() {
    let (mut duel, mut tallies) = (classic(), [Tally::default(); 2]);
    for tick in 0..200 {
        let mine = [cast(Fire), cast(Lightning)].get(tick).copied().unwrap_or(IDLE);
        duel.step([mine, if tick == 50 { SHIELD } else { IDLE }]);
        Side::BOTH.into_iter().for_each(|side| tallies[side].watch(&duel, side));
    }
    assert_eq!(tallies.map(|tally| (tally.damage, tally.blocks, tally.combos)), [(45, 0, 1), (0, 1, 0)]);
}

#[test]
fn the_tip_names_what_the_player_left_undone() {
    let good = Tally {
        casts: 12,
        combos: 4,
        steams: 1,
        shields: 6,
        blocks: 5,
        heals: 1,
        hits_taken: 4,
        meditation_ticks: 300,
        ..Tally::default()
    };
    for (tally, words) in [
        (Tally::default(), "cast nothing"),
        (Tally { meditation_ticks: 0, ..good }, "never meditated"),
        (Tally { shields: 0, blocks: 0, ..good }, "took 4 hits"),
        (Tally { shields: 0, blocks: 0, hits_taken: 1, ..good }, "took 1 hit and"),
        (Tally { combos: 0, ..good }, "no combo"),
        (Tally { blocks: 2, ..good }, "6 shields stopped 2"),
        (Tally { refused_for_mana: 20, ..good }, "short of mana 20"),
        (Tally { steams: 0, shots_stopped: 6, ..good }, "6 of your 12"),
        (Tally { heals: 0, ..good }, "never healed"),
        (Tally { foreseen: 5, ..good }, "5 spells were foreseen"),
        (
            Tally { signatures_faced: 4, answers: 1, ..good },
            "Bubble came 4 times, and you answered 1. Pop it",
        ),
        (good, "blocked: 5. Combos: 4"),
    ] {
        assert!(
            tally.tip(false, Some(Signature::Bubble)).contains(words),
            "{}",
            tally.tip(false, Some(Signature::Bubble))
        );
    }
}

#[test]
fn a_slowed_win_is_marked_and_never_beats_one_at_full_speed() {
    let mut record = Record::default();
    let mut add = |ticks, slowed| (record.add_win(ticks, slowed), record.fastest().unwrap());
    assert_eq!(add(600, true), (true, "0:10 (slowed)".to_owned()));
    assert_eq!(add(3600, false), (true, "1:00".to_owned()));
    assert_eq!(add(60, true), (false, "1:00".to_owned()));
}

#[test]
fn waiting_refills_nothing_in_the_lesson_on_meditation() {
    let (mut training, mut duel) = (Training::new(None), classic());
    training.begin(1, &mut duel);
    assert_eq!(training.lesson().id, "meditate");
    let drained = me(&mut duel).mana;
    for _ in 0..600 {
        act(&mut duel, IDLE);
        assert!(!training.watch(&mut duel));
    }
    assert_eq!(me(&mut duel).mana, drained);
}

#[test]
fn a_last_blow_counts_only_the_health_that_was_left() {
    let (mut duel, mut tally) = (classic(), Tally::default());
    rival(&mut duel).hp = 4;
    for tick in 0..60 {
        act(&mut duel, if tick == 0 { cast(Lightning) } else { IDLE });
        tally.watch(&duel, Side::Player);
    }
    assert_eq!((tally.damage, duel.wins), (4, [1, 0]));
}

/// What the lesson on `signature` says to do.
fn answer(signature: Signature, duel: &Duel) -> Intent {
    let due = |shot| {
        duel.arena.incoming(Side::Player).any(|flying| flying.shot == shot && flying.ticks_to_impact() < 20)
    };
    match signature {
        Signature::Bubble => cast(Ice),
        Signature::Wall | Signature::Mirror => cast(Fire),
        Signature::Ember => Intent { shield: due(Shot::Ember), ..IDLE },
        Signature::Feint => Intent { shield: due(Shot::Fire), ..IDLE },
        Signature::Root => Intent { meditate: duel.arena.wizards[0].root_ticks == 0, ..IDLE },
    }
}

#[test]
fn each_signatures_lesson_is_passed_by_its_answer_and_then_by_casting_it() {
    for signature in Signature::ALL {
        let mut duel = Duel::new(Terms { signatures: [Some(signature); 2], ..SPARRING_TERMS });
        let mut training = Training::new(Some(signature));
        training.begin(0, &mut duel);
        let mut passes = |pupil: &dyn Fn(&Duel) -> Intent| {
            (0..1500).any(|_| {
                duel.step([pupil(&duel), training.tutor_intent()]);
                training.watch(&mut duel)
            })
        };
        assert!(!passes(&|_| IDLE) && passes(&|duel| answer(signature, duel)), "{signature:?}");
        assert!(!passes(&|_| IDLE) && passes(&|_| cast(Spell::Signature)), "{signature:?}");
        assert!(training.is_finished());
    }
}

#[test]
fn the_first_fight_shows_the_shield_meditation_and_a_combo() {
    let shows_all = |&seed: &u32| {
        let (mut duel, mut coach) = (Duel::new(LADDER[0].terms(None)), Coach::default());
        let (mut pupil, mut pim, mut shown) =
            (Newcomer::new(seed), Opponent::new(LADDER[0].style, seed), Vec::new());
        while duel.winner().is_none() {
            duel.step([pupil.intent(&duel), pim.intent(&duel)]);
            coach.watch(&duel);
            shown.extend(coach.prompt());
        }
        [Prompt::Shield, Prompt::Meditate, Prompt::Combo].iter().all(|prompt| shown.contains(prompt))
    };
    crate::assert_within((0..100).filter(shows_all).count(), 90..=100);
}

#[test]
fn an_ignored_prompt_slows_the_fight_only_for_a_while() {
    let (mut duel, mut coach) = (classic(), Coach::default());
    let mut pace = || {
        act(&mut duel, IDLE);
        coach.watch(&duel);
        (coach.prompt(), coach.pace())
    };
    assert_eq!(pace(), (Some(Prompt::Cast), 0.25));
    assert_eq!((0..100).map(|_| pace()).last(), Some((Some(Prompt::Cast), 1.0)));
}
