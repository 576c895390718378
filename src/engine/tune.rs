//! Written music: strains in [`notation`], and the voices that play them.

use super::music::Note;
use super::notation::{self, Chord, EIGHTHS_PER_BAR};
use super::synth::Sound;

#[derive(Debug)]
pub struct Tune {
    pub meter: Meter,
    pub eighths_per_minute: f32,
    /// Another tune may take over after this many bars.
    pub bars_per_phrase: u32,
    /// One strain for each verse, round and round.
    pub form: &'static [&'static Strain],
    pub voices: &'static [Voice],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Meter {
    ThreeFour,
    SixEight,
}

impl Meter {
    pub fn eighths_per_beat(self) -> u32 {
        match self {
            Self::ThreeFour => 2,
            Self::SixEight => 3,
        }
    }

    /// How long and how loud an eighth is played. A waltz comes early to its second beat, and 6/8
    /// leans on the first of each three.
    fn lilt(self, eighth: u32) -> (f32, f32) {
        let bar = match self {
            Self::ThreeFour => {
                [(0.98, 1.0), (0.94, 0.76), (1.04, 0.88), (1.02, 0.76), (1.03, 0.84), (0.99, 0.78)]
            }
            Self::SixEight => {
                [(1.06, 1.0), (0.96, 0.74), (0.98, 0.8), (1.05, 0.9), (0.96, 0.74), (0.99, 0.8)]
            }
        };
        bar[(eighth % EIGHTHS_PER_BAR) as usize]
    }
}

/// Three lines of the same number of bars.
#[derive(Debug)]
pub struct Strain {
    pub chords: &'static str,
    pub melody: &'static str,
    pub counter: &'static str,
}

impl Strain {
    pub fn eighths(&self) -> u32 {
        notation::bar_count(self.chords) * EIGHTHS_PER_BAR
    }
}

#[derive(Debug)]
pub struct Voice {
    pub entry: Entry,
    pub pan: f32,
    /// One for each verse, round and round. If their number shares no factor with the form's, a
    /// strain comes back in another dress.
    pub parts: &'static [Part],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Entry {
    /// Once this many lamps are lit.
    Lamps(u32),
    InDanger,
}

/// Who plays what, and at what gain.
#[derive(Debug)]
pub struct Part(pub &'static Instrument, pub Line, pub f32);

#[derive(Debug)]
pub struct Instrument {
    pub sound: &'static Sound,
    /// The pitch that its sound is written at, as a MIDI number.
    pub pitch: i32,
    /// Whether a note stops at the end of its written length, or else rings on.
    pub damped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Line {
    Melody,
    /// The melody, an octave down.
    LowMelody,
    Counter,
    /// On each beat where the melody is in the chord, the chord's next note that is a third or more below.
    Harmony,
    /// A lowest pitch, and a pattern that follows the chords from there up. `B` is the bass, and
    /// digits count the chord's tones, so that `123` is all of it: `B . 12 . 23 .`
    Figure(&'static str, &'static str),
    /// A pattern without pitch, of `x` and the lower `o`.
    Beat(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Mood {
    #[default]
    Calm,
    Danger,
    Won,
    Lost,
}

/// How a tune is to be played just now.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Scoring {
    pub lamps: u32,
    pub mood: Mood,
}

impl Scoring {
    /// The tempo, over the written one.
    pub fn pace(self) -> f32 {
        match self.mood {
            Mood::Calm => 1.0 + 0.008 * self.lamps as f32,
            Mood::Danger => 1.18,
            Mood::Won => 1.0,
            Mood::Lost => 0.72,
        }
    }

    fn includes(self, voice: &Voice) -> bool {
        match voice.entry {
            Entry::Lamps(lamps) => lamps == 0 || (lamps <= self.lamps && self.mood != Mood::Lost),
            Entry::InDanger => self.mood == Mood::Danger,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub verse: u32,
    /// Counted from the start of the verse.
    pub eighth: u32,
}

impl Tune {
    pub fn strain(&self, verse: u32) -> &'static Strain {
        self.form[verse as usize % self.form.len()]
    }

    pub fn after(&self, Place { verse, eighth }: Place) -> Place {
        if eighth + 1 < self.strain(verse).eighths() {
            Place { verse, eighth: eighth + 1 }
        } else {
            Place { verse: verse + 1, eighth: 0 }
        }
    }

    pub fn starts_phrase(&self, place: Place) -> bool {
        place.eighth.is_multiple_of(self.bars_per_phrase * EIGHTHS_PER_BAR)
    }

    /// Gives `play` the notes that start here, and returns the seconds until the next eighth.
    pub fn play(&self, place: Place, scoring: Scoring, pace: f32, play: &mut dyn FnMut(Note)) -> f32 {
        let eighth_seconds = 60.0 / (self.eighths_per_minute * pace);
        let (stretch, accent) = self.meter.lilt(place.eighth);
        for voice in self.voices.iter().filter(|voice| scoring.includes(voice)) {
            let Part(instrument, line, gain) = voice.parts[place.verse as usize % voice.parts.len()];
            self.read(line, instrument, place, &mut |pitch, eighths| {
                play(Note {
                    sound: instrument.sound,
                    semitones: pitch - instrument.pitch,
                    gain: gain * accent,
                    pan: voice.pan,
                    held_seconds: instrument.damped.then_some((eighths as f32 - 0.15) * eighth_seconds),
                });
            });
        }
        stretch * eighth_seconds
    }

    /// Gives `sound` the pitch and the eighths of each note that starts here, if any does.
    fn read(
        &self,
        line: Line,
        instrument: &Instrument,
        Place { verse, eighth }: Place,
        sound: &mut dyn FnMut(i32, u32),
    ) -> Option<()> {
        let strain = self.strain(verse);
        let (mark, eighths) = match line {
            Line::Melody | Line::LowMelody | Line::Harmony => notation::starting_at(strain.melody, eighth),
            Line::Counter => notation::starting_at(strain.counter, eighth),
            Line::Figure(_, pattern) | Line::Beat(pattern) => notation::starting_at(pattern, eighth),
        }?;
        match line {
            Line::Melody | Line::Counter => sound(notation::pitch(mark)?, eighths),
            Line::LowMelody => sound(notation::pitch(mark)? - 12, eighths),
            Line::Beat(_) => sound(instrument.pitch - if mark == "o" { 5 } else { 0 }, eighths),
            Line::Harmony => {
                let (melody, (chord, left)) = (notation::pitch(mark)?, Chord::at(strain.chords, eighth)?);
                if eighth.is_multiple_of(self.meter.eighths_per_beat()) && chord.contains(melody) {
                    sound((0..=melody - 3).rfind(|&pitch| chord.contains(pitch))?, eighths.min(left));
                }
            }
            Line::Figure(lowest, _) => {
                let (lowest, (chord, left)) = (notation::pitch(lowest)?, Chord::at(strain.chords, eighth)?);
                for symbol in mark.chars() {
                    let pitch = match symbol {
                        'B' => lowest + (chord.bass - lowest).rem_euclid(12),
                        _ => chord.tones_from(lowest).nth(symbol.to_digit(10)?.checked_sub(1)? as usize)?,
                    };
                    sound(pitch, eighths.min(left));
                }
            }
        }
        Some(())
    }
}
