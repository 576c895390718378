//! The sounds that mean the same in every game.

use super::music::{CHIME, DORIAN, Song};
use super::synth::Wave::{Bell, Reed, Sine, Triangle};
use super::synth::{Sound, layer};

pub static CLICK: &Sound = &[layer(Triangle, 620.0, 0.07, 0.22).slide_to(880.0)];

pub static REFUSED: &Sound = &[layer(Reed, 150.0, 0.08, 0.25), layer(Reed, 120.0, 0.12, 0.25).after(0.08)];

pub static ROUND_WON: &Sound = &[
    layer(Bell, 523.3, 0.3, 0.3),
    layer(Bell, 659.3, 0.3, 0.3).after(0.09),
    layer(Bell, 784.0, 0.6, 0.3).after(0.18),
];

pub static ROUND_LOST: &Sound =
    &[layer(Triangle, 311.1, 0.3, 0.35), layer(Triangle, 233.1, 0.6, 0.35).after(0.18)];

pub static DRAW: &Sound = &[layer(Bell, 392.0, 0.3, 0.3), layer(Bell, 392.0, 0.5, 0.3).after(0.18)];

pub static VICTORY: &Sound = &[
    layer(Reed, 392.0, 0.2, 0.22),
    layer(Reed, 523.3, 0.2, 0.22).after(0.13),
    layer(Reed, 659.3, 0.2, 0.22).after(0.26),
    layer(Reed, 784.0, 0.35, 0.22).after(0.39),
    layer(Reed, 659.3, 0.15, 0.2).after(0.65),
    layer(Reed, 1046.5, 1.1, 0.2).after(0.78),
    layer(Bell, 784.0, 1.2, 0.18).after(0.78),
    layer(Triangle, 130.8, 1.2, 0.28).after(0.78),
];

pub static DEFEAT: &Sound = &[
    layer(Triangle, 392.0, 0.4, 0.3),
    layer(Triangle, 349.2, 0.4, 0.3).after(0.28),
    layer(Triangle, 311.1, 0.4, 0.3).after(0.56),
    layer(Triangle, 261.6, 1.1, 0.3).after(0.84),
    layer(Sine, 130.8, 1.1, 0.3).after(0.84),
];

/// Plays behind the settings where no game is open.
pub static LOBBY: Song = Song {
    seed: 11,
    beats_per_minute: 96.0,
    key: 2,
    scale: DORIAN,
    progressions: &[[2, 6, 3, 0], [2, 3, 6, 6], [0, 3, 2, 6]],
    melody: CHIME,
    melody_rhythms: &[0x8880, 0x9220, 0x8228],
    bass: 0x8080,
    kick: 0x8000,
};
