//! The music, and the sound of each event.

use glam::Vec2;

use super::daylight::{Daylight, time_of_day};
use super::rules::{Boon, Enemy, Event, Phase, Run};
use crate::engine::jingles;
use crate::engine::music::{DORIAN, FLUTE, MAJOR, MARIMBA, Song};
use crate::engine::synth::Wave::{Bell, Noise, Reed, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

pub static DAY_SONG: Song = Song {
    seed: 23,
    beats_per_minute: 112.0,
    key: 0,
    scale: MAJOR,
    progressions: &[[0, 3, 4, 0], [0, 5, 3, 4], [3, 0, 1, 4], [0, 2, 3, 4], [5, 3, 0, 4]],
    melody: MARIMBA,
    melody_rhythms: &[0xa2a8, 0x9a28, 0xaa88, 0x92a2, 0xb288, 0x2aa8],
    bass: 0x8828,
    kick: 0x8080,
};

pub static NIGHT_SONG: Song = Song {
    seed: 29,
    beats_per_minute: 100.0,
    key: -3,
    scale: DORIAN,
    progressions: &[[0, 2, 6, 3], [0, 6, 2, 4], [3, 0, 6, 0]],
    melody: FLUTE,
    melody_rhythms: &[0x8288, 0x88a0, 0x9220, 0x8a08],
    ..DAY_SONG
};

static CLOVER: &Sound = &[
    layer(Bell, 784.0, 0.2, 0.28),
    layer(Bell, 1046.5, 0.25, 0.28).after(0.06),
    layer(Bell, 1568.0, 0.45, 0.2).after(0.12),
];
static LEVEL_UP: &Sound = &[
    layer(Reed, 523.3, 0.16, 0.2).after(0.2),
    layer(Reed, 659.3, 0.16, 0.2).after(0.3),
    layer(Reed, 784.0, 0.16, 0.2).after(0.4),
    layer(Reed, 1046.5, 0.6, 0.2).after(0.5),
    layer(Triangle, 261.6, 0.7, 0.25).after(0.5),
];
static JUMP: &Sound = &[layer(Triangle, 280.0, 0.18, 0.3).slide_to(700.0)];
static LAND: &Sound = &[layer(Sine, 150.0, 0.1, 0.35).slide_to(70.0), layer(Noise, 700.0, 0.07, 0.2)];
static DASH: &Sound = &[
    layer(Noise, 700.0, 0.45, 0.35).slide_to(2400.0).swell(0.05),
    layer(Reed, 130.0, 0.45, 0.18).slide_to(210.0),
];
static BITE: &Sound = &[layer(Noise, 2200.0, 0.07, 0.5), layer(Reed, 330.0, 0.25, 0.35).slide_to(90.0)];
static STING: &Sound =
    &[layer(Reed, 1300.0, 0.28, 0.35).slide_to(160.0), layer(Sine, 170.0, 0.2, 0.4).slide_to(60.0)];
static STOMP: &Sound =
    &[layer(Sine, 420.0, 0.12, 0.45).slide_to(110.0), layer(Bell, 1319.0, 0.3, 0.16).after(0.08)];
static BOWL: &Sound = &[layer(Triangle, 520.0, 0.1, 0.4).slide_to(240.0), layer(Noise, 1500.0, 0.08, 0.4)];
static SKITTER: &Sound = &[
    layer(Noise, 3000.0, 0.03, 0.35),
    layer(Noise, 3400.0, 0.03, 0.35).after(0.06),
    layer(Noise, 2800.0, 0.03, 0.35).after(0.11),
];
static HUM: &Sound = &[layer(Reed, 165.0, 0.6, 0.16).swell(0.2), layer(Reed, 169.0, 0.6, 0.16).swell(0.2)];
static WARNING: &Sound = &[
    layer(Reed, 190.0, 0.8, 0.22).slide_to(380.0).swell(0.3),
    layer(Reed, 197.0, 0.8, 0.18).slide_to(392.0).swell(0.3),
];
static DIVE: &Sound =
    &[layer(Reed, 480.0, 0.5, 0.22).slide_to(150.0), layer(Noise, 2000.0, 0.4, 0.2).slide_to(600.0)];
static SPROUT: &Sound = &[layer(Sine, 330.0, 0.14, 0.22).slide_to(880.0)];
static HEALTH: &Sound = &[
    layer(Sine, 440.0, 0.3, 0.28),
    layer(Sine, 554.4, 0.3, 0.28).after(0.09),
    layer(Sine, 659.3, 0.5, 0.28).after(0.18),
];
static HASTE: &Sound = &[
    layer(Triangle, 330.0, 0.2, 0.3).slide_to(990.0),
    layer(Triangle, 495.0, 0.3, 0.3).slide_to(1480.0).after(0.12),
];
static SHIELD: &Sound =
    &[layer(Bell, 392.0, 0.7, 0.25).swell(0.05), layer(Bell, 587.3, 0.7, 0.25).swell(0.1)];

pub enum Cue {
    /// From the left (-1) to the right (1).
    Placed(&'static Sound, f32),
    /// Some semitones higher.
    Raised(&'static Sound, f32),
}

pub fn cue(event: Event, run: &Run) -> Cue {
    let from = |at: Vec2, sound| {
        Cue::Placed(sound, 0.8 * (at - run.player.at).normalize_or_zero().dot(run.forward.perp()))
    };
    let here = |sound| Cue::Placed(sound, 0.0);
    match event {
        Event::Clover { combo, .. } => Cue::Raised(CLOVER, [0.0, 2.0, 4.0, 7.0, 9.0][combo as usize - 1]),
        Event::LevelUp(_) | Event::Quickened => Cue::Raised(LEVEL_UP, 0.0),
        Event::Jumped => here(JUMP),
        Event::RanDown | Event::Rewound | Event::Refused => here(LAND),
        Event::Landed => here(LAND),
        Event::Dashed => here(DASH),
        Event::Hit(Enemy::Spool) => here(BITE),
        Event::Hit(Enemy::Bell) => here(STING),
        Event::Stomped(at) => from(at, STOMP),
        Event::Bowled(at) => from(at, BOWL),
        Event::SpoolSpawned(at) => from(at, SKITTER),
        Event::BellSpawned(at) => from(at, HUM),
        Event::BellWarned(at) => from(at, WARNING),
        Event::BellDived(at) => from(at, DIVE),
        Event::BoonAppeared(at) => from(at, SPROUT),
        Event::TookBoon(Boon::Health) => here(HEALTH),
        Event::TookBoon(Boon::Haste) => here(HASTE),
        Event::TookBoon(Boon::Shield) => here(SHIELD),
        Event::Won => Cue::Raised(jingles::VICTORY, 0.0),
        Event::Lost => Cue::Raised(jingles::DEFEAT, 0.0),
    }
}

/// The night has a song of its own, and both tighten with the level and with low HP.
pub fn music(run: &Run) -> (&'static Song, f32) {
    let song = if Daylight::at(time_of_day(run.total_ticks())).night > 0.6 { &NIGHT_SONG } else { &DAY_SONG };
    let tension = match run.phase {
        Phase::Playing if run.player.hp <= 3 * run.toughness().damage => 1.0,
        Phase::Playing => 0.08 + 0.08 * run.level() as f32,
        Phase::Won | Phase::Lost => 0.0,
    };
    (song, tension)
}
