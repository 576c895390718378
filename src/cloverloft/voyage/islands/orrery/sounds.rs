//! Springs, gongs and ratchets.

use crate::cloverloft::sounds::materials::{brass, pawl, tin, tine, wood};
use crate::engine::synth::Wave::{Noise, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

/// A metronome's two blows.
pub static TICK: &Sound = &[wood(988.0, 0.1, 0.4), layer(Sine, 150.0, 0.14, 0.25).slide_to(70.0)];
pub static TOCK: &Sound = &[wood(659.0, 0.12, 0.4), layer(Sine, 120.0, 0.16, 0.25).slide_to(55.0)];
pub static JAR: &Sound = &[wood(330.0, 0.08, 0.35).repeated(5, 0.05, 1.3), tine(1245.0, 0.5, 0.14)];
pub static CLAP: &Sound = &[tin(247.0, 0.14, 0.2), layer(Noise, 900.0, 0.12, 0.1)];
pub static TWANG: &Sound =
    &[tin(392.0, 0.1, 0.25), layer(Triangle, 247.0, 0.35, 0.2).slide_to(988.0).tremolo(30.0, 0.7)];
pub static SWISH: &Sound = &[layer(Noise, 1500.0, 0.5, 0.3).slide_to(4200.0).swell(0.25)];
pub static GONG: &Sound = &[brass(164.8, 2.2, 0.4), brass(247.0, 1.6, 0.2).after(0.02)];
/// The Escapement winds up before every attack.
pub static RATCHET: &Sound = &[pawl(1050.0, 0.3).repeated(9, 0.1, 0.88), brass(494.0, 0.35, 0.16)];
pub static GNASH: &Sound = &[tin(140.0, 0.35, 0.45), layer(Noise, 5200.0, 0.1, 0.25)];
pub static CHIME: &Sound =
    &[tine(988.0, 0.9, 0.22), tine(784.0, 0.9, 0.22).after(0.21), tine(659.3, 1.2, 0.24).after(0.42)];
pub static UNPIN: &Sound = &[
    layer(Sine, 300.0, 0.07, 0.35).slide_to(1400.0),
    tin(1760.0, 0.08, 0.2).after(0.1).repeated(12, 0.16, 0.8),
    brass(330.0, 1.2, 0.2),
];

pub const ALL: &[&Sound] = &[TICK, TOCK, TWANG, CLAP, SWISH, JAR, GONG, RATCHET, GNASH, CHIME, UNPIN];
