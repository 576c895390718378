//! A clockwork waltz in E minor. Each bar is one beat of the island.

use super::beat::BEAT_SECONDS;
use crate::cloverloft::sounds::instruments::*;
use crate::engine::notation::EIGHTHS_PER_BAR;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// On tiptoe, from tooth to tooth.
static PINION: Strain = Strain {
    chords: "
        Em                 | C                  | Am                 | B7                 |
        Em                 | G                  | B7                 | Em",
    melody: "
        b5 . e5 . g5 .     | e6 . c6 . g5 .     | a5 b5 c6 . e5 .    | f#5 - - - b4 .     |
        g5 . e5 . b5 .     | d6 . b5 c6 d6 .    | d#6 . b5 a5 f#5 .  | e5 - - - . .",
    counter: "
        g4 - - - e4 -      | g4 - - - e4 -      | c4 - - - e4 -      | d#4 - - - f#4 -    |
        e4 - - - g4 -      | b3 - - - d4 -      | a3 - - - b3 -      | g3 - - - b3 -",
};

/// Wide and slow, like the outer planets.
static ORBITS: Strain = Strain {
    chords: "
        G                  | D                  | Em                 | Bm                 |
        C                  | G                  | Am                 | B7",
    melody: "
        b5 - - - d6 -      | a5 - - - f#5 -     | g5 - a5 - b5 -     | f#5 - - - d5 -     |
        e5 - g5 - e6 -     | d6 - - c6 b5 -     | c6 - b5 - a5 -     | b5 - - - . .",
    counter: "
        d4 - g4 - b3 -     | f#4 - d4 - a3 -    | e4 - - - g4 -      | d4 - f#4 - b3 -    |
        c4 - - - g4 -      | b3 - d4 - g4 -     | e4 - - - c4 -      | d#4 - f#4 - a4 -",
};

/// Runs on, like a spring let go.
static FLYWHEEL: Strain = Strain {
    chords: "
        Am                 | Em                 | B7                 | Em                 |
        C                  | Am                 | F#dim              | B7",
    melody: "
        c6 a5 e5 a5 c6 a5  | b5 g5 e5 g5 b5 .   | a5 f#5 d#5 f#5 a5 f#5 | g5 - e5 - . .   |
        g5 e5 c5 e5 g5 c6  | c6 a5 e5 a5 c6 e6  | c6 - a5 - f#5 -    | d#5 - f#5 - b5 .",
    counter: "
        a3 - - - c4 -      | g3 - - - e4 -      | b3 - - - d#4 -     | b3 - - - g3 -      |
        e4 - - - c4 -      | e4 - - - c4 -      | a3 - - - c4 -      | b3 - - - a3 -",
};

pub static TUNE: Tune = Tune {
    meter: Meter::ThreeFour,
    eighths_per_minute: 60.0 * EIGHTHS_PER_BAR as f32 / BEAT_SECONDS,
    bars_per_phrase: 8,
    form: &[&PINION, &PINION, &ORBITS, &PINION, &FLYWHEEL, &ORBITS, &FLYWHEEL],
    voices: &[
        Voice {
            entry: Lamps(0),
            pan: 0.1,
            parts: &[
                Part(&MUSIC_BOX, Melody, 0.43),
                Part(&ZITHER, Melody, 0.61),
                Part(&SPARKLE, Melody, 0.45),
            ],
        },
        Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("e2", "B - - . . ."), 0.38)] },
        Voice {
            entry: Lamps(0),
            pan: 0.0,
            parts: &[Part(&WOODBLOCK, Beat("x . . . . . | o . . . . ."), 0.5)],
        },
        Voice {
            entry: Lamps(0),
            pan: -0.4,
            parts: &[
                Part(&GUITAR, Figure("g3", ". . 12 . 23 ."), 0.24),
                Part(&HARP, Figure("g3", ". . 1 2 3 ."), 0.26),
            ],
        },
        Voice { entry: Lamps(1), pan: 0.6, parts: &[Part(&ESCAPEMENT, Beat(". . o . o x"), 0.26)] },
        Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.21)] },
        Voice { entry: Lamps(3), pan: -0.35, parts: &[Part(&GLASSES, Harmony, 0.26)] },
        Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x . . o o o"), 0.34)] },
    ],
};
