//! The music of a battle, and the sound of each thing that happens in one.

use super::rules::tuning::LANES;
use super::rules::{Event, Spot};
use crate::card_duel::sounds::WRECK;
use crate::engine::cue::Cue;
use crate::engine::music::{HORN, MINOR, Song};
use crate::engine::synth::Wave::{Bell, Noise, Reed, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

pub static SONG: Song = Song {
    seed: 23,
    beats_per_minute: 96.0,
    key: -5,
    scale: MINOR,
    progressions: &[[0, 0, 5, 6], [0, 3, 5, 4], [5, 2, 6, 0], [0, 6, 3, 3], [3, 0, 5, 6], [2, 5, 3, 4]],
    melody: HORN,
    melody_rhythms: &[0x8098, 0x9808, 0x8880, 0x8288, 0x0898, 0x9220],
    bass: 0x9292,
    kick: 0x8290,
};

pub static LAUNCH: &Sound = &[
    layer(Noise, 500.0, 0.34, 0.35).slide_to(3200.0).swell(0.12),
    layer(Triangle, 110.0, 0.3, 0.3).slide_to(330.0),
    layer(Sine, 140.0, 0.16, 0.4).slide_to(70.0).after(0.26),
];
pub static THRUST: &Sound = &[
    layer(Noise, 1300.0, 0.24, 0.6).slide_to(600.0).swell(0.06),
    layer(Triangle, 150.0, 0.2, 0.2).slide_to(210.0),
];
pub static SHOVE: &Sound = &[
    layer(Reed, 95.0, 0.22, 0.3).slide_to(60.0),
    layer(Bell, 233.0, 0.3, 0.25),
    layer(Noise, 700.0, 0.3, 0.3).slide_to(1800.0).after(0.05),
];
pub static LASER: &Sound = &[layer(Reed, 2100.0, 0.13, 0.22).slide_to(520.0).repeated(2, 0.07, 1.0)];
pub static CANNON: &Sound = &[
    layer(Sine, 180.0, 0.16, 0.2).slide_to(700.0).swell(0.12),
    layer(Reed, 620.0, 0.3, 0.3).slide_to(70.0).after(0.14),
    layer(Noise, 2600.0, 0.18, 0.3).slide_to(400.0).after(0.14),
];
pub static STRIKE: &Sound =
    &[layer(Noise, 1900.0, 0.14, 0.45).slide_to(500.0), layer(Sine, 190.0, 0.16, 0.45).slide_to(70.0)];
pub static GLANCE: &Sound =
    &[layer(Bell, 1568.0, 0.2, 0.2).slide_to(2093.0), layer(Noise, 5000.0, 0.04, 0.2)];
pub static BREACH: &Sound = &[
    layer(Sine, 96.0, 0.5, 0.55).slide_to(40.0),
    layer(Noise, 900.0, 0.4, 0.45).slide_to(160.0),
    layer(Bell, 146.8, 0.5, 0.2).after(0.03),
];
pub static FLAGSHIP_LOST: &Sound = &[
    layer(Noise, 1400.0, 0.3, 0.35).slide_to(200.0).repeated(4, 0.24, 0.85),
    layer(Sine, 110.0, 1.1, 0.5).slide_to(28.0).after(0.85),
    layer(Noise, 2000.0, 1.1, 0.5).slide_to(80.0).after(0.85),
];
pub static SIGNAL: &Sound =
    &[layer(Triangle, 988.0, 0.06, 0.2), layer(Triangle, 1319.0, 0.12, 0.2).after(0.06)];
pub static MEND: &Sound = &[layer(Sine, 523.3, 0.35, 0.22).slide_to(784.0).tremolo(18.0, 0.5)];
pub static GROW: &Sound =
    &[layer(Triangle, 196.0, 0.28, 0.3).slide_to(392.0), layer(Bell, 784.0, 0.25, 0.15).after(0.16)];
pub static COIN: &Sound = &[layer(Bell, 1760.0, 0.12, 0.18).repeated(3, 0.05, 1.0)];
pub static SHIMMER: &Sound = &[layer(Sine, 2400.0, 0.45, 0.18).slide_to(600.0).tremolo(26.0, 0.8).swell(0.1)];
pub static THUNDER: &Sound = &[
    layer(Noise, 4200.0, 0.1, 0.4),
    layer(Noise, 420.0, 1.1, 0.55).slide_to(90.0).tremolo(9.0, 0.5).after(0.05),
];
pub static YOUR_TURN: &Sound = &[layer(Bell, 392.0, 0.25, 0.22), layer(Bell, 587.3, 0.45, 0.22).after(0.1)];
pub static REWIND: &Sound = &[layer(Triangle, 760.0, 0.16, 0.6).slide_to(260.0).swell(0.08)];

pub static ALL: &[&Sound] = &[
    LAUNCH,
    THRUST,
    SHOVE,
    LASER,
    CANNON,
    STRIKE,
    GLANCE,
    BREACH,
    WRECK,
    FLAGSHIP_LOST,
    SIGNAL,
    MEND,
    GROW,
    COIN,
    SHIMMER,
    THUNDER,
    YOUR_TURN,
    REWIND,
];

/// From this damage, a shot is a cannon's.
pub const HEAVY_DAMAGE: u8 = 5;

fn at<S>(sound: &'static Sound, lane: u8) -> Cue<S> {
    Cue::PlayAt(sound, (f32::from(lane) / (LANES - 1) as f32 - 0.5) * 1.2)
}

fn at_spot<S>(sound: &'static Sound, spot: Spot) -> Cue<S> {
    match spot {
        Spot::Ship(_, lane) => at(sound, lane),
        Spot::Flagship(_) => Cue::PlayAt(sound, 0.0),
    }
}

/// What is heard as an event winds up.
pub fn before<S>(event: Event) -> Option<Cue<S>> {
    Some(match event {
        Event::Fired { from, damage, .. } => {
            at_spot(if damage >= HEAVY_DAMAGE { CANNON } else { LASER }, from)
        }
        Event::StormBroke => Cue::Play(THUNDER),
        Event::Ended(_) => Cue::Play(FLAGSHIP_LOST),
        _ => return None,
    })
}

/// What is heard as it lands.
pub fn after<S>(event: Event) -> Option<Cue<S>> {
    Some(match event {
        Event::Deployed { lane, .. } => at(LAUNCH, lane),
        Event::Shifted { to, .. } => at(THRUST, to),
        Event::Moved { to, .. } => at(SHOVE, to),
        Event::DecoyLaunched(_, lane) | Event::TurnedUp(_, lane) => at(SHIMMER, lane),
        Event::Acted(_, lane, _) => at(SIGNAL, lane),
        Event::PerkActed(..) => Cue::Play(SIGNAL),
        Event::Fired { at, damage, .. } | Event::Hurt(at, damage) => match (at, damage) {
            (_, 0) => at_spot(GLANCE, at),
            (Spot::Ship(..), _) => at_spot(STRIKE, at),
            (Spot::Flagship(_), _) => at_spot(BREACH, at),
        },
        Event::Mended(spot, _) => at_spot(MEND, spot),
        Event::Grew { lane, .. } => at(GROW, lane),
        Event::Sank(_, lane) => at(WRECK, lane),
        Event::Gained(..) | Event::Credited(_, 1..) => Cue::Play(COIN),
        _ => return None,
    })
}
