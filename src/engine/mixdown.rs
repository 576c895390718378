//! Mixes a song to samples as the page would play it, for tests and for listening.

use super::music::{MUSIC_GAIN, Song};
use super::synth::{SAMPLE_RATE, Sound, render};

/// Mono, at full volume.
pub fn mix(song: &Song, tension: f32, seconds: f32) -> Vec<f32> {
    let mut out = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize];
    let mut rendered: Vec<(&Sound, Vec<f32>)> = Vec::new();
    let step_samples = song.step_seconds(tension) * SAMPLE_RATE as f32;
    for step in 0..(out.len() as f32 / step_samples) as u32 {
        song.notes(step, tension, &mut |note| {
            let known = rendered
                .iter()
                .position(|(sound, _)| std::ptr::eq(*sound, note.sound))
                .unwrap_or_else(|| {
                    rendered.push((note.sound, render(note.sound)));
                    rendered.len() - 1
                });
            let rate = (note.semitones as f32 / 12.0).exp2();
            let played = (0..).map_while(|index| rendered[known].1.get((index as f32 * rate) as usize));
            for (sum, sample) in out[(step as f32 * step_samples) as usize..].iter_mut().zip(played) {
                *sum += sample * note.gain * MUSIC_GAIN;
            }
        });
    }
    out
}
