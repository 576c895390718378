//! The tones of things that are struck or plucked, before the synthesiser gives them an envelope.

use std::f32::consts::TAU;

use super::random::Random;

/// Of everything that the synthesiser renders.
pub const SAMPLE_RATE: u32 = 32_000;

/// One of the tones that a struck thing rings with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Partial {
    /// Its frequency over the layer's. Ratios that are not whole numbers sound of metal or glass.
    pub ratio: f32,
    pub gain: f32,
    /// How fast it dies, over and above the envelope: by a factor of e this many times in the layer.
    pub damping: f32,
}

pub fn strike(partials: &[Partial], hertz: f32, count: usize) -> Vec<f32> {
    let mut tone = vec![0.0; count];
    for partial in partials {
        let angle = TAU * hertz * partial.ratio / SAMPLE_RATE as f32;
        // Above half the sample rate, it would fold back as a false note.
        if angle >= TAU / 2.0 {
            continue;
        }
        // A point that turns and shrinks is a dying sine, for four multiplications a sample.
        let shrink = (-partial.damping / count as f32).exp();
        let (sin, cos) = (shrink * angle.sin(), shrink * angle.cos());
        let (mut x, mut y) = (partial.gain, 0.0);
        for sample in &mut tone {
            *sample += y;
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
    }
    tone
}

/// A Karplus-Strong string: its shape goes round a loop one period long, and is smoothed each time.
pub fn pluck(hertz: f32, count: usize, noise: &mut Random) -> Vec<f32> {
    // The smoothing delays by half a sample, and an all-pass filter makes up the period's fraction.
    let delay = SAMPLE_RATE as f32 / hertz - 0.5;
    let length = ((delay - 0.5) as usize).max(2);
    let fraction = delay - length as f32;
    let tuning = (1.0 - fraction) / (1.0 + fraction);

    let mut string = drawn_string(length, noise);
    let (mut last, mut last_smoothed, mut tuned) = (0.0, 0.0, 0.0);
    let mut tone = vec![0.0; count];
    for (index, sample) in tone.iter_mut().enumerate() {
        let point = &mut string[index % length];
        *sample = *point;
        let smoothed = 0.5 * (*point + last);
        tuned = tuning * (smoothed - tuned) + last_smoothed;
        (last, last_smoothed, *point) = (*point, smoothed, tuned);
    }
    tone
}

/// A string drawn aside near one end, with the roughness of a fingertip.
fn drawn_string(length: usize, noise: &mut Random) -> Vec<f32> {
    const DRAWN_AT: f32 = 0.13;
    let mut roughness = 0.0;
    let mut string: Vec<f32> = (0..length)
        .map(|index| {
            let along = index as f32 / length as f32;
            roughness += 0.3 * (noise.spread(0.7) - roughness);
            1.6 * (along / DRAWN_AT).min((1.0 - along) / (1.0 - DRAWN_AT)) + roughness
        })
        .collect();
    // An offset would go round the loop for ever.
    let offset = string.iter().sum::<f32>() / length as f32;
    string.iter_mut().for_each(|point| *point -= offset);
    string
}
