//! The music, and the sounds of the table.

use super::duel::{Side, Winner};
use super::timing::Moment;
use crate::engine::cue::Cue;
use crate::engine::jingles;
use crate::engine::music::{CHIME, DORIAN, Song};
use crate::engine::synth::Wave::{Bell, Noise, Reed, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

pub static SONG: Song = Song {
    seed: 5,
    beats_per_minute: 88.0,
    key: -3,
    scale: DORIAN,
    progressions: &[[0, 3, 0, 6], [0, 2, 3, 3], [2, 6, 0, 0], [0, 4, 2, 3], [3, 2, 6, 0]],
    melody: CHIME,
    melody_rhythms: &[0x8220, 0x8808, 0x9080, 0x2288, 0x8228],
    bass: 0x8220,
    kick: 0x8020,
};

pub static DEAL: &Sound = &[
    layer(Noise, 2200.0, 0.09, 0.3).slide_to(4200.0),
    layer(Noise, 2400.0, 0.09, 0.3).slide_to(4400.0).after(0.16),
    layer(Noise, 2600.0, 0.09, 0.3).slide_to(4600.0).after(0.32),
];
pub static PICK: &Sound = &[layer(Bell, 740.0, 0.14, 0.25), layer(Noise, 3200.0, 0.04, 0.2)];
pub static LAY: &Sound = &[
    layer(Noise, 900.0, 0.2, 0.35).slide_to(2600.0).swell(0.08),
    layer(Sine, 160.0, 0.12, 0.4).slide_to(90.0).after(0.18),
];
pub static DICE: &Sound = &[
    layer(Noise, 2100.0, 0.04, 0.5),
    layer(Triangle, 520.0, 0.05, 0.3),
    layer(Noise, 2700.0, 0.04, 0.4).after(0.09),
    layer(Noise, 1900.0, 0.04, 0.45).after(0.3),
    layer(Triangle, 580.0, 0.05, 0.25).after(0.3),
    layer(Noise, 2500.0, 0.03, 0.35).after(0.4),
    layer(Noise, 2200.0, 0.03, 0.35).after(0.6),
    layer(Triangle, 640.0, 0.04, 0.2).after(0.6),
    layer(Noise, 2900.0, 0.03, 0.25).after(0.78),
];
pub static SUM: &Sound = &[layer(Bell, 587.3, 0.15, 0.22), layer(Bell, 880.0, 0.25, 0.22).after(0.09)];
pub static BEAM: &Sound =
    &[layer(Reed, 1800.0, 0.35, 0.3).slide_to(180.0), layer(Sine, 900.0, 0.35, 0.2).slide_to(120.0)];
pub static WRECK: &Sound =
    &[layer(Sine, 130.0, 0.5, 0.55).slide_to(36.0), layer(Noise, 1500.0, 0.7, 0.6).slide_to(110.0)];
pub static SALVAGE: &Sound = &[
    layer(Bell, 587.3, 0.3, 0.25),
    layer(Bell, 880.0, 0.3, 0.25).after(0.08),
    layer(Bell, 1174.7, 0.6, 0.25).after(0.16),
];

pub static ALL: &[&Sound] = &[DEAL, PICK, LAY, DICE, SUM, BEAM, WRECK, SALVAGE];

/// Where a side of the table is heard.
pub fn pan(side: Side) -> f32 {
    match side {
        Side::Player => -0.4,
        Side::Opponent => 0.4,
    }
}

/// What is heard and felt at one moment of a roll that `winner` takes.
pub fn for_roll<S>(moment: Moment, winner: Winner, between_people: bool) -> Vec<Cue<S>> {
    let from_winner = winner.side().map_or(0.0, pan);
    match moment {
        Moment::Throw => vec![Cue::PlayAt(DICE, 0.0)],
        Moment::Land => vec![],
        Moment::Sum => vec![Cue::PlayAt(SUM, 0.0)],
        Moment::Fire => vec![Cue::PlayAt(BEAM, from_winner)],
        Moment::Wreck => vec![Cue::PlayAt(WRECK, -from_winner), Cue::Vibrate { milliseconds: 60 }],
        Moment::Verdict => vec![Cue::PlayAt(for_round(winner, between_people), 0.0)],
    }
}

/// Between two people, either one's win is good news.
fn for_round(winner: Winner, between_people: bool) -> &'static Sound {
    match winner {
        Winner::Draw => jingles::DRAW,
        Winner::Opponent if !between_people => jingles::ROUND_LOST,
        Winner::Player | Winner::Opponent => jingles::ROUND_WON,
    }
}

pub fn for_duel(winner: Winner, between_people: bool) -> &'static Sound {
    match winner {
        Winner::Draw => jingles::DRAW,
        Winner::Opponent if !between_people => jingles::DEFEAT,
        Winner::Player | Winner::Opponent => jingles::VICTORY,
    }
}

/// The ending's beacons climb a pentatonic scale, which each sector begins one note higher.
pub fn beacon_semitones(lit_before: usize) -> f32 {
    const SCALE: [f32; 8] = [-12.0, -9.0, -7.0, -5.0, -2.0, 0.0, 3.0, 5.0];
    SCALE[(lit_before % 6 + lit_before / 6) % SCALE.len()]
}
