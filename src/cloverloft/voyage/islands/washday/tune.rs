//! A waltz for pegging out, in G major.

use crate::cloverloft::sounds::instruments::*;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// Each bar bounces higher than the last.
static PEGS: Strain = Strain {
    chords: "
        G                  | C                  | G                  | D                  |
        Em                 | Am                 | D7                 | G",
    melody: "
        b4 . g5 - . d5     | c5 . c6 - . g5     | b5 - - a5 g5 b5    | a5 - f#5 - d5 .    |
        g5 . e6 - . b5     | e6 - c6 b5 a5 -    | f#5 . c6 - a5 f#5  | g5 - - - . .",
    counter: "
        d4 - - - b3 -      | e4 - - - g4 -      | d4 - - - g4 -      | f#4 - - - d4 -     |
        e4 - - - b3 -      | c4 - - - e4 -      | d4 - - - c4 -      | b3 - - - d4 -",
};

/// Runs up like a gust, and drops.
static BLUSTER: Strain = Strain {
    chords: "
        C                  | G                  | Am                 | Em                 |
        C                  | Bm                 | A7                 | D7",
    melody: "
        e5 f#5 g5 a5 b5 c6 | d6 - - - b5 .      | c5 d5 e5 g5 a5 c6  | b5 - - - g5 .      |
        e6 - c6 - g5 e5    | f#5 - b5 - d6 -    | c#6 - a5 - g5 e5   | d5 - f#5 - a5 .",
    counter: "
        g4 - - - e4 -      | b3 - - - d4 -      | e4 - - - a3 -      | g4 - - - e4 -      |
        c4 - - - e4 -      | d4 - - - f#4 -     | e4 - - - g4 -      | f#4 - - - c4 -",
};

/// Hangs on the line, and sways.
static AIRING: Strain = Strain {
    chords: "
        Em                 | Bm                 | C                  | G                  |
        Am                 | Em                 | C                  | D7",
    melody: "
        g5 - - - b5 -      | f#5 - - - d5 -     | e5 - - - g5 -      | d5 - - - . b4      |
        c5 - e5 - a5 -     | b5 - - a5 g5 -     | e5 - g5 - c6 -     | a5 - - - f#5 .",
    counter: "
        b3 - - - e4 -      | d4 - - - b3 -      | c4 - - - g3 -      | b3 - - - g3 -      |
        a3 - - - c4 -      | g3 - - - b3 -      | g3 - - - c4 -      | f#4 - - - d4 -",
};

pub static TUNE: Tune = Tune {
    meter: Meter::ThreeFour,
    eighths_per_minute: 336.0,
    bars_per_phrase: 8,
    form: &[&PEGS, &PEGS, &BLUSTER, &PEGS, &AIRING, &BLUSTER, &AIRING],
    voices: &[
        Voice {
            entry: Lamps(0),
            pan: 0.1,
            parts: &[
                Part(&MANDOLIN, Melody, 0.55),
                Part(&MUSIC_BOX, Melody, 0.43),
                Part(&TREBLE_ORGAN, Melody, 0.36),
            ],
        },
        Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("e2", "B - - . . ."), 0.36)] },
        Voice { entry: Lamps(0), pan: -0.4, parts: &[Part(&HARP, Figure("g3", ". . 123 . 123 ."), 0.22)] },
        // A washboard.
        Voice { entry: Lamps(1), pan: 0.6, parts: &[Part(&PAPER, Beat(". . x o x . | . . x o x o"), 0.4)] },
        Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.21)] },
        Voice { entry: Lamps(3), pan: -0.35, parts: &[Part(&ZITHER, Harmony, 0.41)] },
        Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x . o . o o"), 0.34)] },
    ],
};
