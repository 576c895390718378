//! A composer. A song is a key, some chords and some rhythms, and its tunes are made from them as
//! it plays: a theme that comes back, and between its returns, sections that never repeat.

use super::random::Random;
use super::synth::Wave::{Bell, Noise, Reed, Sine, Triangle};
use super::synth::{Sound, layer};

/// The whole song's level, which keeps it under the effects.
pub const MUSIC_GAIN: f32 = 0.4;

/// How long a note takes to fade once it is let go.
pub const RELEASE_SECONDS: f32 = 0.09;

const STEPS_PER_BAR: u32 = 16;
const BARS_PER_SECTION: u32 = 8;
const THEME_EVERY_SECTIONS: u32 = 4;
/// The melody sits out one section in this many, so that the ear can rest.
const REST_EVERY_SECTIONS: u32 = 7;
/// Which motif each bar of a section plays: a call, an answer, the call again, and so on.
const FORM: [u32; BARS_PER_SECTION as usize] = [0, 1, 0, 2, 0, 1, 3, 2];

pub const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
pub const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

// Pitched instruments are written at middle C, and the bass two octaves below.
const C: f32 = 261.63;
pub static HORN: &Sound =
    &[layer(Reed, C, 0.7, 0.36).swell(0.04), layer(Triangle, C * 2.005, 0.6, 0.18).swell(0.02)];
pub static CHIME: &Sound = &[layer(Bell, C * 2.0, 1.2, 0.36), layer(Sine, C * 2.0, 0.9, 0.12).after(0.33)];
static PLUCK: &Sound = &[layer(Triangle, C, 0.28, 0.4), layer(Sine, C * 2.0, 0.12, 0.15)];
static PAD: &Sound =
    &[layer(Triangle, C * 0.998, 3.0, 0.3).swell(0.7), layer(Sine, C * 1.003, 3.0, 0.3).swell(0.9)];
static BASS: &Sound = &[layer(Triangle, C / 4.0, 0.6, 0.45), layer(Reed, C / 2.0, 0.35, 0.2)];
static KICK: &Sound = &[layer(Sine, 140.0, 0.18, 0.65).slide_to(42.0)];
static SNARE: &Sound = &[layer(Noise, 1900.0, 0.14, 0.4), layer(Triangle, 210.0, 0.08, 0.25).slide_to(150.0)];
static SHAKER: &Sound = &[layer(Noise, 6000.0, 0.05, 0.3).swell(0.01)];

/// What every song plays besides its melody, for rendering ahead of need.
pub static BAND: &[&Sound] = &[PLUCK, PAD, BASS, KICK, SNARE, SHAKER];

/// One bar. The highest bit is its first sixteenth.
pub type Rhythm = u16;

#[derive(Debug)]
pub struct Song {
    /// Chooses the theme, and everything after it.
    pub seed: u32,
    pub beats_per_minute: f32,
    /// The key, in semitones from C.
    pub key: i32,
    pub scale: [i32; 7],
    /// Four chords, each a degree of the scale counted from 0. The first is the theme's.
    pub progressions: &'static [[i32; 4]],
    pub melody: &'static Sound,
    pub melody_rhythms: &'static [Rhythm],
    pub bass: Rhythm,
    pub kick: Rhythm,
}

#[derive(Debug, Clone, Copy)]
pub struct Note {
    pub sound: &'static Sound,
    pub semitones: i32,
    pub gain: f32,
    pub pan: f32,
    /// When it is let go. Without this, it rings to the end of its sound.
    pub held_seconds: Option<f32>,
}

impl Song {
    /// Tension runs from 0 to 1. It quickens the pace and brings in the drums.
    pub fn step_seconds(&self, tension: f32) -> f32 {
        15.0 / (self.beats_per_minute * (1.0 + 0.14 * tension))
    }

