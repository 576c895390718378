use pocket_arcade::wizard_duels::lessons::{FREE_PRACTICE, Training};
use pocket_arcade::wizard_duels::progress::Record;
use pocket_arcade::wizard_duels::rules::{Phase, Side};
use pocket_arcade::wizard_duels::tally::Tally;
use pocket_arcade::wizard_duels::tuning::SPARRING_TERMS;
use pocket_arcade::wizard_duels::tuning::Spell::{Fire, Ice, Lightning};

use super::*;

#[test]
fn each_lesson_is_passed_by_doing_it_and_not_by_waiting() {
    let (mut duel, mut training) = (Duel::new(SPARRING_TERMS), Training::default());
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
        (good, "blocked: 5. Combos: 4"),
    ] {
        assert!(tally.tip(false).contains(words), "{}", tally.tip(false));
    }
}

#[test]
fn a_slowed_win_is_marked_and_never_beats_one_at_full_speed() {
    let (mut record, mut duel) = (Record::default(), classic());
    duel.wins = [2, 0];
    let mut add = |ticks, slowed| {
        duel.tick = ticks;
        (record.add(&duel, slowed), record.fastest().unwrap())
    };
    assert_eq!(add(600, true), (true, "0:10 (slowed)".to_owned()));
    assert_eq!(add(3600, false), (true, "1:00".to_owned()));
    assert_eq!(add(60, true), (false, "1:00".to_owned()));
}

#[test]
fn waiting_refills_nothing_in_the_lesson_on_meditation() {
    let (mut training, mut duel) = (Training::default(), classic());
    training.begin(1, &mut duel);
    assert_eq!(training.lesson().id, "meditate");
    let drained = me(&mut duel).mana;
    for _ in 0..600 {
        act(&mut duel, IDLE);
        assert!(!training.watch(&mut duel));
    }
    assert_eq!(me(&mut duel).mana, drained);
}
