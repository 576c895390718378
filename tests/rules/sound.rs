//! Sounds and music, rendered offline.

use std::collections::BTreeSet;

use glam::Vec2;
use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::music::Song;
use pocket_arcade::engine::synth::{MAX_PEAK, SAMPLE_RATE, Sound, Wave, layer, render};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};

use crate::assert_within;

const SONGS: [&Song; 4] = [
    &wizard_duels::sounds::SONG,
    &card_duel::sounds::SONG,
    &cloverloft::sounds::DAY_SONG,
    &cloverloft::sounds::NIGHT_SONG,
];

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn assert_sound_and_distinct(sounds: &[&Sound]) {
    let mut heard = Vec::new();
    for samples in sounds.iter().map(|sound| render(sound)) {
        assert_within(peak(&samples), 0.08..=MAX_PEAK + 1e-4);
        assert_within(samples.len() as f32 / SAMPLE_RATE as f32, 0.05..=2.1);
        assert!(
            samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
            "it starts or ends with a click"
        );
        assert!(!heard.contains(&samples), "two things sound alike");
        heard.push(samples);
    }
}

#[test]
fn everything_in_a_wizard_duel_has_its_own_clean_sound() {
    use wizard_duels::rules::{Event::*, Refusal, Side::*};
    use wizard_duels::tuning::Shot::*;
    let mut events = vec![
        Count(1),
        FightBegan,
        Healed(Player, 1),
        Shielded(Player),
        Refused(Player, Refusal::Blind),
        Eclipse,
    ];
    events.extend([Fire, Ice, Lightning, Steam, Explosion].map(|shot| Cast(Player, shot)));
    events.extend([Fire, Ice, Steam, Explosion].map(|shot| Hit(Player, shot)));
    events.extend([
        Blocked(Player, Fire),
        RoundEnded(None),
        RoundEnded(Some(Player)),
        RoundEnded(Some(Opponent)),
    ]);
    events.extend([MatchEnded(Player), MatchEnded(Opponent)]);
    assert_sound_and_distinct(
        &events.iter().map(|&event| wizard_duels::sounds::cue(event, false).unwrap().0).collect::<Vec<_>>(),
    );
    assert!(wizard_duels::sounds::cue(Shielded(Player), false).unwrap().1 < 0.0);
}

#[test]
fn everything_at_the_card_table_has_its_own_clean_sound() {
    use card_duel::sounds::*;
    assert_sound_and_distinct(&[DEAL, PICK, LAY, DICE, SUM, BEAM, WRECK, SALVAGE]);
}

#[test]
fn everything_in_the_island_has_its_own_clean_sound() {
    use cloverloft::rules::{Boon, Enemy, Event::*, Run};
    use cloverloft::sounds::{Cue, cue};
    let (run, at) = (Run::new(Default::default(), Default::default()), Vec2::X);
    let mut events = vec![
        Clover { at, points: 1, combo: 5 },
        LevelUp(2),
        Jumped,
        Landed,
        Dashed,
        Hit(Enemy::Spool),
        Hit(Enemy::Bell),
    ];
    events.extend(
        [Stomped, Bowled, SpoolSpawned, BellSpawned, BellWarned, BellDived, BoonAppeared]
            .map(|event| event(at)),
    );
    events.extend([TookBoon(Boon::Health), TookBoon(Boon::Haste), TookBoon(Boon::Shield), Won, Lost]);
    let sound = |event| match cue(event, &run) {
        Cue::Placed(sound, _) | Cue::Raised(sound, _) => sound,
    };
    assert_sound_and_distinct(&events.into_iter().map(sound).collect::<Vec<_>>());
    assert!(
        matches!(cue(BellWarned(at), &run), Cue::Placed(_, pan) if pan > 0.5),
        "a bell on the right is heard there"
    );
}

#[test]
fn music_is_audible_and_leaves_room_for_effects() {
    for (song, tension) in SONGS.into_iter().flat_map(|song| [(song, 0.0), (song, 1.0)]) {
        assert_within(peak(&mix(song, tension, 20.0)), 0.1..=0.5);
    }
}

fn notes(song: &Song, steps: std::ops::Range<u32>, tension: f32) -> Vec<(u32, i32)> {
    let mut notes = Vec::new();
    for step in steps.clone() {
        song.notes(step, tension, &mut |note| notes.push((step - steps.start, note.semitones)));
    }
    notes
}

#[test]
fn tension_quickens_and_thickens_the_music() {
    for song in SONGS {
        assert!(song.step_seconds(1.0) < song.step_seconds(0.0));
        assert!(notes(song, 0..128, 1.0).len() * 2 > notes(song, 0..128, 0.0).len() * 3);
    }
}

#[test]
fn ten_minutes_of_music_have_at_least_fifteen_different_sections() {
    for song in SONGS {
        let sections = (600.0 / song.step_seconds(0.5)) as u32 / 128;
        let different: BTreeSet<_> =
            (0..sections).map(|section| notes(song, section * 128..(section + 1) * 128, 0.5)).collect();
        assert_within(different.len(), 15..=sections as usize - 3);
    }
}

#[test]
fn a_sine_layer_is_a_true_sine_under_its_envelope() {
    let samples = render(&[layer(Wave::Sine, 500.0, 0.1, 0.5)]);
    // The first 128 samples are the attack.
    for (index, sample) in samples.iter().enumerate().skip(128) {
        let left = 1.0 - index as f32 / samples.len() as f32;
        let exact =
            0.5 * left * left * (std::f32::consts::TAU * 500.0 * index as f32 / SAMPLE_RATE as f32).sin();
        assert_within(sample - exact, -0.001..=0.001);
    }
}
