//! Glass, fire and leather.

use crate::cloverloft::sounds::materials::{brass, glass, pawl};
use crate::engine::synth::Wave::{Noise, Reed, Sine};
use crate::engine::synth::{Sound, layer};

pub static SWIVEL: &Sound = &[glass(880.0, 0.6, 0.3), pawl(1250.0, 0.28).repeated(7, 0.05, 1.05)];
pub static SHINE: &Sound =
    &[glass(587.33, 0.9, 0.2), glass(880.0, 0.9, 0.18).after(0.08), glass(1174.66, 1.0, 0.16).after(0.16)];
pub static TICK: &Sound = &[glass(2349.0, 0.09, 0.2)];
pub static CLINK: &Sound = &[glass(1480.0, 0.07, 0.22).repeated(4, 0.12, 0.75)];
pub static SHATTER: &Sound =
    &[layer(Noise, 6500.0, 0.16, 0.16), glass(3100.0, 0.06, 0.12).repeated(5, 0.03, 1.2)];
pub static CRACK: &Sound = &[pawl(3300.0, 0.24).repeated(9, 0.2, 0.8), glass(1975.0, 0.12, 0.12)];
pub static CRASH: &Sound = &[
    layer(Noise, 5000.0, 0.5, 0.35),
    glass(1320.0, 0.5, 0.2),
    glass(2640.0, 0.1, 0.16).repeated(10, 0.035, 1.2),
];
/// The Bellows draws breath before every attack.
pub static INHALE: &Sound =
    &[layer(Noise, 400.0, 1.4, 0.4).slide_to(1900.0).swell(0.9).held(), brass(554.0, 0.5, 0.18)];
pub static PUFF: &Sound =
    &[layer(Noise, 900.0, 0.35, 0.45).slide_to(250.0), layer(Sine, 180.0, 0.2, 0.3).slide_to(520.0)];
pub static ROAR: &Sound = &[layer(Noise, 240.0, 1.5, 0.5).swell(0.15).held().tremolo(11.0, 0.4)];
pub static DEFLATE: &Sound =
    &[layer(Reed, 520.0, 1.4, 0.22).slide_to(65.0).tremolo(26.0, 0.8), glass(1760.0, 0.5, 0.2)];

pub const ALL: &[&Sound] = &[SWIVEL, SHINE, CLINK, SHATTER, CRACK, CRASH, TICK, INHALE, PUFF, ROAR, DEFLATE];
