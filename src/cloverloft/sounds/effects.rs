//! What happens in the town, in tin, spring, wood, glass, brass and paper.

use super::materials::{brass, glass, pawl, tin, tine, wood};
use crate::engine::synth::Wave::{Noise, Plucked, Reed, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

// Whatever has a tune takes it from the five notes that suit both the day's music and the night's.
const F3: f32 = 174.61;
const C4: f32 = 261.63;
const F4: f32 = 349.23;
const A4: f32 = 440.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const F5: f32 = 698.46;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;
const F6: f32 = 1396.91;

pub static STEP: &Sound = &[tin(520.0, 0.05, 0.08), wood(210.0, 0.06, 0.07)];
/// The catch lets go, and the coils shiver.
pub static JUMP: &Sound = &[
    pawl(1500.0, 0.22),
    layer(Triangle, 210.0, 0.3, 0.36).slide_to(560.0).tremolo(34.0, 0.75),
    layer(Sine, 590.0, 0.2, 0.1).slide_to(1500.0).tremolo(34.0, 0.9),
];
pub static LAND: &Sound =
    &[tin(290.0, 0.14, 0.26), wood(140.0, 0.1, 0.25), tin(430.0, 0.07, 0.1).after(0.06)];
/// The key spins free.
pub static DASH: &Sound = &[
    pawl(1250.0, 0.24).repeated(16, 0.016, 1.07),
    layer(Reed, 240.0, 0.42, 0.15).slide_to(390.0).tremolo(47.0, 0.8).swell(0.03),
    layer(Noise, 1500.0, 0.4, 0.2).slide_to(3200.0).swell(0.06),
];
pub static RAN_DOWN: &Sound = &[
    pawl(900.0, 0.3).repeated(5, 0.04, 1.5),
    layer(Triangle, 380.0, 0.5, 0.26).slide_to(110.0).tremolo(17.0, 0.7),
    tin(190.0, 0.16, 0.25).after(0.46),
];
pub static REWOUND: &Sound = &[pawl(1700.0, 0.24).repeated(4, 0.065, 0.8), tine(C6, 0.4, 0.24).after(0.2)];
pub static REFUSED: &Sound = &[wood(760.0, 0.035, 0.3), pawl(620.0, 0.2).after(0.04)];

/// A needle on tin, and something loose inside.
pub static PRICKED: &Sound = &[
    layer(Noise, 5200.0, 0.04, 0.35),
    tin(370.0, 0.36, 0.5),
    wood(130.0, 0.14, 0.3),
    tin(610.0, 0.06, 0.2).after(0.11).repeated(3, 0.07, 0.75),
];
pub static STRUCK_BY_BELL: &Sound =
    &[brass(415.0, 0.7, 0.36), tin(250.0, 0.3, 0.36), layer(Sine, 150.0, 0.18, 0.25).slide_to(70.0)];
/// A knock, and the thread runs off.
pub static STOMP: &Sound = &[
    wood(330.0, 0.16, 0.58),
    layer(Plucked, F4, 0.3, 0.25).after(0.03),
    layer(Noise, 2600.0, 0.36, 0.22).slide_to(900.0).tremolo(29.0, 0.9).after(0.08),
];
/// A skittle goes over, and rattles to rest.
pub static BOWL: &Sound =
    &[wood(470.0, 0.12, 0.6), wood(640.0, 0.06, 0.26).after(0.1).repeated(5, 0.085, 0.72)];
pub static NEEDLES: &Sound = &[
    tine(2350.0, 0.035, 0.15).repeated(3, 0.11, 1.0),
    tine(2790.0, 0.035, 0.12).after(0.05).repeated(3, 0.11, 1.0),
    wood(400.0, 0.07, 0.16),
];
pub static ROTOR: &Sound =
    &[layer(Noise, 950.0, 0.7, 0.36).tremolo(19.0, 1.0).swell(0.25), brass(1245.0, 0.35, 0.06).after(0.2)];
/// Off the music's scale, so that it is heard through it.
pub static RINGING: &Sound = &[
    brass(1245.0, 0.36, 0.32).repeated(3, 0.24, 0.85),
    brass(1232.0, 0.3, 0.22).after(0.12).repeated(3, 0.23, 0.85),
];
pub static DIVE: &Sound = &[
    layer(Noise, 2600.0, 0.5, 0.4).slide_to(600.0).tremolo(36.0, 0.8).swell(0.05),
    layer(Sine, 1245.0, 0.5, 0.13).slide_to(620.0),
];

/// Four panes, on two notes that stay in the key as a combo raises them.
pub static CLOVER: &Sound = &[
    glass(F5, 0.3, 0.26),
    glass(C6, 0.3, 0.22).after(0.05),
    glass(F6, 0.4, 0.2).after(0.1),
    glass(2.0 * C6, 0.55, 0.14).after(0.15),
];
/// A flint, the gulp of the flame, and its flutter.
pub static LAMP_LIT: &Sound = &[
    layer(Noise, 4800.0, 0.03, 0.22).repeated(2, 0.045, 1.0),
    layer(Noise, 260.0, 0.45, 0.5).slide_to(1100.0).swell(0.07).after(0.07),
    layer(Noise, 1500.0, 0.5, 0.1).tremolo(13.0, 0.8).swell(0.12).after(0.2),
    glass(F5, 0.6, 0.12).swell(0.12).after(0.16),
];
/// Air fills paper, ropes and timber take the strain, and the street knocks home.
pub static RISING: &Sound = &[
    layer(Noise, 280.0, 1.7, 0.17).slide_to(1300.0).swell(0.7).held(),
    layer(Noise, 3800.0, 0.04, 0.1).after(0.1).repeated(6, 0.06, 1.25),
    layer(Reed, F3 / 2.0, 1.6, 0.1).slide_to(F3).swell(0.6).held().tremolo(6.0, 0.3).after(0.15),
    wood(310.0, 0.03, 0.2).after(0.45).repeated(16, 0.05, 0.92),
    wood(420.0, 0.03, 0.18).after(1.05).repeated(18, 0.04, 0.93),
    wood(120.0, 0.3, 0.42).after(1.7),
    tin(240.0, 0.2, 0.1).after(1.73),
];
/// The strings are swept, and the organ draws a breath.
pub static LEVEL_UP: &Sound = &[
    layer(Plucked, F3, 0.9, 0.22).after(0.22),
    layer(Plucked, C4, 0.8, 0.2).after(0.27),
    layer(Plucked, A4, 0.8, 0.2).after(0.32),
    layer(Reed, F4, 0.75, 0.1).swell(0.2).held().tremolo(5.0, 0.2).after(0.35),
    tine(G5, 0.4, 0.22).after(0.42),
    tine(A5, 0.4, 0.22).after(0.52),
    tine(C6, 0.8, 0.26).after(0.62),
];
/// The town is wound a turn tighter.
pub static QUICKENED: &Sound = &[
    pawl(1100.0, 0.3).after(0.2).repeated(9, 0.09, 0.82),
    tine(C6, 0.25, 0.26).after(0.62),
    tine(D6, 0.55, 0.28).after(0.72),
];

/// A parcel is unwrapped.
pub static BOON_APPEARED: &Sound =
    &[layer(Noise, 3300.0, 0.05, 0.2).repeated(3, 0.06, 0.8), layer(Plucked, D5, 0.35, 0.22).after(0.14)];
/// The can's bottom pops twice, and three drops fall.
pub static OIL_CAN: &Sound = &[
    tin(340.0, 0.08, 0.26).repeated(2, 0.11, 1.0),
    layer(Sine, F4, 0.1, 0.28).slide_to(F5).after(0.2),
    layer(Sine, A4, 0.1, 0.28).slide_to(A5).after(0.31),
    layer(Sine, C5, 0.16, 0.28).slide_to(C6).after(0.42),
];
pub static GOLDEN_KEY: &Sound = &[
    pawl(2100.0, 0.24).repeated(8, 0.05, 0.85),
    tine(A5, 0.2, 0.22).after(0.2),
    tine(C6, 0.2, 0.22).after(0.25),
    tine(D6, 0.2, 0.22).after(0.3),
    tine(F6, 0.55, 0.26).after(0.35),
];
/// It slides up its stick, and snaps taut.
pub static UMBRELLA: &Sound = &[
    layer(Noise, 900.0, 0.2, 0.2).slide_to(3600.0).swell(0.14).held(),
    wood(180.0, 0.16, 0.42).after(0.19),
    layer(Plucked, F4, 0.6, 0.2).after(0.2),
    layer(Plucked, C5, 0.6, 0.2).after(0.23),
];

/// The waltz's first bar, which for once climbs all the way.
pub static VICTORY: &Sound = &[
    tine(A4, 0.4, 0.28).after(0.2),
    tine(C5, 0.4, 0.28).after(0.33),
    tine(F5, 0.5, 0.28).after(0.46),
    tine(G5, 0.4, 0.28).after(0.72),
    tine(A5, 0.4, 0.28).after(0.85),
    tine(D6, 0.4, 0.28).after(0.98),
    tine(C6, 0.4, 0.28).after(1.24),
    tine(F6, 1.4, 0.26).after(1.5),
    layer(Plucked, F3, 0.7, 0.22).after(0.2),
    layer(Reed, C4, 0.55, 0.1).swell(0.1).held().after(0.98),
    layer(Plucked, F3, 1.4, 0.22).after(1.5),
    layer(Reed, F4, 1.3, 0.09).swell(0.08).held().tremolo(5.0, 0.2).after(1.5),
    layer(Reed, A4, 1.3, 0.08).swell(0.08).held().after(1.5),
    glass(2.0 * C6, 0.5, 0.07).after(1.62).repeated(3, 0.16, 1.2),
];
/// The clockwork runs down: the ticks draw apart, the tune sags flat and never gets home, and Wick sits.
pub static DEFEAT: &Sound = &[
    pawl(1000.0, 0.2).repeated(12, 0.06, 1.22),
    layer(Reed, F3, 2.2, 0.14).slide_to(62.0).tremolo(9.0, 0.6).swell(0.1),
    tine(A5, 0.5, 0.3).after(0.2),
    tine(G5 * 0.995, 0.5, 0.28).after(0.4),
    tine(F5 * 0.988, 0.6, 0.26).after(0.68),
    tine(C5 * 0.978, 0.8, 0.25).after(1.1),
    tine(A4 * 0.962, 0.9, 0.24).after(1.72),
    tin(170.0, 0.35, 0.3).after(2.5),
    wood(110.0, 0.2, 0.25).after(2.5),
];
