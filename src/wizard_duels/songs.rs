//! The music of each place.

use super::rivals::Guise;
use super::rules::{Duel, Phase};
use crate::engine::easing::progress;
use crate::engine::music::{DORIAN, HORN, MINOR, Song};
use crate::engine::synth::Wave::{Bell, Noise, Plucked, Reed, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN: [i32; 7] = [0, 2, 4, 6, 7, 9, 11];
const PHRYGIAN: [i32; 7] = [0, 1, 3, 5, 7, 8, 10];
const HARMONIC_MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 11];

const C: f32 = 261.63;
static WHISTLE: &Sound = &[
    layer(Sine, C * 2.0, 0.45, 0.36).swell(0.03).tremolo(6.0, 0.2),
    layer(Triangle, C * 2.0, 0.3, 0.1).swell(0.02),
    layer(Noise, 2600.0, 0.08, 0.06),
];
static ANVIL_REED: &Sound =
    &[layer(Reed, C, 0.34, 0.34), layer(Reed, C * 0.503, 0.3, 0.2), layer(Bell, C * 4.0, 0.12, 0.1)];
static ICICLE: &Sound = &[
    layer(Bell, C * 2.0, 1.3, 0.28),
    layer(Sine, C * 4.0, 0.8, 0.1),
    layer(Bell, C * 2.0, 0.9, 0.1).after(0.37),
];
static BASSOON: &Sound = &[
    layer(Reed, C / 2.0, 0.95, 0.36).swell(0.07).tremolo(4.5, 0.15),
    layer(Triangle, C, 0.8, 0.16).swell(0.1),
];
static BANJO: &Sound = &[layer(Plucked, C * 2.0, 0.3, 0.45).repeated(2, 0.11, 1.0), layer(Reed, C, 0.1, 0.1)];
static ORGAN: &Sound = &[
    layer(Reed, C, 0.8, 0.22).swell(0.03),
    layer(Sine, C * 2.0, 0.9, 0.18).swell(0.03),
    layer(Sine, C * 3.0, 0.7, 0.09).swell(0.05),
    layer(Sine, C / 2.0, 0.9, 0.14).swell(0.05),
];

static RUINS: Song = Song {
    seed: 11,
    beats_per_minute: 104.0,
    key: 2,
    scale: MINOR,
    progressions: &[[0, 5, 2, 6], [0, 3, 5, 4], [0, 6, 5, 6], [3, 0, 5, 6], [5, 6, 0, 0]],
    melody: HORN,
    melody_rhythms: &[0x9288, 0x8a28, 0x8298, 0xa8a0, 0x88a2, 0x9228],
    bass: 0x9248,
    kick: 0x8280,
};

static ORCHARD: Song = Song {
    seed: 21,
    beats_per_minute: 112.0,
    key: 0,
    scale: MAJOR,
    progressions: &[[0, 3, 0, 4], [0, 5, 3, 4], [3, 0, 1, 4], [5, 3, 0, 4], [0, 2, 3, 4]],
    melody: WHISTLE,
    melody_rhythms: &[0x9a88, 0x99a0, 0xa988, 0x8aa8, 0x9890],
    bass: 0x8808,
    kick: 0x8080,
};

static CALDERA: Song = Song {
    seed: 32,
    beats_per_minute: 132.0,
    key: 4,
    scale: PHRYGIAN,
    progressions: &[[0, 1, 0, 6], [0, 0, 5, 1], [0, 2, 1, 0], [3, 1, 0, 0], [5, 6, 1, 0]],
    melody: ANVIL_REED,
    melody_rhythms: &[0xb6a0, 0x92b4, 0xda28, 0xa6a8, 0x9692],
    bass: 0xb2b2,
    kick: 0x9292,
};

static LAKE: Song = Song {
    seed: 43,
    beats_per_minute: 80.0,
    key: -1,
    scale: MINOR,
    progressions: &[[0, 2, 5, 3], [0, 4, 5, 2], [5, 2, 3, 0], [3, 5, 0, 4], [0, 6, 3, 5]],
    melody: ICICLE,
    melody_rhythms: &[0x8880, 0xa080, 0x8228, 0x88a0, 0x8208],
    bass: 0x8000,
    kick: 0x8010,
};

static FEN: Song = Song {
    seed: 54,
    beats_per_minute: 88.0,
    key: 5,
    scale: DORIAN,
    progressions: &[[0, 0, 3, 0], [0, 6, 3, 0], [0, 2, 3, 3], [4, 3, 0, 0], [6, 3, 4, 0]],
    melody: BASSOON,
    melody_rhythms: &[0x8280, 0x9080, 0x8288, 0x8090, 0x8a80],
    bass: 0x8090,
    kick: 0x9090,
};

static FAIR: Song = Song {
    seed: 65,
    beats_per_minute: 124.0,
    key: -3,
    scale: HARMONIC_MINOR,
    progressions: &[[0, 4, 4, 0], [0, 3, 4, 0], [3, 0, 5, 4], [0, 5, 3, 4], [5, 4, 5, 4]],
    melody: BANJO,
    melody_rhythms: &[0xaa28, 0x2aa8, 0xa2a2, 0x8aaa, 0x2a88],
    bass: 0x8888,
    kick: 0x8882,
};

static OBSERVATORY: Song = Song {
    seed: 76,
    beats_per_minute: 96.0,
    key: 1,
    scale: HARMONIC_MINOR,
    progressions: &[[0, 5, 3, 4], [0, 3, 0, 5], [5, 3, 4, 4], [3, 5, 0, 4], [0, 4, 5, 3]],
    melody: ORGAN,
    melody_rhythms: &[0x8a88, 0x80aa, 0x9280, 0x88a8, 0xa888],
    bass: 0xaaaa,
    kick: 0x80c0,
};

pub static DAYBREAK: Song = Song {
    seed: 87,
    beats_per_minute: 92.0,
    key: 3,
    scale: LYDIAN,
    progressions: &[[0, 1, 0, 4], [0, 5, 1, 4], [2, 5, 1, 0], [0, 4, 5, 1]],
    melody: HORN,
    melody_rhythms: &[0x8988, 0x80a8, 0x8a80, 0x9880],
    bass: 0x8088,
    kick: 0x8080,
};

pub static ALL: [&Song; 8] = [&RUINS, &ORCHARD, &CALDERA, &LAKE, &FEN, &FAIR, &OBSERVATORY, &DAYBREAK];

pub fn of(guise: Guise) -> &'static Song {
    match guise {
        Guise::Sorcerer => &RUINS,
        Guise::Apprentice => &ORCHARD,
        Guise::Firebrand => &CALDERA,
        Guise::Widow => &LAKE,
        Guise::Hermit => &FEN,
        Guise::Trickster => &FAIR,
        Guise::Archmage => &OBSERVATORY,
    }
}

/// The music tightens as the weaker wizard weakens, and in the eclipse.
pub fn tension(duel: &Duel) -> f32 {
    let [player, opponent] = duel.arena.wizards.map(|wizard| wizard.hp);
    match duel.phase {
        Phase::Fighting if duel.arena.is_eclipsed() => 1.0,
        Phase::Fighting => 0.35 + 0.6 * progress(80.0, 20.0, player.min(opponent) as f32),
        Phase::Countdown { .. } => 0.2,
        Phase::RoundOver { .. } | Phase::MatchOver { .. } => 0.0,
    }
}
