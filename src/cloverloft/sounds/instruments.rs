//! The town band.

use super::materials::{glass, pawl, tine, wood};
use crate::engine::synth::Wave::{Noise, Plucked, Reed, Sine};
use crate::engine::synth::{Layer, Sound, layer};
use crate::engine::tune::Instrument;

// Each is written near the middle of its range, because a note is its sound played faster or slower.
const A2: f32 = 110.0;
const A3: f32 = 220.0;
const A5: f32 = 880.0;
const E3: f32 = 164.81;
const E4: f32 = 329.63;
const E5: f32 = 659.26;

const fn ringing(pitch: i32, sound: &'static Sound) -> Instrument {
    Instrument { sound, pitch, damped: false }
}

const fn damped(pitch: i32, sound: &'static Sound) -> Instrument {
    Instrument { sound, pitch, damped: true }
}

/// With the tick of the pin that plucks the tine.
pub static MUSIC_BOX: Instrument = ringing(76, &[tine(E5, 1.6, 0.6), layer(Noise, 4200.0, 0.012, 0.1)]);

pub static HARP: Instrument = ringing(64, &[layer(Plucked, E4, 1.1, 0.65).swell(0.002)]);

pub static ZITHER: Instrument = ringing(76, &[layer(Plucked, E5, 1.5, 0.65).swell(0.002)]);

/// Strings that the hand stops.
pub static GUITAR: Instrument =
    damped(57, &[layer(Plucked, A3, 1.2, 0.6).swell(0.002), wood(190.0, 0.05, 0.1)]);

pub static BASS: Instrument = damped(45, &[layer(Plucked, A2, 1.7, 0.65), wood(240.0, 0.06, 0.12)]);

/// The quick strokes are in the sound, so that a whole tremolo costs one note.
pub static MANDOLIN: Instrument =
    damped(76, &[layer(Plucked, E5, 0.1, 0.6).swell(0.002).repeated(18, 0.092, 1.0)]);

/// Two reeds a little apart, uneven bellows, and the air that leaks.
const fn reeds(hertz: f32) -> [Layer; 3] {
    [
        layer(Reed, hertz, 2.6, 0.42).swell(0.05).held().tremolo(4.6, 0.16),
        layer(Reed, hertz * 2.006, 2.6, 0.11).swell(0.09).held(),
        layer(Noise, 2300.0, 0.9, 0.045).swell(0.03),
    ]
}

pub static ORGAN: Instrument = damped(64, &reeds(E4));

pub static TREBLE_ORGAN: Instrument = damped(76, &reeds(E5));

pub static PEDAL: Instrument =
    damped(52, &[layer(Reed, E3, 2.2, 0.55).swell(0.09).held().tremolo(3.1, 0.12)]);

/// A wet finger on a rim.
pub static GLASSES: Instrument = damped(81, &[glass(A5, 2.6, 0.7).swell(0.12).held()]);

/// The short end of the comb, with a second tine an octave up.
pub static SPARKLE: Instrument = ringing(81, &[tine(A5, 0.7, 0.45), tine(A5 * 2.0, 0.4, 0.15)]);

pub static WOODBLOCK: Instrument = ringing(69, &[wood(1050.0, 0.08, 0.65)]);

pub static PAPER: Instrument = ringing(69, &[layer(Noise, 4300.0, 0.16, 0.4).swell(0.025)]);

pub static FELT_DRUM: Instrument =
    ringing(45, &[layer(Sine, 165.0, 0.2, 0.6).slide_to(80.0), layer(Noise, 420.0, 0.05, 0.2)]);

pub static ESCAPEMENT: Instrument = ringing(69, &[pawl(1900.0, 0.6).repeated(2, 0.035, 1.0)]);
