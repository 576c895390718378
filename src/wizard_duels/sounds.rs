//! The music, and the sound of each event.

use super::rules::{Duel, Event, Phase, Side};
use super::tuning::Shot;
use crate::engine::easing::progress;
use crate::engine::jingles;
use crate::engine::music::{HORN, MINOR, Song};
use crate::engine::synth::Wave::{Bell, Noise, Reed, Sine, Triangle};
use crate::engine::synth::{Sound, layer};

static FIRE: &Sound = &[
    layer(Noise, 500.0, 0.4, 0.5).slide_to(1900.0).swell(0.04),
    layer(Triangle, 150.0, 0.25, 0.25).slide_to(320.0),
];
static ICE: &Sound = &[
    layer(Bell, 1568.0, 0.3, 0.18),
    layer(Bell, 2093.0, 0.3, 0.15).after(0.05),
    layer(Bell, 2637.0, 0.35, 0.12).after(0.1),
    layer(Noise, 4500.0, 0.25, 0.15),
];
static LIGHTNING: &Sound = &[
    layer(Reed, 1500.0, 0.2, 0.3).slide_to(110.0),
    layer(Noise, 4000.0, 0.07, 0.5),
    layer(Noise, 2400.0, 0.3, 0.4).slide_to(500.0).after(0.06),
];
static STEAM: &Sound = &[
    layer(Noise, 4200.0, 0.7, 0.45).slide_to(2000.0).swell(0.1),
    layer(Sine, 700.0, 0.4, 0.12).slide_to(1400.0),
];
static EXPLOSION: &Sound = &[
    layer(Reed, 70.0, 0.6, 0.4).slide_to(190.0).swell(0.05),
    layer(Noise, 250.0, 0.6, 0.5).slide_to(1200.0),
];
static HEAL: &Sound = &[
    layer(Sine, 523.3, 0.4, 0.22).swell(0.03),
    layer(Sine, 659.3, 0.4, 0.22).after(0.08),
    layer(Sine, 784.0, 0.4, 0.22).after(0.16),
    layer(Bell, 1046.5, 0.5, 0.18).after(0.24),
];
static SHIELD: &Sound = &[
    layer(Triangle, 220.0, 0.35, 0.3).slide_to(440.0).swell(0.03),
    layer(Sine, 331.0, 0.35, 0.2).slide_to(664.0),
];
static BLOCK: &Sound =
    &[layer(Bell, 880.0, 0.4, 0.3), layer(Bell, 1245.0, 0.3, 0.2), layer(Noise, 3000.0, 0.06, 0.35)];
static HIT: &Sound =
    &[layer(Sine, 190.0, 0.22, 0.55).slide_to(55.0), layer(Noise, 1300.0, 0.18, 0.5).slide_to(300.0)];
static FROZEN: &Sound = &[
    layer(Sine, 170.0, 0.18, 0.4).slide_to(70.0),
    layer(Noise, 5000.0, 0.3, 0.35),
    layer(Bell, 1976.0, 0.4, 0.15).slide_to(1480.0),
];
static SCALDED: &Sound =
    &[layer(Noise, 2600.0, 0.6, 0.45).slide_to(600.0), layer(Sine, 140.0, 0.2, 0.35).slide_to(70.0)];
static BLASTED: &Sound =
    &[layer(Sine, 120.0, 0.7, 0.6).slide_to(32.0), layer(Noise, 1100.0, 0.9, 0.7).slide_to(80.0)];
static COUNT: &Sound = &[layer(Bell, 440.0, 0.2, 0.3)];
static GONG: &Sound =
    &[layer(Bell, 220.0, 1.0, 0.35), layer(Bell, 331.0, 0.9, 0.25), layer(Bell, 880.0, 0.5, 0.2)];
static ECLIPSE: &Sound = &[layer(Reed, 73.4, 1.9, 0.35).swell(0.5), layer(Reed, 103.8, 1.9, 0.25).swell(0.7)];

pub static MEDITATION: &Sound =
    &[layer(Sine, 196.0, 0.7, 0.16).swell(0.2), layer(Sine, 294.5, 0.7, 0.1).swell(0.3)];

pub static SONG: Song = Song {
    seed: 11,
    beats_per_minute: 104.0,
    key: 2,
    scale: MINOR,
    progressions: &[[0, 5, 2, 6], [0, 3, 5, 4], [0, 6, 5, 6], [3, 0, 5, 6], [5, 6, 0, 0]],
    melody: HORN,
    melody_rhythms: &[0x9288, 0x8a28, 0x8298, 0xa8a0, 0x88a2, 0x9228],
    bass: 0x9248,
    kick: 0x8280,
};

/// The music tightens as the weaker wizard weakens, and in the eclipse.
pub fn tension(duel: &Duel) -> f32 {
    let [player, opponent] = duel.arena.wizards.map(|wizard| wizard.hp);
    match duel.phase {
        Phase::Fighting if duel.arena.is_eclipsed() => 1.0,
        Phase::Fighting => 0.35 + 0.6 * progress(80.0, 20.0, player.min(opponent) as f32),
        Phase::Countdown { .. } => 0.2,
        Phase::RoundOver { .. } | Phase::MatchOver { .. } => 0.0,
    }
}

const PAN: f32 = 0.55;

/// The sound, and where it comes from between left (-1) and right (1). With `two_players`, either
/// side's win is good news, and either side's refusal is heard.
pub fn cue(event: Event, two_players: bool) -> Option<(&'static Sound, f32)> {
    let from = |side: Side, sound| Some((sound, -PAN * side.facing() as f32));
    let centre = |sound| Some((sound, 0.0));
    match event {
        Event::Cast(side, Shot::Fire) => from(side, FIRE),
        Event::Cast(side, Shot::Ice) => from(side, ICE),
        Event::Cast(side, Shot::Lightning) => from(side, LIGHTNING),
        Event::Cast(side, Shot::Steam) => from(side, STEAM),
        Event::Cast(side, Shot::Explosion) => from(side, EXPLOSION),
        Event::Healed(side, _) => from(side, HEAL),
        Event::Shielded(side) => from(side, SHIELD),
        Event::Blocked(side, _) => from(side, BLOCK),
        Event::Hit(side, Shot::Fire | Shot::Lightning) => from(side, HIT),
        Event::Hit(side, Shot::Ice) => from(side, FROZEN),
        Event::Hit(side, Shot::Steam) => from(side, SCALDED),
        Event::Hit(side, Shot::Explosion) => from(side, BLASTED),
        Event::Refused(Side::Opponent, _) if !two_players => None,
        Event::Refused(side, _) => from(side, jingles::REFUSED),
        Event::Count(_) => centre(COUNT),
        Event::FightBegan => centre(GONG),
        Event::Eclipse => centre(ECLIPSE),
        Event::RoundEnded(Some(Side::Opponent)) if !two_players => centre(jingles::ROUND_LOST),
        Event::RoundEnded(Some(_)) => centre(jingles::ROUND_WON),
        Event::RoundEnded(None) => centre(jingles::DRAW),
        Event::MatchEnded(Side::Opponent) if !two_players => centre(jingles::DEFEAT),
        Event::MatchEnded(_) => centre(jingles::VICTORY),
    }
}
