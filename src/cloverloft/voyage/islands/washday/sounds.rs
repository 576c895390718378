//! Linen, wind, steam and cast iron.

use crate::cloverloft::sounds::materials::{brass, pawl, tin, wood};
use crate::engine::synth::Wave::{Noise, Reed, Sine};
use crate::engine::synth::{Sound, layer};

pub static FLAP: &Sound =
    &[layer(Noise, 900.0, 0.07, 0.4).repeated(3, 0.06, 1.0), layer(Sine, 95.0, 0.15, 0.3)];
pub static UNPEG: &Sound = &[
    wood(1300.0, 0.04, 0.3).repeated(4, 0.05, 1.1),
    layer(Noise, 1800.0, 0.35, 0.25).slide_to(600.0).tremolo(18.0, 0.8),
];
/// A fan spins up before it blows.
pub static WHIRR: &Sound = &[wood(700.0, 0.03, 0.22).repeated(14, 0.11, 0.88)];
pub static BLOW: &Sound = &[
    layer(Noise, 450.0, 1.8, 0.45).slide_to(1000.0).swell(0.3).held(),
    layer(Sine, 620.0, 1.6, 0.05).slide_to(830.0).swell(0.5).tremolo(5.0, 0.5),
];
pub static CARRY: &Sound = &[layer(Noise, 800.0, 0.5, 0.35).slide_to(2200.0).swell(0.12).tremolo(15.0, 0.5)];
pub static BOIL: &Sound = &[
    layer(Sine, 260.0, 0.07, 0.25).slide_to(620.0).repeated(4, 0.07, 1.1),
    layer(Noise, 3600.0, 0.4, 0.14).swell(0.08),
];
pub static HISS: &Sound = &[layer(Noise, 5200.0, 0.7, 0.3).swell(0.3).held(), brass(830.0, 0.25, 0.16)];
pub static CLANG: &Sound = &[tin(310.0, 0.35, 0.45), layer(Sine, 130.0, 0.15, 0.3).slide_to(60.0)];
/// A kettle's.
pub static WHISTLE: &Sound = &[
    layer(Sine, 1250.0, 1.0, 0.16).slide_to(1750.0).swell(0.3).held(),
    layer(Noise, 3000.0, 1.0, 0.14).swell(0.3),
];
/// The Mangle's flywheel turns over before every attack.
pub static CRANK: &Sound = &[pawl(520.0, 0.34).repeated(12, 0.13, 0.9), brass(466.0, 0.5, 0.2)];
pub static RUMBLE: &Sound = &[
    layer(Noise, 180.0, 0.95, 0.5).swell(0.15).held().tremolo(16.0, 0.7),
    wood(110.0, 0.08, 0.3).repeated(10, 0.11, 0.95),
];
pub static SPLASH: &Sound =
    &[layer(Noise, 1500.0, 0.3, 0.22).slide_to(500.0), layer(Sine, 420.0, 0.1, 0.12).slide_to(140.0)];
pub static JAM: &Sound =
    &[layer(Reed, 310.0, 0.7, 0.25).slide_to(70.0).tremolo(24.0, 0.9), tin(170.0, 0.4, 0.35).after(0.5)];
pub static RUN_DOWN: &Sound = &[
    pawl(1100.0, 0.3).repeated(16, 0.025, 1.15),
    layer(Sine, 1600.0, 1.2, 0.15).slide_to(200.0),
    tin(250.0, 0.4, 0.3),
];

pub const ALL: &[&Sound] =
    &[FLAP, HISS, CLANG, WHIRR, BLOW, CARRY, UNPEG, BOIL, WHISTLE, CRANK, RUMBLE, SPLASH, JAM, RUN_DOWN];
