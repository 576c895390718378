//! The written tunes as they are played: tuning, voices, levels and changes.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use pocket_arcade::cloverloft::rules::{Phase, Run, Setup, Start};
use pocket_arcade::cloverloft::sounds::{self, DAY, NIGHT, TUNES};
use pocket_arcade::engine::conductor::{Conductor, Music};
use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::music::Note;
use pocket_arcade::engine::synth::{SAMPLE_RATE, render};
use pocket_arcade::engine::tune::{Line, Mood, Part, Place, Scoring, Tune};

use super::peak;
use crate::{assert_near, assert_within};

/// A note's sound, pitch and side, which is enough to tell it from another.
type Heard = (usize, i32, i32);

fn heard(note: Note) -> Heard {
    (
        sounds::ALL.iter().position(|sound| *sound == note.sound).unwrap(),
        note.semitones,
        (note.pan * 100.0) as i32,
    )
}

fn calm(lamps: u32) -> Scoring {
    Scoring { lamps, mood: Mood::Calm }
}

/// The notes of each eighth, as written.
fn verse(tune: &Tune, verse: u32, scoring: Scoring) -> Vec<Vec<Heard>> {
    let eighth = |eighth| {
        let mut notes = Vec::new();
        tune.play(Place { verse, eighth }, scoring, 1.0, &mut |note| notes.push(heard(note)));
        notes
    };
    (0..tune.strain(verse).eighths()).map(eighth).collect()
}

/// The notes of each step, and the seconds that they all take.
fn conduct(conductor: &mut Conductor, music: Music, steps: usize) -> (Vec<Vec<Heard>>, f32) {
    let mut notes = vec![Vec::new(); steps];
    let seconds =
        notes.iter_mut().map(|notes| conductor.step(music, &mut |note| notes.push(heard(note)))).sum();
    (notes, seconds)
}

/// How strongly `samples` hold this frequency.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let wave = |(index, sample): (usize, &f32)| {
        *sample * glam::Vec2::from_angle(TAU * (hertz * index as f32 / SAMPLE_RATE as f32).fract())
    };
    samples.iter().enumerate().map(wave).sum::<glam::Vec2>().length()
}

#[test]
fn every_pitched_instrument_is_within_five_cents_of_its_pitch() {
    let mut measured = BTreeSet::new();
    for Part(instrument, line, _) in
        TUNES.iter().flat_map(|(_, tune)| tune.voices).flat_map(|voice| voice.parts)
    {
        if matches!(line, Line::Beat(_)) || !measured.insert(instrument.sound.as_ptr()) {
            continue;
        }
        let samples = render(instrument.sound);
        let hertz = |cents: i32| 440.0 * ((100 * (instrument.pitch - 69) + cents) as f32 / 1200.0).exp2();
        // A short window, because the strokes of a tremolo are not in phase with each other.
        let window = &samples[..(40.0 * SAMPLE_RATE as f32 / hertz(0)) as usize];
        let strongest = (-1300..=1300).max_by_key(|&cents| (1e4 * strength(window, hertz(cents))) as u32);
        assert_within(strongest.unwrap(), -5..=5);
    }
    assert!(measured.len() >= 3);
}

#[test]
fn each_lamp_adds_a_voice_that_can_be_heard() {
    for &(name, tune) in TUNES {
        // A win is played at one tempo whatever the lamps, so two mixes differ only by the new voice.
        let mixes: Vec<_> = (0..=10)
            .map(|lamps| mix(Music::Written(tune, Scoring { lamps, mood: Mood::Won }), 13.0))
            .collect();
        for lamps in 1..=10 {
            let (before, after) = (&mixes[lamps - 1], &mixes[lamps]);
            let added: Vec<_> = after.iter().zip(before).map(|(after, before)| after - before).collect();
            let decibels = 20.0 * (peak(&added) / peak(before)).log10();
            assert!(decibels > -20.0, "{name}, lamp {lamps}: {decibels} dB");
        }
    }
}

#[test]
fn a_tune_is_audible_and_leaves_room_for_effects_in_every_verse() {
    for &(_, tune) in TUNES {
        for (lamps, mood, seconds) in
            [(0, Mood::Lost, 20.0), (0, Mood::Calm, 20.0), (10, Mood::Danger, 500.0)]
        {
            let peak = peak(&mix(Music::Written(tune, Scoring { lamps, mood }), seconds));
            assert_within(peak, 0.1..=0.5);
        }
    }
}

