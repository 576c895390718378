//! Mixes music to samples as the page would play it, for tests and for listening.

use super::conductor::{Conductor, Music};
use super::music::{MUSIC_GAIN, Note, RELEASE_SECONDS};
use super::synth::{SAMPLE_RATE, Sound, render};

/// Mono, at full volume.
pub fn mix(music: Music, seconds: f32) -> Vec<f32> {
    let mut out = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize];
    let mut rendered: Vec<(&Sound, Vec<f32>)> = Vec::new();
    let mut conductor = Conductor::default();
    let mut start = 0.0_f64;
    while let Some(rest) = out.get_mut(start as f32 as usize..) {
        let step_seconds = conductor.step(music, &mut |note| {
            let known = rendered.iter().position(|(sound, _)| *sound == note.sound).unwrap_or_else(|| {
                rendered.push((note.sound, render(note.sound)));
                rendered.len() - 1
            });
            add_note(rest, &rendered[known].1, note);
        });
        start += f64::from(step_seconds * SAMPLE_RATE as f32);
    }
    out
}

fn add_note(out: &mut [f32], samples: &[f32], note: Note) {
    let rate = (note.semitones as f32 / 12.0).exp2();
    let held = note.held_seconds.unwrap_or(f32::INFINITY);
    for (index, sum) in out.iter_mut().enumerate() {
        let release = (1.0 - (index as f32 / SAMPLE_RATE as f32 - held) / RELEASE_SECONDS).min(1.0);
        let Some(sample) = samples.get((index as f32 * rate) as usize).filter(|_| release > 0.0) else {
            return;
        };
        *sum += sample * note.gain * MUSIC_GAIN * release;
    }
}
