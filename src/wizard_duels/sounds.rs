//! The sound of each event.

use super::rules::{Event, Side};
use super::signatures::Signature;
use super::songs;
use super::tuning::Shot;
use crate::engine::jingles;
use crate::engine::music::BAND;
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

pub static READ: &Sound = &[
    layer(Bell, 311.0, 0.5, 0.25),
    layer(Bell, 440.0, 0.6, 0.22).after(0.12),
    layer(Sine, 77.8, 0.7, 0.3).swell(0.1),
];
pub static FANFARE: &Sound = &[
    layer(Reed, 311.1, 0.5, 0.2).swell(0.03),
    layer(Reed, 466.2, 0.5, 0.2).after(0.16),
    layer(Reed, 622.3, 1.3, 0.22).after(0.32).tremolo(5.0, 0.2),
    layer(Bell, 1568.0, 1.2, 0.12).after(0.32),
];

static BUBBLE: &Sound = &[
    layer(Sine, 300.0, 0.09, 0.35).slide_to(620.0).repeated(4, 0.1, 0.85),
    layer(Sine, 520.0, 0.5, 0.12).swell(0.2).tremolo(11.0, 0.7),
];
static POP: &Sound = &[layer(Sine, 900.0, 0.07, 0.5).slide_to(2100.0), layer(Noise, 3400.0, 0.04, 0.3)];
static SPLASH: &Sound = &[
    layer(Sine, 520.0, 0.16, 0.45).slide_to(110.0),
    layer(Noise, 1700.0, 0.45, 0.4).slide_to(700.0).tremolo(24.0, 0.6),
];
static EMBER: &Sound = &[
    layer(Triangle, 240.0, 0.3, 0.25).slide_to(700.0),
    layer(Noise, 3600.0, 0.03, 0.3).after(0.3).repeated(12, 0.19, 0.9),
];
static BURST: &Sound =
    &[layer(Sine, 160.0, 0.4, 0.55).slide_to(45.0), layer(Noise, 2400.0, 0.05, 0.4).repeated(5, 0.04, 1.3)];
static WALL: &Sound = &[
    layer(Noise, 300.0, 0.35, 0.45).slide_to(2600.0).tremolo(30.0, 0.7),
    layer(Bell, 784.0, 0.5, 0.22).after(0.22),
];
static SHATTER: &Sound = &[
    layer(Noise, 5600.0, 0.35, 0.4),
    layer(Bell, 2960.0, 0.12, 0.2).slide_to(2500.0).repeated(5, 0.045, 1.2),
    layer(Sine, 210.0, 0.12, 0.3),
];
static ROOT: &Sound = &[
    layer(Reed, 58.0, 0.65, 0.4).slide_to(96.0).tremolo(21.0, 0.85),
    layer(Noise, 420.0, 0.55, 0.3).swell(0.2),
];
static DRAIN: &Sound = &[layer(Triangle, 330.0, 0.14, 0.35).slide_to(130.0), layer(Noise, 800.0, 0.06, 0.2)];
/// An Explosion's roar, with a jingle of bells for a sharp ear.
static FEINT: &Sound = &[
    layer(Reed, 90.0, 0.45, 0.28).slide_to(240.0).swell(0.05),
    layer(Noise, 350.0, 0.45, 0.35).slide_to(1400.0),
    layer(Bell, 2349.0, 0.1, 0.16).repeated(3, 0.08, 1.0),
];
static MIRROR: &Sound = &[
    layer(Sine, 1175.0, 0.7, 0.2).swell(0.12).tremolo(14.0, 0.5),
    layer(Sine, 1765.0, 0.7, 0.15).swell(0.2),
    layer(Bell, 587.0, 0.5, 0.2),
];
static REFLECT: &Sound =
    &[layer(Bell, 1400.0, 0.45, 0.35).slide_to(2800.0), layer(Triangle, 700.0, 0.2, 0.25).slide_to(180.0)];
static PARRY: &Sound = &[
    layer(Noise, 5200.0, 0.14, 0.35).slide_to(900.0),
    layer(Triangle, 466.0, 0.2, 0.25).slide_to(311.0).after(0.05),
];
static ANSWER: &Sound = &[layer(Bell, 1319.0, 0.14, 0.16), layer(Bell, 1760.0, 0.3, 0.16).after(0.08)];

static EFFECTS: &[&Sound] = &[
    FIRE, ICE, LIGHTNING, STEAM, EXPLOSION, HEAL, SHIELD, BLOCK, HIT, FROZEN, SCALDED, BLASTED, COUNT, GONG,
    ECLIPSE, MEDITATION, READ, FANFARE, BUBBLE, POP, SPLASH, EMBER, BURST, WALL, SHATTER, ROOT, DRAIN, FEINT,
    MIRROR, REFLECT, PARRY, ANSWER,
];

/// Everything that the game can play, so that it can be rendered before a fight.
pub fn all() -> Vec<&'static Sound> {
    use jingles::{CLICK, DEFEAT, DRAW, REFUSED, ROUND_LOST, ROUND_WON, VICTORY};
    let shared = [CLICK, REFUSED, ROUND_WON, ROUND_LOST, DRAW, VICTORY, DEFEAT];
    [BAND, &songs::ALL.map(|song| song.melody), EFFECTS, &shared].concat()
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
        Event::Cast(_, Shot::Bubble | Shot::Ember | Shot::Feint) | Event::Hit(_, Shot::Feint, _) => None,
        Event::Conjured(side, Signature::Bubble) => from(side, BUBBLE),
        Event::Conjured(side, Signature::Ember) => from(side, EMBER),
        Event::Conjured(side, Signature::Wall) => from(side, WALL),
        Event::Conjured(side, Signature::Root) => from(side.other(), ROOT),
        Event::Conjured(side, Signature::Feint) => from(side, FEINT),
        Event::Conjured(side, Signature::Mirror) => from(side, MIRROR),
        Event::Answered(Side::Opponent, _) if !two_players => None,
        Event::Answered(side, _) => from(side, ANSWER),
        Event::Parried(side, _) => from(side, PARRY),
        Event::Popped(_) => centre(POP),
        Event::WallBroke(side) => from(side, SHATTER),
        Event::Reflected(side) => from(side, REFLECT),
        Event::Drained(side, _) => from(side, DRAIN),
        Event::Hit(side, Shot::Bubble, _) => from(side, SPLASH),
        Event::Hit(side, Shot::Ember, _) => from(side, BURST),
        Event::Healed(side, _) => from(side, HEAL),
        Event::Shielded(side) => from(side, SHIELD),
        Event::Blocked(side, _) => from(side, BLOCK),
        Event::Hit(side, Shot::Fire | Shot::Lightning, _) => from(side, HIT),
        Event::Hit(side, Shot::Ice, _) => from(side, FROZEN),
        Event::Hit(side, Shot::Steam, _) => from(side, SCALDED),
        Event::Hit(side, Shot::Explosion, _) => from(side, BLASTED),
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
