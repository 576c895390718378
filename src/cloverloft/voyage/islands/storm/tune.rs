//! A driving waltz in D minor, and for the sunrise, its first strain again in the major.

use crate::cloverloft::sounds::instruments::*;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// Leans into the wind.
static DOWNPOUR: Strain = Strain {
    chords: "
        Dm                | Bb                | Gm                | A                 |
        Dm                | C                 | Bb                | A7",
    melody: "
        d5 - a5 - f5 e5   | d5 - - - f5 -     | bb5 - a5 g5 d5 -  | e5 - - - c#5 -    |
        f5 - a5 - d6 -    | e6 - d6 c6 g5 -   | f5 - bb5 - d6 -   | c#6 - - - a5 .",
    counter: "
        f4 - - - a4 -     | f4 - - - d4 -     | g4 - - - bb3 -    | c#4 - - - e4 -    |
        d4 - - - f4 -     | g4 - - - e4 -     | d4 - - - f4 -     | e4 - - - g4 -",
};

/// A flame that dips, and catches again.
static GUTTERING: Strain = Strain {
    chords: "
        Gm                | Dm                | Eb                | Bb                |
        Gm                | Dm                | E7                | A",
    melody: "
        bb5 a5 g5 . d5 .  | a5 g5 f5 . d5 .   | g5 - bb5 - eb6 -  | d6 - - - f5 -     |
        bb5 a5 g5 . d6 .  | a5 g5 f5 . d6 .   | g#5 - b5 - d6 -   | c#6 - - - e5 -",
    counter: "
        g4 - - - d4 -     | f4 - - - a4 -     | eb4 - - - g4 -    | f4 - - - d4 -     |
        g4 - - - bb4 -    | f4 - - - d4 -     | b3 - - - g#4 -    | a4 - - - c#4 -",
};

/// A gap in the cloud.
static CLEARING: Strain = Strain {
    chords: "
        F                 | C                 | Dm                | Am                |
        Bb                | F                 | Gm                | A7",
    melody: "
        a5 - - - c6 -     | g5 - - - e5 -     | f5 - a5 - d6 -    | c6 - - - e5 -     |
        d5 - f5 - bb5 -   | a5 - c6 - f6 -    | d6 - bb5 a5 g5 -  | c#5 - e5 - g5 -",
    counter: "
        f4 - - - a4 -     | e4 - - - c4 -     | d4 - - - f4 -     | e4 - - - a4 -     |
        bb3 - - - d4 -    | c4 - - - f4 -     | bb3 - - - d4 -    | a3 - - - c#4 -",
};

static DAYBREAK: Strain = Strain {
    chords: "
        D                 | Bm                | G                 | A                 |
        D                 | A                 | G                 | A7",
    melody: "
        d5 - a5 - f#5 e5  | d5 - - - f#5 -    | b5 - a5 g5 d5 -   | e5 - - - c#5 -    |
        f#5 - a5 - d6 -   | e6 - d6 c#6 a5 -  | b5 - d6 - b5 -    | c#6 - - - a5 .",
    counter: "
        f#4 - - - a4 -    | f#4 - - - d4 -    | g4 - - - b3 -     | c#4 - - - e4 -    |
        d4 - - - f#4 -    | c#4 - - - e4 -    | d4 - - - g4 -     | a4 - - - g4 -",
};

/// The only strain that comes home.
static ALOFT: Strain = Strain {
    chords: "
        G                 | D                 | Em                | Bm                |
        G                 | D                 | A7                | D",
    melody: "
        b5 - - - d6 -     | a5 - - - f#5 -    | g5 - b5 - e6 -    | d6 - - - f#5 -    |
        b5 - d6 - g6 -    | f#6 - e6 d6 a5 -  | e6 - c#6 - a5 -   | d6 - - - - .",
    counter: "
        g4 - - - b4 -     | f#4 - - - d4 -    | e4 - - - g4 -     | f#4 - - - b4 -    |
        g4 - - - d4 -     | a4 - - - f#4 -    | g4 - - - e4 -     | f#4 - - - - .",
};

const VOICES: &[Voice] = &[
    Voice {
        entry: Lamps(0),
        pan: 0.1,
        parts: &[
            Part(&MANDOLIN, Melody, 0.5),
            Part(&TREBLE_ORGAN, Melody, 0.36),
            Part(&MUSIC_BOX, Melody, 0.43),
        ],
    },
    Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("eb2", "B - - . B ."), 0.34)] },
    // The rain.
    Voice {
        entry: Lamps(0),
        pan: -0.4,
        parts: &[
            Part(&HARP, Figure("g3", "4 3 2 3 2 1"), 0.24),
            Part(&HARP, Figure("g3", "1 3 2 4 3 2"), 0.24),
        ],
    },
    Voice { entry: Lamps(1), pan: 0.6, parts: &[Part(&PAPER, Beat("x o o x o o | x o x o x o"), 0.3)] },
    Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.21)] },
    Voice { entry: Lamps(3), pan: -0.35, parts: &[Part(&ZITHER, Harmony, 0.4)] },
    Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x . . o x . | x . o o x o"), 0.34)] },
];

pub static TUNE: Tune = Tune {
    meter: Meter::ThreeFour,
    eighths_per_minute: 336.0,
    bars_per_phrase: 8,
    form: &[&DOWNPOUR, &DOWNPOUR, &GUTTERING, &DOWNPOUR, &CLEARING, &GUTTERING, &CLEARING],
    voices: VOICES,
};

pub static MORNING: Tune = Tune {
    meter: Meter::ThreeFour,
    eighths_per_minute: 252.0,
    bars_per_phrase: 8,
    form: &[&DAYBREAK, &ALOFT, &DAYBREAK, &ALOFT, &ALOFT],
    voices: VOICES,
};
