//! The night's tune, which rocks in 6/8. D minor shares the waltz's notes, so either can follow the other.

use super::instruments::*;
use crate::engine::tune::Entry::{InDanger, Lamps};
use crate::engine::tune::Line::{Beat, Counter, Figure, Harmony, LowMelody, Melody};
use crate::engine::tune::{Meter, Part, Strain, Tune, Voice};

/// The theme. Its B natural is a lamp in the dark.
static LAMPLIGHT: Strain = Strain {
    chords: "
        Dm                 | G                  | Bb F                 | Gm A               |
        Dm                 | G Am               | Bb A7                | Dm",
    melody: "
        a5 - d5 f5 e5 d5   | b5 - - g5 - .      | bb5 - d5 c5 f5 a5    | g5 - d5 c#5 e5 .   |
        a5 - d5 f5 e5 d5   | b5 - d6 c6 - a5    | f5 g5 bb5 g5 e5 c#5  | d5 - - - - .",
    counter: "
        f4 - - a3 - -      | d4 - b3 d4 - e4    | d4 - - a3 - c4       | bb3 - d4 e4 - a3   |
        f4 - - - - -       | g4 - - e4 - -      | d4 - - c#4 - e4      | f4 - e4 d4 - a3",
};

/// Warmer, in F.
static WINDOWS: Strain = Strain {
    chords: "
        F                  | C/E                | Dm Am                | Bb                 |
        Gm                 | Dm/F               | Edim A7              | Dm",
    melody: "
        c5 f5 g5 a5 - c6   | g5 - - - e5 c5     | d5 f5 a5 c6 - e5     | f5 - - d5 - .      |
        bb4 d5 f5 g5 - bb5 | a5 - - - f5 d5     | g5 - bb5 a5 - g5     | f5 - e5 d5 - .",
    counter: "
        a3 - - c4 - -      | c4 - d4 e4 - g4    | f4 - - e4 - -        | d4 - c4 bb3 - f4   |
        d4 - - bb3 - -     | d4 - e4 f4 - -     | e4 - - c#4 - -       | d4 - - a3 - -",
};

/// Three sighs, each lower than the last.
static EMBERS: Strain = Strain {
    chords: "
        Bb                 | F/A                | Gm                   | Dm                 |
        Eb                 | Bb/D Gm            | Asus A7              | Dm",
    melody: "
        . . f5 d6 - bb5    | c6 - - f5 - -      | . . d5 bb5 - g5      | a5 - - d5 - -      |
        . . bb4 g5 - eb5   | f5 - bb5 d6 - bb5  | a5 - e5 g5 - c#5     | d5 - - . . .",
    counter: "
        d4 - - f4 - -      | f4 - e4 c4 - a3    | bb3 - - d4 - -       | f4 - e4 f4 - d4    |
        bb3 - - eb4 - -    | d4 - - bb3 - -     | d4 - - c#4 - e4      | f4 - - a3 - -",
};

pub static NIGHT: Tune = Tune {
    meter: Meter::SixEight,
    eighths_per_minute: 192.0,
    bars_per_phrase: 4,
    form: &[&LAMPLIGHT, &WINDOWS, &LAMPLIGHT, &EMBERS, &WINDOWS],
    voices: &[
        Voice {
            entry: Lamps(0),
            pan: 0.1,
            parts: &[
                Part(&MUSIC_BOX, Melody, 0.4),
                Part(&TREBLE_ORGAN, Melody, 0.33),
                Part(&ZITHER, Melody, 0.58),
            ],
        },
        Voice { entry: Lamps(0), pan: 0.0, parts: &[Part(&BASS, Figure("d2", "B - - B - -"), 0.3)] },
        Voice {
            entry: Lamps(0),
            pan: -0.2,
            parts: &[
                Part(&MUSIC_BOX, Figure("a3", ". . 2 . . 3 | . 1 2 . . ."), 0.16),
                Part(&MUSIC_BOX, Figure("a3", ". 1 3 . . . | . . 3 . . 2"), 0.16),
            ],
        },
        // The rocking.
        Voice {
            entry: Lamps(1),
            pan: -0.45,
            parts: &[
                Part(&GUITAR, Figure("f3", ". 2 3 . 2 1"), 0.46),
                Part(&GUITAR, Figure("f3", ". 13 - . 23 -"), 0.32),
            ],
        },
        Voice { entry: Lamps(2), pan: 0.4, parts: &[Part(&ORGAN, Counter, 0.19)] },
        Voice {
            entry: Lamps(3),
            pan: 0.6,
            parts: &[Part(&WOODBLOCK, Beat(". . x o . . | . . x o . x"), 0.4)],
        },
        Voice {
            entry: Lamps(4),
            pan: -0.6,
            parts: &[Part(&GLASSES, Figure("a5", "1 - - - - - | 2 - - 1 - -"), 0.14)],
        },
        Voice {
            entry: Lamps(5),
            pan: 0.55,
            parts: &[
                Part(&HARP, Figure("d4", ". . . . . . | 1 2 3 4 3 2"), 0.34),
                Part(&HARP, Figure("d4", ". . . . 2 . | . 5 4 3 2 1"), 0.34),
            ],
        },
        Voice { entry: Lamps(6), pan: 0.0, parts: &[Part(&PEDAL, Figure("bb2", "B - - B - -"), 0.16)] },
        Voice { entry: Lamps(7), pan: -0.35, parts: &[Part(&MANDOLIN, Harmony, 0.37)] },
        Voice { entry: Lamps(8), pan: -0.5, parts: &[Part(&PAPER, Beat("o . x . x x"), 0.46)] },
        Voice {
            entry: Lamps(9),
            pan: -0.15,
            parts: &[
                Part(&ORGAN, LowMelody, 0.19),
                Part(&MUSIC_BOX, Melody, 0.26),
                Part(&ORGAN, LowMelody, 0.19),
            ],
        },
        Voice {
            entry: Lamps(10),
            pan: 0.7,
            parts: &[Part(&SPARKLE, Figure("d6", ". 3 . . 1 . | . 2 3 . 1 ."), 0.4)],
        },
        Voice { entry: InDanger, pan: 0.0, parts: &[Part(&FELT_DRUM, Beat("x o . x o ."), 0.31)] },
        Voice { entry: InDanger, pan: 0.3, parts: &[Part(&ESCAPEMENT, Beat(". x o . x o"), 0.46)] },
    ],
};
