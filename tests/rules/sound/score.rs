//! The written tunes, read as a musician would read them.

use pocket_arcade::cloverloft::sounds::TUNES;
use pocket_arcade::cloverloft::voyage::islands::{ISLANDS, legs};
use pocket_arcade::engine::notation::{Chord, EIGHTHS_PER_BAR, bar_count, pitch, starting_at};
use pocket_arcade::engine::tune::{Line, Part, Strain, Tune};

fn tunes() -> impl Iterator<Item = (&'static str, &'static Tune)> {
    let endings = legs().filter_map(|leg| leg.level.ending).map(|ending| ("the ending", ending.tune));
    TUNES
        .iter()
        .copied()
        .chain(ISLANDS.iter().map(|island| (island.name.words(), island.tune)))
        .chain(endings)
}

fn strains() -> impl Iterator<Item = (String, &'static Tune, &'static Strain)> {
    tunes().flat_map(|(name, tune)| {
        tune.form
            .iter()
            .enumerate()
            .map(move |(verse, &strain)| (format!("{name}, verse {verse}"), tune, strain))
    })
}

/// The pitch that is sounding on this eighth, whenever it began.
fn sounding(line: &str, eighth: u32) -> Option<i32> {
    let (start, (mark, eighths)) =
        (0..=eighth).rev().find_map(|start| Some((start, starting_at(line, start)?)))?;
    pitch(mark).filter(|_| start + eighths > eighth)
}

fn assert_well_formed(line: &str, is_mark: impl Fn(&str) -> bool) {
    for bar in line.split('|') {
        assert_eq!(bar.split_whitespace().count() as u32, EIGHTHS_PER_BAR, "{bar}");
        assert!(bar.split_whitespace().all(|mark| matches!(mark, "-" | ".") || is_mark(mark)), "{bar}");
    }
}

#[test]
fn notation_reads_pitches_ties_and_chords_and_refuses_the_rest() {
    assert_eq!(["c4", "a4", "bb3", "b3", "f#5"].map(pitch), [60, 69, 58, 59, 78].map(Some));
    assert_eq!(["", "c", "h4", "4", "é4", "c4x"].map(pitch), [None; 6]);
    let line = "c4 . e4 - - - | - - g4 - . .";
    assert_eq!(
        [0, 1, 2, 3, 8, 12].map(|eighth| starting_at(line, eighth)),
        [Some(("c4", 1)), None, Some(("e4", 6)), None, Some(("g4", 2)), Some(("c4", 1))]
    );
    let (chord, left) = Chord::at("F | Gm C7/E", 10).unwrap();
    assert_eq!((chord.bass, left), (4, 2));
    assert_eq!(chord.tones_from(60).take(4).collect::<Vec<_>>(), [64, 67, 70, 76]);
    assert_eq!(["", "H", "Cmaj", "C/", "C/Em"].map(Chord::named), [None; 5]);
    assert_eq!([Chord::at("F | ", 6), Chord::at("F", 6)], [None; 2]);
}

#[test]
fn every_bar_adds_up_and_every_mark_means_something() {
    for (name, tune, strain) in strains() {
        let bars = bar_count(strain.chords);
        assert_eq!([bar_count(strain.melody), bar_count(strain.counter)], [bars; 2], "{name}");
        assert_eq!(bars % tune.bars_per_phrase, 0, "{name}");
        assert!((0..strain.eighths()).all(|eighth| Chord::at(strain.chords, eighth).is_some()), "{name}");
        assert_well_formed(strain.melody, |mark| pitch(mark).is_some());
        assert_well_formed(strain.counter, |mark| pitch(mark).is_some());
    }
    for Part(_, line, _) in tunes().flat_map(|(_, tune)| tune.voices).flat_map(|voice| voice.parts) {
        match line {
            Line::Figure(lowest, pattern) => {
                assert!(pitch(lowest).is_some(), "{lowest}");
                assert_well_formed(pattern, |mark| mark.chars().all(|symbol| "B123456789".contains(symbol)));
            }
            Line::Beat(pattern) => assert_well_formed(pattern, |mark| matches!(mark, "x" | "o")),
            _ => {}
        }
    }
}

#[test]
fn a_note_outside_the_chord_is_off_the_strong_beat_and_a_step_from_a_neighbour() {
    let mut faults = Vec::new();
    for (name, _, strain) in strains() {
        for (line, eighth) in [strain.melody, strain.counter]
            .into_iter()
            .flat_map(|line| (0..strain.eighths()).map(move |eighth| (line, eighth)))
        {
            let chord_at = |eighth| Chord::at(strain.chords, eighth).unwrap().0;
            let Some(note) = sounding(line, eighth).filter(|&note| !chord_at(eighth).contains(note)) else {
                continue;
            };
            let strong = eighth % EIGHTHS_PER_BAR == 0 || chord_at(eighth) != chord_at(eighth - 1);
            let next = (eighth..strain.eighths())
                .filter_map(|later| sounding(line, later))
                .find(|&next| next != note);
            let before = eighth.checked_sub(1).and_then(|earlier| sounding(line, earlier));
            let by_step = |other: Option<i32>| other.is_some_and(|other| (other - note).abs() <= 2);
            if strong || !(by_step(next) || by_step(before)) {
                faults.push(format!("{name}, bar {}", eighth / EIGHTHS_PER_BAR + 1));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_two_lines_move_from_chord_to_chord_in_fifths_or_octaves() {
    let mut faults = Vec::new();
    for (name, _, strain) in strains() {
        let chord_at = |eighth| Chord::at(strain.chords, eighth).unwrap().0;
        let lines = |eighth| {
            [sounding(strain.melody, eighth), sounding(strain.counter, eighth), Some(chord_at(eighth).bass)]
        };
        let changes: Vec<_> = (0..strain.eighths())
            .filter(|&eighth| eighth == 0 || chord_at(eighth) != chord_at(eighth - 1))
            .collect();
        for pair in changes.windows(2) {
            for (upper, lower) in [(0, 1), (0, 2), (1, 2)] {
                let (from, to) = (lines(pair[0]), lines(pair[1]));
                let (Some(a), Some(b), Some(c), Some(d)) = (from[upper], from[lower], to[upper], to[lower])
                else {
                    continue;
                };
                let interval = (a - b) % 12;
                if (a - c) % 12 != 0 && interval == (c - d) % 12 && matches!(interval, 0 | 7) {
                    faults.push(format!(
                        "{name}, bar {}, lines {upper} and {lower}",
                        pair[1] / EIGHTHS_PER_BAR + 1
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_counter_line_stays_under_the_melody() {
    for (name, _, strain) in strains() {
        for eighth in 0..strain.eighths() {
            let both = sounding(strain.counter, eighth).zip(sounding(strain.melody, eighth));
            assert!(both.is_none_or(|(counter, melody)| counter < melody), "{name}, eighth {eighth}");
        }
    }
}
