//! The day's waltz, in F major.

use super::instruments::*;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, LowMelody, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// The theme, which climbs a ladder and looks down.
static THE_ROUND: Strain = Strain {
    chords: "
        F                  | Am                 | Bb                  | F                  |
        Gm                 | Dm                 | G7                  | C7                 |
        F                  | A7                 | Dm                  | Bbm                |
        F/C                | Gm                 | C7                  | F",
    melody: "
        a4 c5 f5 - g5 a5   | e5 - - - c5 -      | bb4 d5 f5 - g5 bb5  | a5 - - - f5 -      |
        g5 a5 bb5 - d5 -   | f5 g5 a5 - d5 -    | b4 - d5 - a5 g5     | g5 - e5 - c5 bb4   |
        a4 c5 f5 - g5 a5   | e5 - - - c#5 -     | d5 f5 a5 - c6 d6    | db6 - - - bb5 -    |
        a5 - c6 - f5 g5    | bb5 - d5 - e5 f5   | g5 - c5 - a5 g5     | f5 - - - . .",
    counter: "
        c4 - - - - -       | c4 - a3 - c4 e4    | d4 - - - - -        | c4 - a3 bb3 c4 -   |
        bb3 - - - - -      | a3 - - - d4 -      | f4 - - - d4 -       | e4 - - - g4 -      |
        f4 - - - c4 -      | c#4 - e4 - g4 -    | f4 - - - - -        | f4 - db4 - bb3 -   |
        c4 - - - a3 -      | d4 - - - bb3 -     | e4 - bb3 - c4 -     | a3 - c4 - f4 -",
};

/// Starts high and drifts down.
static KITES: Strain = Strain {
    chords: "
        Bb                 | C/Bb               | Am                  | Dm                 |
        Gm                 | C7                 | F                   | F7                 |
        Bb                 | Edim               | A7                  | Dm                 |
        G7                 | F/C                | C7                  | F",
    melody: "
        d6 - - c6 bb5 -    | g5 - - - e5 g5     | c6 - - bb5 a5 -     | f5 - - - d5 f5     |
        bb5 - d5 - g5 -    | e5 - bb5 - a5 g5   | a5 - - g5 f5 g5     | a5 - c6 - eb6 -    |
        d6 - - c6 bb5 -    | g5 - - - e5 g5     | c#6 - - - a5 g5     | f5 - - - a5 d6     |
        b5 - g5 - d5 f5    | a5 - f5 - c5 -     | e5 g5 bb5 - c5 e5   | f5 - - - . .",
    counter: "
        f4 - - - d4 -      | e4 - c4 d4 e4 -    | e4 - - - c4 -       | d4 - a3 - f4 -     |
        d4 - - - bb3 -     | bb3 - g3 - c4 -    | a3 - - - c4 -       | eb4 - - - c4 -     |
        d4 - - - f4 -      | bb3 - g3 a3 bb3 -  | a3 - c#4 - e4 -     | f4 - d4 - a3 -     |
        d4 - - - b3 -      | c4 - - - a3 -      | g3 - - - bb3 -      | a3 - bb3 - c4 -",
};

/// A trio in B flat, on tiptoe.
static CLOTHES_PEGS: Strain = Strain {
    chords: "
        Bb                 | Bb/D               | Eb                  | Cm                 |
        F7                 | Gm                 | C7                  | F7                 |
        Bb                 | D7                 | Gm                  | Eb                 |
        Bb/F               | F7                 | Bb                  | C7",
    melody: "
        f5 . f5 g5 f5 .    | d5 . bb5 - - -     | g5 . g5 bb5 g5 .    | eb5 . c6 - - -     |
        a5 g5 f5 . eb5 .   | d5 eb5 d5 . bb4 .  | e5 . g5 . d6 c6     | a5 - - - . .       |
        f5 . f5 g5 f5 .    | f#5 . d6 - - -     | bb5 . bb5 c6 bb5 .  | g5 . eb6 - - -     |
        d6 c6 bb5 . f5 .   | eb5 f5 c6 . a5 .   | bb5 - f5 - d5 -     | e5 - g5 . c5 .",
    counter: "
        d4 - - - - -       | f4 - - - d4 -      | bb3 - - - eb4 -     | c4 - eb4 - g4 -    |
        eb4 - - - c4 -     | bb3 - - - d4 -     | c4 - - - bb3 -      | a3 - c4 - eb4 -    |
        d4 - - - bb3 -     | a3 - - - c4 -      | bb3 - d4 - g4 -     | bb3 - eb4 - g4 -   |
        f4 - - - d4 -      | c4 - - - eb4 -     | d4 - - - f4 -       | g4 - e4 - bb3 -",
};

