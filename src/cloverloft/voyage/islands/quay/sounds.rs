//! The quay's timber, rope and pins.

use crate::cloverloft::sounds::materials::{brass, pawl, tin, tine, wood};
use crate::engine::synth::Wave::{Noise, Reed, Sine};
use crate::engine::synth::{Sound, layer};

pub static SPLINTER: &Sound = &[
    wood(190.0, 0.2, 0.5),
    layer(Noise, 2400.0, 0.16, 0.3),
    wood(520.0, 0.05, 0.22).after(0.08).repeated(6, 0.05, 1.15),
];
pub static BRISTLE: &Sound =
    &[layer(Noise, 3000.0, 0.18, 0.25).slide_to(7000.0), tine(2960.0, 0.05, 0.16).repeated(7, 0.022, 1.0)];
/// A ship's horn, off the music's scale.
pub static HORN: &Sound =
    &[layer(Reed, 116.5, 0.9, 0.3).swell(0.06).held(), layer(Reed, 164.8, 0.9, 0.2).swell(0.1).held()];
/// The winch takes up its rope before every attack.
pub static WINCH: &Sound = &[pawl(760.0, 0.32).repeated(14, 0.075, 0.94), brass(622.0, 0.4, 0.18)];
pub static WHOOSH: &Sound = &[layer(Noise, 300.0, 0.8, 0.5).slide_to(1100.0).swell(0.4)];
pub static THUD: &Sound =
    &[layer(Sine, 120.0, 0.4, 0.5).slide_to(42.0), wood(150.0, 0.2, 0.3), layer(Noise, 700.0, 0.2, 0.2)];
pub static UNWIND: &Sound = &[
    pawl(1400.0, 0.3).repeated(18, 0.02, 1.14),
    layer(Reed, 440.0, 1.2, 0.16).slide_to(110.0).tremolo(14.0, 0.7),
    tin(210.0, 0.4, 0.3),
];

pub const ALL: &[&Sound] = &[SPLINTER, BRISTLE, HORN, WINCH, WHOOSH, THUD, UNWIND];