    /// Gives `play` the notes that start on this sixteenth.
    pub fn notes(&self, step: u32, tension: f32, play: &mut dyn FnMut(Note)) {
        let (bar, beat) = (step / STEPS_PER_BAR, step % STEPS_PER_BAR);
        let (section, bar) = (bar / BARS_PER_SECTION, bar % BARS_PER_SECTION);
        let tune = if section % THEME_EVERY_SECTIONS == 0 { 0 } else { section };
        let mut random = Random::new(self.seed, tune * 8);
        let chords = if tune == 0 { self.progressions[0] } else { random.pick(self.progressions) };
        let chord = chords[bar as usize % 4];
        let figure = random.pick(&[[0, 2, 4, 2], [0, 4, 7, 4], [7, 4, 2, 4], [0, 2, 4, 7]]);

        let mut pitched = |sound, degree: i32, gain, pan| {
            let semitones = self.key + 12 * degree.div_euclid(7) + self.scale[degree.rem_euclid(7) as usize];
            play(Note { sound, semitones, gain, pan, held_seconds: None });
        };
        if beat == 0 {
            for (interval, pan) in [(0, -0.5), (2, 0.0), (4, 0.5)] {
                pitched(PAD, (chord + interval) % 7, 0.16, pan);
            }
        }
        if strikes(self.bass, beat) {
            pitched(BASS, chord + if beat >= 10 { 4 } else { 0 }, 0.55, 0.0);
        }
        let resting = section % REST_EVERY_SECTIONS == REST_EVERY_SECTIONS - 1;
        if (resting || tension > 0.45) && beat % 2 == 0 {
            pitched(PLUCK, chord + figure[beat as usize / 2 % 4], 0.24, -0.4);
        }
        if !resting && let Some(degree) = self.melody_note(tune, bar, beat) {
            // Chords high in the scale take their tune from the octave below, to keep it in one range.
            pitched(self.melody, degree + if chord > 3 { chord - 7 } else { chord }, 0.5, 0.2);
        }
        self.drums(bar, beat, tension, play);
    }

    /// The melody's degree above the chord, if a note starts here.
    fn melody_note(&self, tune: u32, bar: u32, beat: u32) -> Option<i32> {
        if bar == BARS_PER_SECTION - 1 {
            return [(0, 4), (4, 2), (8, 0)].iter().find(|(at, _)| *at == beat).map(|&(_, degree)| degree);
        }
        let mut random = Random::new(self.seed, tune * 8 + 1 + FORM[bar as usize]);
        let rhythm = random.pick(self.melody_rhythms);
        let mut degree = random.pick(&[0, 2, 4]);
        for earlier in (1..=beat).filter(|&earlier| strikes(rhythm, earlier)) {
            degree = (degree + random.pick(&[-2_i32, -1, -1, 1, 1, 2])).clamp(0, 5);
            // Strong beats land on a note of the chord.
            degree -= i32::from(earlier % 4 == 0) * (degree % 2);
        }
        strikes(rhythm, beat).then_some(degree)
    }

    fn drums(&self, bar: u32, beat: u32, tension: f32, play: &mut dyn FnMut(Note)) {
        let fill = bar == BARS_PER_SECTION - 1 && beat >= 12;
        let shaker_every = if tension > 0.75 { 1 } else { 2 };
        for (sound, struck, gain, pan) in [
            (KICK, tension > 0.1 && strikes(self.kick, beat), 0.55, 0.0),
            (SNARE, tension > 0.3 && (beat % 8 == 4 || fill), 0.2 + 0.2 * tension, -0.1),
            (SHAKER, beat.is_multiple_of(shaker_every), if beat % 4 == 2 { 0.3 } else { 0.12 }, 0.45),
        ] {
            if struck {
                play(Note { sound, semitones: 0, gain, pan, held_seconds: None });
            }
        }
    }
}

fn strikes(rhythm: Rhythm, beat: u32) -> bool {
    rhythm >> (STEPS_PER_BAR - 1 - beat) & 1 == 1
}