/// Long notes over a sinking bass, where the ear can rest.
static SEA_OF_CLOUD: Strain = Strain {
    chords: "
        Dm                 | Am/C               | Bb                  | F/A                |
        Gm                 | Dm/F               | Eb                  | A7                 |
        Dm                 | F/C                | G/B                 | Bb                 |
        F/A                | Gm                 | Csus                | C7",
    melody: "
        a5 - - - - -       | - - e5 - c6 -      | f5 - - - - -        | - - c5 - a5 -      |
        bb5 - - - a5 g5    | d5 - - - f5 -      | g5 - - - bb5 -      | a5 - - - . .       |
        f5 - - - - -       | - - a5 - c6 -      | d6 - - - - -        | - - f5 - bb5 -     |
        c6 - - - a5 f5     | d5 - - - g5 bb5    | f5 - - - g5 f5      | e5 - - - . .",
    counter: "
        f4 - e4 f4 d4 -    | e4 - - - c4 -      | d4 - c4 d4 bb3 -    | c4 - - - f4 -      |
        d4 - bb3 - d4 -    | a3 - d4 - a3 -     | bb3 - eb4 - g4 -    | g4 - e4 - c#4 -    |
        d4 - c4 d4 f4 -    | f4 - - - a3 -      | g3 - b3 - d4 -      | f4 - d4 - - -      |
        f4 - - - c4 -      | bb3 - - - d4 -     | c4 - - - - -        | c4 - bb3 - g3 -",
};

pub static DAY: Tune = Tune {
    meter: Meter::ThreeFour,
    eighths_per_minute: 288.0,
    bars_per_phrase: 8,
    form: &[&THE_ROUND, &KITES, &CLOTHES_PEGS, &THE_ROUND, &SEA_OF_CLOUD, &KITES, &CLOTHES_PEGS],
    voices: &[
        Voice {
            entry: Lamps(0),
            pan: 0.1,
            parts: &[
                Part(&MUSIC_BOX, Melody, 0.43),
                Part(&MUSIC_BOX, Melody, 0.43),
                Part(&ZITHER, Melody, 0.61),
                Part(&TREBLE_ORGAN, Melody, 0.36),
            ],
        },
        Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("eb2", "B - - - . ."), 0.36)] },
        // The low end of the comb.
        Voice {
            entry: Lamps(0),
            pan: -0.2,
            parts: &[
                Part(&MUSIC_BOX, Figure("a3", "12 . . . 3 . | . . 2 . 3 ."), 0.14),
                Part(&MUSIC_BOX, Figure("a3", ". . 1 . 3 . | . . 23 . . ."), 0.15),
                Part(&MUSIC_BOX, Figure("a3", ". 1 2 . 3 . | . . 3 . . ."), 0.15),
            ],
        },
        // The "pah-pah".
        Voice {
            entry: Lamps(1),
            pan: -0.45,
            parts: &[
                Part(&GUITAR, Figure("g3", ". . 13 . 2 ."), 0.32),
                Part(&GUITAR, Figure("g3", ". . 13 . 2 . | . . 123 - - ."), 0.28),
            ],
        },
        Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.21)] },
        Voice {
            entry: Lamps(3),
            pan: 0.6,
            parts: &[Part(&WOODBLOCK, Beat(". . x . o . | . . . . o . | . . x . o . | . x x . . ."), 0.45)],
        },
        Voice {
            entry: Lamps(4),
            pan: -0.6,
            parts: &[Part(&GLASSES, Figure("a5", "1 - - - - . | 2 - - - - ."), 0.15)],
        },
        // Runs, where the melody mostly holds.
        Voice {
            entry: Lamps(5),
            pan: 0.55,
            parts: &[
                Part(&HARP, Figure("c4", ". . . . . . | . 1 2 3 4 5"), 0.36),
                Part(&HARP, Figure("c4", ". . . . . . | . 5 4 3 2 1"), 0.36),
                Part(&HARP, Figure("c4", ". . . 2 . . | . 1 3 2 4 ."), 0.36),
            ],
        },
        Voice { entry: Lamps(6), pan: 0.0, parts: &[Part(&PEDAL, Figure("c3", "B - - - - -"), 0.17)] },
        Voice { entry: Lamps(7), pan: -0.35, parts: &[Part(&MANDOLIN, Harmony, 0.41)] },
        Voice { entry: Lamps(8), pan: -0.5, parts: &[Part(&PAPER, Beat("o . . . x x | . . . . x ."), 0.51)] },
        // Doubles the melody, on whatever is not leading.
        Voice {
            entry: Lamps(9),
            pan: -0.15,
            parts: &[
                Part(&ORGAN, LowMelody, 0.21),
                Part(&ORGAN, LowMelody, 0.21),
                Part(&ORGAN, LowMelody, 0.21),
                Part(&MUSIC_BOX, Melody, 0.27),
            ],
        },
        Voice {
            entry: Lamps(10),
            pan: 0.7,
            parts: &[Part(&SPARKLE, Figure("c6", ". 1 . 2 . 3 | . . . 2 . ."), 0.42)],
        },
        Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x o . . . ."), 0.34)] },
        Voice { entry: InDanger, pan: 0.3, parts: &[Part(&ESCAPEMENT, Beat(". . . x . o"), 0.5)] },
    ],
};
