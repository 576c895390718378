//! A slow sway for glasses and music box, in D minor.

use crate::cloverloft::sounds::instruments::*;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// Swells, like a bubble on the pipe.
static GATHER: Strain = Strain {
    chords: "
        Dm                 | Gm                 | C                  | F                  |
        Bb                 | Gm                 | A7                 | Dm",
    melody: "
        f5 - g5 a5 - d6    | d6 - - bb5 - g5    | e5 - f5 g5 - c6    | c6 - - a5 - .      |
        d6 - c6 bb5 - f5   | g5 - a5 bb5 - d6   | c#6 - a5 g5 - e5   | d5 - - - . .",
    counter: "
        a3 - - d4 - -      | bb3 - - d4 - -     | g3 - - c4 - -      | a3 - - c4 - -      |
        f4 - - d4 - -      | bb3 - - d4 - -     | e4 - - c#4 - -     | f4 - - a3 - -",
};

/// Every second bar is the one before it, in a mirror.
static REFLECTION: Strain = Strain {
    chords: "
        F                  | C                  | Dm                 | Am                 |
        Bb                 | F                  | Gm                 | A7",
    melody: "
        a5 c6 f6 c6 - .    | g5 e5 c5 e5 - .    | f5 a5 d6 a5 - .    | a5 e5 c5 e5 - .    |
        d5 f5 bb5 f5 - .   | c6 a5 f5 a5 - .    | bb5 - a5 g5 - d5   | e5 - - a5 - c#6",
    counter: "
        c4 - - f4 - -      | e4 - - g4 - -      | a3 - - d4 - -      | c4 - - e4 - -      |
        bb3 - - d4 - -     | a3 - - c4 - -      | d4 - - bb3 - -     | c#4 - - g4 - -",
};

pub static TUNE: Tune = Tune {
    meter: Meter::SixEight,
    eighths_per_minute: 246.0,
    bars_per_phrase: 8,
    form: &[&GATHER, &GATHER, &REFLECTION, &GATHER, &REFLECTION],
    voices: &[
        Voice {
            entry: Lamps(0),
            pan: 0.1,
            parts: &[
                Part(&MUSIC_BOX, Melody, 0.43),
                Part(&GLASSES, Melody, 0.4),
                Part(&ZITHER, Melody, 0.61),
            ],
        },
        Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("d2", "B - - - - B"), 0.34)] },
        Voice { entry: Lamps(0), pan: -0.4, parts: &[Part(&HARP, Figure("f3", "1 2 3 4 3 2"), 0.26)] },
        Voice { entry: Lamps(1), pan: 0.6, parts: &[Part(&SPARKLE, Figure("a5", ". . . 3 . 1"), 0.2)] },
        Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.21)] },
        Voice { entry: Lamps(3), pan: -0.35, parts: &[Part(&MANDOLIN, Harmony, 0.41)] },
        Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x . . x o o"), 0.34)] },
    ],
};
