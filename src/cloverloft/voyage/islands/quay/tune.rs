//! A jig for the quayside, in F major.

use crate::cloverloft::sounds::instruments::*;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// Swings up, hangs, and lets go.
static CAST_OFF: Strain = Strain {
    chords: "
        F                  | Bb                 | F                  | C                  |
        Dm                 | Bb                 | C7                 | F",
    melody: "
        a5 - f5 c5 f5 a5   | d6 - - bb5 - f5    | a5 g5 f5 c6 - a5   | e5 - - g5 - .      |
        f5 - d5 a4 d5 f5   | d6 - c6 bb5 a5 bb5 | g5 - e5 c5 d5 e5   | f5 - - - . .",
    counter: "
        f4 - - c4 - -      | f4 - - d4 - -      | f4 - - c4 - -      | e4 - - c4 - -      |
        a3 - - d4 - -      | bb3 - - d4 - -     | e4 - - bb3 - -     | a3 - - c4 - -",
};

/// Goes round, like the sails.
static SAILS: Strain = Strain {
    chords: "
        Bb                 | F                  | Gm                 | Dm                 |
        Bb                 | Am                 | G7                 | C7",
    melody: "
        d5 f5 bb5 d6 bb5 f5 | a5 - - c6 - a5    | bb4 d5 g5 bb5 g5 d5 | f5 - - a5 - f5    |
        d5 f5 bb5 d6 - bb5 | c6 - a5 e5 - a5    | b5 - g5 f5 e5 d5   | e5 - g5 bb5 - .",
    counter: "
        bb3 - - d4 - -     | c4 - - a3 - -      | g3 - - bb3 - -     | a3 - - d4 - -      |
        bb3 - - f4 - -     | e4 - - c4 - -      | f4 - - b3 - -      | c4 - - g3 - -",
};

/// A slow air, for looking over the edge.
static MOORINGS: Strain = Strain {
    chords: "
        Dm                 | Am                 | Bb                 | F                  |
        Gm                 | Dm                 | Bb                 | C7",
    melody: "
        a5 - - - - f5      | c6 - - - - e5      | f5 - - d5 - bb5    | a5 - - - - .       |
        d6 - - bb5 a5 g5   | f5 - - a5 - d5     | bb5 - - f5 - d5    | e5 - - g5 - c5",
    counter: "
        f4 - - d4 - -      | e4 - - c4 - -      | d4 - - f4 - -      | c4 - - f4 - -      |
        bb3 - - d4 - -     | a3 - - f4 - -      | d4 - - bb3 - -     | c4 - - bb3 - -",
};

pub static TUNE: Tune = Tune {
    meter: Meter::SixEight,
    eighths_per_minute: 324.0,
    bars_per_phrase: 8,
    form: &[&CAST_OFF, &CAST_OFF, &SAILS, &CAST_OFF, &MOORINGS, &SAILS, &MOORINGS],
    voices: &[
        Voice {
            entry: Lamps(0),
            pan: 0.1,
            parts: &[
                Part(&TREBLE_ORGAN, Melody, 0.36),
                Part(&ZITHER, Melody, 0.61),
                Part(&MUSIC_BOX, Melody, 0.43),
            ],
        },
        Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("eb2", "B - . B - ."), 0.34)] },
        Voice {
            entry: Lamps(0),
            pan: -0.4,
            parts: &[
                Part(&GUITAR, Figure("g3", ". . 13 . . 23"), 0.28),
                Part(&GUITAR, Figure("g3", ". 1 2 . 3 2"), 0.28),
            ],
        },
        Voice {
            entry: Lamps(1),
            pan: 0.6,
            parts: &[Part(&WOODBLOCK, Beat("x . o x . . | x . o x o o"), 0.4)],
        },
        Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.21)] },
        Voice { entry: Lamps(3), pan: -0.35, parts: &[Part(&MANDOLIN, Harmony, 0.41)] },
        Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x . o x . ."), 0.34)] },
    ],
};
