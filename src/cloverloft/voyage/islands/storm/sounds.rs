//! Thunder, guttering flames, and silver large and small.

use crate::cloverloft::sounds::materials::{brass, pawl, tin, tine};
use crate::engine::synth::Wave::{Noise, Reed, Sine};
use crate::engine::synth::{Sound, layer};

pub static RUMBLE: &Sound = &[
    layer(Noise, 170.0, 2.6, 0.7).slide_to(70.0).swell(0.25).tremolo(6.5, 0.5),
    layer(Noise, 320.0, 1.0, 0.16).swell(0.08).tremolo(11.0, 0.7),
];
/// Rises for as long as the floor is marked.
pub static CHARGE: &Sound =
    &[layer(Reed, 90.0, 0.95, 0.16).slide_to(360.0).swell(0.7).held().tremolo(31.0, 0.8)];
pub static CRACK: &Sound = &[
    layer(Noise, 3400.0, 0.14, 0.36),
    layer(Noise, 700.0, 0.7, 0.3).slide_to(110.0).tremolo(27.0, 0.6),
    layer(Sine, 95.0, 0.3, 0.2).slide_to(45.0),
];
/// Quickens until the lamp is out.
pub static GUTTER: &Sound = &[tine(1174.66, 0.09, 0.24).repeated(8, 0.32, 0.84)];
pub static SIGH: &Sound = &[
    layer(Noise, 1300.0, 0.7, 0.28).slide_to(300.0).swell(0.05),
    layer(Reed, 293.66, 0.7, 0.12).slide_to(147.0),
];
pub static RATTLE: &Sound = &[brass(1660.0, 0.06, 0.22).repeated(7, 0.075, 0.94)];
pub static HOP: &Sound = &[tin(1480.0, 0.08, 0.18)];
pub static CAP: &Sound =
    &[tin(620.0, 0.14, 0.35), layer(Noise, 5000.0, 0.4, 0.2).slide_to(1800.0).after(0.05)];
pub static KNOCK: &Sound =
    &[tin(990.0, 0.2, 0.4), brass(1980.0, 0.1, 0.16).after(0.1).repeated(5, 0.12, 0.8)];
/// Wind over the mouth of the cone.
pub static MOAN: &Sound = &[
    layer(Sine, 185.0, 1.4, 0.3).slide_to(277.0).swell(0.4).tremolo(5.0, 0.4),
    layer(Noise, 370.0, 1.4, 0.3).slide_to(554.0).swell(0.4),
];
/// Its arm creaks before every attack.
pub static CREAK: &Sound = &[pawl(430.0, 0.32).repeated(16, 0.1, 0.92), brass(554.0, 0.45, 0.2)];
pub static SNUFF: &Sound = &[
    layer(Sine, 140.0, 0.35, 0.45).slide_to(48.0),
    tin(165.0, 0.3, 0.3),
    layer(Noise, 4200.0, 0.6, 0.16).slide_to(1200.0).after(0.08),
];
pub static SCRAPE: &Sound = &[
    layer(Noise, 1900.0, 0.75, 0.3).held().tremolo(34.0, 0.7),
    layer(Reed, 233.0, 0.75, 0.14).slide_to(330.0).held(),
];
pub static TOLL: &Sound = &[brass(220.0, 2.4, 0.55).tremolo(4.0, 0.5), tin(880.0, 0.15, 0.25)];
pub static SLACKEN: &Sound = &[
    pawl(1250.0, 0.3).repeated(17, 0.022, 1.15),
    layer(Sine, 554.0, 1.3, 0.2).slide_to(92.0).tremolo(9.0, 0.6),
];

pub const ALL: &[&Sound] = &[
    RUMBLE, GUTTER, SIGH, CHARGE, CRACK, KNOCK, RATTLE, HOP, CAP, MOAN, CREAK, SNUFF, TOLL, SLACKEN, SCRAPE,
];
