//! Sounds and music, rendered offline.

mod band;
mod score;

use std::collections::BTreeSet;

use glam::Vec2;
use pocket_arcade::engine::conductor::Music;
use pocket_arcade::engine::cue::Cue;
use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::music::Song;
use pocket_arcade::engine::synth::{MAX_PEAK, SAMPLE_RATE, Sound, Wave, layer, render};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};

use crate::{assert_near, assert_within};

fn songs() -> impl Iterator<Item = &'static Song> {
    wizard_duels::songs::ALL.into_iter().chain([&card_duel::sounds::SONG])
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn assert_sound_and_distinct(sounds: &[&Sound], longest_seconds: f32) {
    let mut heard = Vec::new();
    for samples in sounds.iter().map(|sound| render(sound)) {
        assert_within(peak(&samples), 0.08..=MAX_PEAK + 1e-4);
        assert_within(samples.len() as f32 / SAMPLE_RATE as f32, 0.05..=longest_seconds);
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
    events.extend([Fire, Ice, Steam, Explosion, Bubble, Ember].map(|shot| Hit(Player, shot, 1)));
    let signatures = wizard_duels::signatures::Signature::ALL;
    events.extend(signatures.map(|signature| Conjured(Player, signature)));
    events.extend([Answered(Player, signatures[0]), Popped(0), WallBroke(Player), Reflected(Player)]);
    events.extend([Drained(Player, 1), Parried(Opponent, Fire)]);
    events.extend([
        Blocked(Player, Fire),
        RoundEnded(None),
        RoundEnded(Some(Player)),
        RoundEnded(Some(Opponent)),
    ]);
    events.extend([MatchEnded(Player), MatchEnded(Opponent)]);
    let mut played: Vec<_> =
        events.iter().map(|&event| wizard_duels::sounds::cue(event, false).unwrap().0).collect();
    played.extend([
        wizard_duels::sounds::MEDITATION,
        wizard_duels::sounds::READ,
        wizard_duels::sounds::FANFARE,
    ]);
    assert_sound_and_distinct(&played, 2.1);
    for (song, step) in
        wizard_duels::songs::ALL.into_iter().flat_map(|song| (0..128).map(move |step| (song, step)))
    {
        song.notes(step, 1.0, &mut |note| played.push(note.sound));
    }
    let listed = wizard_duels::sounds::all();
    assert_eq!(played.iter().find(|sound| !listed.contains(sound)), None, "it would be rendered in a fight");
    assert!(wizard_duels::sounds::cue(Shielded(Player), false).unwrap().1 < 0.0);
}

#[test]
fn everything_at_the_card_table_has_its_own_clean_sound() {
    use card_duel::sounds::*;
    assert_sound_and_distinct(&[DEAL, PICK, LAY, DICE, SUM, BEAM, WRECK, SALVAGE], 2.1);
}

#[test]
fn everything_in_a_fleet_battle_has_its_own_clean_sound() {
    assert_sound_and_distinct(card_duel::fleet::sounds::ALL, 2.1);
}

/// The sound of every event, and those that the view plays.
fn cloverloft_effects() -> Vec<&'static Sound> {
    use cloverloft::rules::{Boon, Enemy, Event::*, Run};
    use cloverloft::sounds::{LAMP_LIT, RISING, STEP, cue};
    let (run, at) = (Run::new(Default::default(), Default::default()), Vec2::X);
    let mut events = vec![Clover { at, points: 1, combo: 5 }, LevelUp(2), Quickened, Won, Lost];
    events.extend([Jumped, Landed, Dashed, RanDown, Rewound, Refused]);
    events.extend([Enemy::Spool, Enemy::Bell].map(Hit));
    events.extend([Boon::Health, Boon::Haste, Boon::Shield].map(TookBoon));
    events.extend(
        [Stomped, Bowled, SpoolSpawned, BellSpawned, BellWarned, BellDived, BoonAppeared]
            .map(|event| event(at)),
    );
    let sound = |event| match cue(event, &run) {
        Cue::<()>::Play(sound) | Cue::PlayAt(sound, _) | Cue::PlayRaised(sound, _) => sound,
        other => panic!("{other:?} is not a sound"),
    };
    events.into_iter().map(sound).chain([STEP, LAMP_LIT, RISING]).collect()
}

#[test]
fn everything_in_cloverloft_has_its_own_clean_sound() {
    assert_sound_and_distinct(&cloverloft_effects(), 3.0);
    assert_sound_and_distinct(cloverloft::sounds::ALL, 3.0);
}

#[test]
fn cloverloft_lists_exactly_the_sounds_that_it_plays() {
    use cloverloft::sounds::{ALL, TUNES};
    let parts = TUNES.iter().flat_map(|(_, tune)| tune.voices).flat_map(|voice| voice.parts);
    let played: Vec<_> = parts.map(|part| part.0.sound).chain(cloverloft_effects()).collect();
    assert_eq!(played.iter().find(|sound| !ALL.contains(sound)), None, "played but not listed");
    assert_eq!(ALL.iter().find(|sound| !played.contains(sound)), None, "listed but never played");
}

#[test]
fn a_footfall_is_the_softest_sound_and_a_bell_is_heard_where_it_is() {
    use cloverloft::rules::{Event, Run};
    use cloverloft::sounds::{ALL, STEP, cue};
    let step = peak(&render(STEP));
    assert!(ALL.iter().all(|sound| peak(&render(sound)) >= step));
    let run = Run::new(Default::default(), Default::default());
    assert!(matches!(cue(Event::BellWarned(Vec2::X), &run), Cue::<()>::PlayAt(_, pan) if pan > 0.5));
}

#[test]
fn music_is_audible_and_leaves_room_for_effects() {
    for (song, tension) in songs().flat_map(|song| [(song, 0.0), (song, 1.0)]) {
        assert_within(peak(&mix(Music::Generated(song, tension), 20.0)), 0.1..=0.5);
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
    for song in songs() {
        assert!(song.step_seconds(1.0) < song.step_seconds(0.0));
        assert!(notes(song, 0..128, 1.0).len() * 2 > notes(song, 0..128, 0.0).len() * 3);
    }
}

#[test]
fn ten_minutes_of_music_have_at_least_fifteen_different_sections() {
    for song in songs() {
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

#[test]
fn a_layer_can_be_held_made_to_waver_and_repeated() {
    let tone = layer(Wave::Sine, 1000.0, 1.0, 0.5);
    let level =
        |samples: &[f32], seconds: f32| peak(&samples[(seconds * SAMPLE_RATE as f32) as usize..][..64]);
    assert_near(level(&render(&[tone.held()]), 0.75), 0.5, 0.01);
    let wavering = render(&[tone.held().tremolo(2.0, 0.6)]);
    assert_near(level(&wavering, 0.125), 0.5, 0.01);
    assert_near(level(&wavering, 0.375), 0.2, 0.01);
    let repeated = render(&[tone.repeated(3, 1.0, 2.0)]);
    assert_eq!(repeated.len(), 4 * SAMPLE_RATE as usize);
    assert_eq!(
        [0.5, 1.5, 2.5, 3.5].map(|seconds| level(&repeated, seconds) > 0.1),
        [true, true, false, true]
    );
}

#[test]
fn each_islands_effects_are_sound_and_distinct() {
    for island in cloverloft::voyage::islands::ISLANDS {
        assert_sound_and_distinct(&[cloverloft::voyage::sounds::ALL, island.sounds].concat(), 3.0);
    }
}
