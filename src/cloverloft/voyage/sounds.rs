//! The sound of each event, and how an island's tune is played.

use glam::Vec3Swizzles;

use super::rules::Run;
use super::rules::event::Event;
use super::rules::tuning::HIT;
use crate::cloverloft::sounds::effects::*;
use crate::cloverloft::sounds::materials::{pawl, tin, tine, wood};
use crate::engine::clock::seconds;
use crate::engine::conductor::{Music, Pulse};
use crate::engine::cue::Cue;
use crate::engine::synth::Wave::{Noise, Plucked, Sine, Triangle};
use crate::engine::synth::{Sound, layer};
use crate::engine::tune::{Mood, Scoring, Tune};

/// A run of sparks climbs these semitones.
const SPARK_STEPS: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
const EARSHOT: f32 = 40.0;

/// The hook clinks on the ring, and the air goes by.
static HOOK: &Sound = &[
    tin(1320.0, 0.16, 0.3),
    pawl(2000.0, 0.2),
    layer(Noise, 500.0, 0.45, 0.22).slide_to(1500.0).swell(0.25),
];
static FLING: &Sound =
    &[layer(Noise, 1200.0, 0.3, 0.22).slide_to(3400.0).swell(0.04), layer(Plucked, 523.25, 0.3, 0.25)];
static BOUNCE: &Sound =
    &[wood(120.0, 0.12, 0.35), layer(Triangle, 130.0, 0.42, 0.36).slide_to(520.0).tremolo(21.0, 0.6)];
static FALL: &Sound =
    &[layer(Sine, 1100.0, 0.5, 0.2).slide_to(260.0), layer(Noise, 500.0, 0.3, 0.25).swell(0.05).after(0.3)];
static SPARK: &Sound = &[tine(698.46, 0.3, 0.24), tine(1396.91, 0.12, 0.08)];

/// What every level may need, in the order that a player first hears it.
pub static ALL: &[&Sound] = &[
    STEP, SPARK, JUMP, LAND, DASH, REFUSED, STOMP, BOWL, PRICKED, FALL, REWOUND, CLOVER, LAMP_LIT, RISING,
    HOOK, FLING, BOUNCE, GOLDEN_KEY, RINGING, DIVE, DEFEAT, VICTORY,
];

pub fn cues<S>(event: Event, run: &Run, cues: &mut Vec<Cue<S>>) {
    let here = |sound| Cue::PlayAt(sound, 0.0);
    // A placed sound wanders in pitch, which would set these against the music.
    let in_tune = |sound| Cue::PlayRaised(sound, 0.0);
    let buzz = |milliseconds| Cue::Vibrate { milliseconds };
    match event {
        Event::Jumped => cues.push(here(JUMP)),
        Event::Landed(speed) => cues.push(here(if speed > 0.15 { LAND } else { STEP })),
        Event::Bounced => cues.push(here(BOUNCE)),
        Event::Dashed => cues.push(here(DASH)),
        Event::Refused => cues.push(here(REFUSED)),
        Event::Hooked(_) => cues.extend([here(HOOK), buzz(12)]),
        Event::Flung => cues.push(in_tune(FLING)),
        Event::Hurt => cues.extend([here(PRICKED), buzz(70)]),
        Event::Fell => cues.extend([here(FALL), buzz(40)]),
        Event::Returned => cues.push(in_tune(REWOUND)),
        Event::WoundDown => cues.push(in_tune(DEFEAT)),
        Event::Spark(_, streak) => cues.push(Cue::PlayRaised(SPARK, SPARK_STEPS[streak.min(7) as usize])),
        Event::Clover(_) => cues.extend([in_tune(CLOVER), buzz(15)]),
        Event::LampLit(_) => cues.extend([in_tune(LAMP_LIT), in_tune(RISING)]),
        Event::Stamp(_) => cues.push(in_tune(GOLDEN_KEY)),
        Event::Finished => cues.push(in_tune(VICTORY)),
        Event::Noise(sound, _, at) => {
            let offset = at - run.world().feet();
            let pan = 0.8 * offset.xz().normalize_or_zero().dot(run.forward.perp());
            cues.extend((offset.length() < EARSHOT).then_some(Cue::PlayAt(sound, pan)));
        }
    }
}

/// Each clover's lamp adds a voice, and a keeper or low health quickens the tune.
pub fn music(tune: &'static Tune, run: &Run, started: bool) -> Music {
    let world = run.world();
    let is_fighting = run.course.devices.iter().any(|(device, _)| device.keeper().is_some());
    let mood = match world.hp {
        _ if world.finished => Mood::Won,
        hp if is_fighting || hp <= 3 * HIT => Mood::Danger,
        _ => Mood::Calm,
    };
    let scoring = Scoring { lamps: if started { run.tally.clovers } else { 2 }, mood };
    match run.level.in_step {
        true => Music::InStep(tune, scoring, Pulse { seconds: seconds(world.tick), speed: 1.0 }),
        false => Music::Written(tune, scoring),
    }
}
