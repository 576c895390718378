//! Which music plays, and which sound each event makes.

mod day;
pub mod effects;
pub mod instruments;
pub mod materials;
mod night;

use glam::Vec2;

pub use self::day::DAY;
use self::effects::*;
pub use self::effects::{LAMP_LIT, RISING, STEP};
use self::instruments::*;
pub use self::night::NIGHT;
use super::daylight::{Daylight, time_of_day};
use super::levels::{CLOVERS_PER_LEVEL, LEVELS};
use super::rules::{Boon, Enemy, Event, Phase, Run};
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::synth::Sound;
use crate::engine::tune::{Mood, Scoring, Tune};

/// Enough of the band to show the tune off, with more left to earn.
const TITLE_LAMPS: u32 = 3;

/// Every tune, by name. Each one listed here is checked by the tests and written by the `listen` example.
pub static TUNES: &[(&str, &Tune)] = &[("day", &DAY), ("night", &NIGHT)];

/// Every instrument and effect, roughly in the order that a player first hears them.
pub static ALL: &[&Sound] = &[
    MUSIC_BOX.sound,
    BASS.sound,
    ORGAN.sound,
    GUITAR.sound,
    WOODBLOCK.sound,
    STEP,
    JUMP,
    LAND,
    DASH,
    RAN_DOWN,
    REWOUND,
    REFUSED,
    NEEDLES,
    CLOVER,
    LAMP_LIT,
    PRICKED,
    STOMP,
    BOWL,
    LEVEL_UP,
    RISING,
    ZITHER.sound,
    TREBLE_ORGAN.sound,
    HARP.sound,
    FELT_DRUM.sound,
    ESCAPEMENT.sound,
    BOON_APPEARED,
    OIL_CAN,
    GOLDEN_KEY,
    UMBRELLA,
    ROTOR,
    RINGING,
    DIVE,
    STRUCK_BY_BELL,
    GLASSES.sound,
    PEDAL.sound,
    MANDOLIN.sound,
    PAPER.sound,
    SPARKLE.sound,
    DEFEAT,
    VICTORY,
    QUICKENED,
];

pub fn cue<S>(event: Event, run: &Run) -> Cue<S> {
    let from = |at: Vec2, sound| {
        Cue::PlayAt(sound, 0.8 * (at - run.player.at).normalize_or_zero().dot(run.forward.perp()))
    };
    let here = |sound| Cue::PlayAt(sound, 0.0);
    // A placed sound wanders in pitch, which would set these against the music.
    let in_tune = |sound| Cue::PlayRaised(sound, 0.0);
    match event {
        Event::Clover { combo, .. } => Cue::PlayRaised(CLOVER, [0.0, 2.0, 4.0, 7.0, 9.0][combo as usize - 1]),
        Event::LevelUp(_) => in_tune(LEVEL_UP),
        Event::Quickened => in_tune(QUICKENED),
        Event::Jumped => here(JUMP),
        Event::Landed => here(LAND),
        Event::Dashed => here(DASH),
        Event::Hit(Enemy::Spool) => here(PRICKED),
        Event::Hit(Enemy::Bell) => here(STRUCK_BY_BELL),
        Event::Stomped(at) => from(at, STOMP),
        Event::Bowled(at) => from(at, BOWL),
        Event::SpoolSpawned(at) => from(at, NEEDLES),
        Event::BellSpawned(at) => from(at, ROTOR),
        Event::BellWarned(at) => from(at, RINGING),
        Event::BellDived(at) => from(at, DIVE),
        Event::BoonAppeared(at) => from(at, BOON_APPEARED),
        Event::TookBoon(Boon::Health) => in_tune(OIL_CAN),
        Event::TookBoon(Boon::Haste) => in_tune(GOLDEN_KEY),
        Event::TookBoon(Boon::Shield) => in_tune(UMBRELLA),
        Event::Won => in_tune(VICTORY),
        Event::Lost => in_tune(DEFEAT),
        Event::RanDown => here(RAN_DOWN),
        Event::Rewound => in_tune(REWOUND),
        Event::Refused => here(REFUSED),
    }
}

pub fn title_music() -> Music {
    Music::Written(&DAY, Scoring { lamps: TITLE_LAMPS, mood: Mood::Calm })
}

/// Each finished level has lit a lamp. A win is always played to the waltz.
pub fn music(run: &Run) -> Music {
    let mood = match run.phase {
        Phase::Playing if run.player.hp <= 3 * run.toughness().damage => Mood::Danger,
        Phase::Playing => Mood::Calm,
        Phase::Won => Mood::Won,
        Phase::Lost => Mood::Lost,
    };
    let dark = Daylight::at(time_of_day(run.total_ticks())).night > 0.6;
    let tune = if dark && mood != Mood::Won { &NIGHT } else { &DAY };
    Music::Written(tune, Scoring { lamps: (run.clovers_collected / CLOVERS_PER_LEVEL).min(LEVELS), mood })
}