#[test]
fn the_whole_band_plays_under_thirty_notes_a_second() {
    for &(_, tune) in TUNES {
        for (scoring, most) in
            [(calm(0), 7.0), (calm(9), 22.0), (Scoring { lamps: 10, mood: Mood::Danger }, 30.0)]
        {
            let (notes, seconds) = conduct(&mut Conductor::default(), Music::Written(tune, scoring), 3000);
            assert_within(notes.concat().len() as f32 / seconds, 2.0..=most);
        }
    }
}

#[test]
fn even_with_no_lamp_a_tune_has_a_dozen_different_verses() {
    for &(name, tune) in TUNES {
        let different: BTreeSet<_> = (0..30).map(|index| verse(tune, index, calm(0))).collect();
        assert!(different.len() >= 12, "{name}: {}", different.len());
    }
}

#[test]
fn danger_quickens_and_thickens_a_tune_and_a_defeat_slows_and_thins_it() {
    for &(_, tune) in TUNES {
        let [lost, calm, danger] = [Mood::Lost, Mood::Calm, Mood::Danger].map(|mood| {
            let (notes, seconds) =
                conduct(&mut Conductor::default(), Music::Written(tune, Scoring { lamps: 4, mood }), 96);
            (notes.concat().len(), seconds)
        });
        assert!(lost.0 < calm.0 && calm.0 < danger.0);
        assert!(lost.1 > calm.1 && calm.1 > danger.1);
    }
}

#[test]
fn night_waits_for_the_end_of_the_phrase_and_day_comes_back_at_its_next_verse() {
    let [day, night] = [&DAY, &NIGHT].map(|tune| Music::Written(tune, calm(2)));
    let conductor = &mut Conductor::default();
    conduct(conductor, day, 10);
    assert_eq!(conduct(conductor, night, 38).0, verse(&DAY, 0, calm(2))[10..48]);
    assert_eq!(conduct(conductor, night, 24).0, verse(&NIGHT, 0, calm(2))[..24]);
    assert_eq!(conduct(conductor, day, 96).0, verse(&DAY, 1, calm(2)));
}

#[test]
fn the_band_rests_for_an_ending_unless_a_new_run_begins() {
    let won = Scoring { lamps: 10, mood: Mood::Won };
    let conductor = &mut Conductor::default();
    conduct(conductor, Music::Written(&NIGHT, calm(9)), 5);
    let (notes, seconds) = conduct(conductor, Music::Written(&DAY, won), 12);
    assert!(notes.concat().is_empty());
    assert_near(seconds, 3.0, 1e-3);
    assert_eq!(conduct(conductor, Music::Written(&DAY, won), 6).0, verse(&DAY, 0, won)[..6]);

    conduct(conductor, Music::Written(&DAY, Scoring { lamps: 0, mood: Mood::Lost }), 1);
    assert_eq!(conduct(conductor, Music::Written(&DAY, calm(0)), 6).0, verse(&DAY, 1, calm(0))[..6]);
}

#[test]
fn the_music_follows_the_level_the_health_and_the_night() {
    let plays = |music, wanted: &Tune, lamps, mood| matches!(music, Music::Written(tune, scoring) if std::ptr::eq(tune, wanted) && scoring == Scoring { lamps, mood });
    assert!(plays(sounds::title_music(), &DAY, 3, Mood::Calm));
    for level in 1..=10 {
        let mut run = Run::new(Setup::default(), Start::at_level(level));
        assert!(plays(sounds::music(&run), &DAY, level - 1, Mood::Calm));
        (run.tick, run.player.hp) = (80 * 60, 30);
        assert!(plays(sounds::music(&run), &NIGHT, level - 1, Mood::Danger));
        run.phase = Phase::Lost;
        assert!(plays(sounds::music(&run), &NIGHT, level - 1, Mood::Lost));
        (run.phase, run.clovers_collected) = (Phase::Won, 30);
        assert!(plays(sounds::music(&run), &DAY, 10, Mood::Won));
    }
}
