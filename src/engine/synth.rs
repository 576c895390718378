//! A small synthesiser. A sound is a few layers, written as data and rendered to samples once.

use std::f32::consts::PI;

use super::random::Random;

pub const SAMPLE_RATE: u32 = 32_000;

/// A sound whose layers add up to more than this is turned down to it.
pub const MAX_PEAK: f32 = 0.7;

pub type Sound = [Layer];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    /// Bright and buzzy: the first five harmonics of a sawtooth.
    Reed,
    /// A sine with an overtone that dies first, like struck metal.
    Bell,
    /// Noise in a band around the pitch.
    Noise,
}

#[derive(Debug, Clone, Copy)]
pub struct Layer {
    wave: Wave,
    from_hertz: f32,
    to_hertz: f32,
    start_seconds: f32,
    attack_seconds: f32,
    length_seconds: f32,
    gain: f32,
}

pub const fn layer(wave: Wave, hertz: f32, length_seconds: f32, gain: f32) -> Layer {
    Layer {
        wave,
        from_hertz: hertz,
        to_hertz: hertz,
        start_seconds: 0.0,
        attack_seconds: 0.004,
        length_seconds,
        gain,
    }
}

impl Layer {
    pub const fn slide_to(self, to_hertz: f32) -> Self {
        Self { to_hertz, ..self }
    }

    pub const fn after(self, start_seconds: f32) -> Self {
        Self { start_seconds, ..self }
    }

    pub const fn swell(self, attack_seconds: f32) -> Self {
        Self { attack_seconds, ..self }
    }

    fn span(&self) -> std::ops::Range<usize> {
        let sample = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        sample(self.start_seconds)..sample(self.start_seconds + self.length_seconds)
    }

    fn add_to(&self, samples: &mut [f32], noise: &mut Random) {
        let count = samples.len() as f32;
        let slide = (self.to_hertz / self.from_hertz).powf(1.0 / count);
        let mut cycles_per_sample = self.from_hertz / SAMPLE_RATE as f32;
        let (mut phase, mut low, mut band) = (0.0_f32, 0.0, 0.0);
        for (index, sample) in samples.iter_mut().enumerate() {
            let left = 1.0 - index as f32 / count;
            let attack = (index as f32 / (self.attack_seconds * SAMPLE_RATE as f32)).clamp(0.0, 1.0);
            let harmonic = |number: f32| sine(phase * number);
            let level = match self.wave {
                Wave::Sine => harmonic(1.0),
                Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                Wave::Reed => {
                    0.6 * harmonic(1.0)
                        + 0.3 * harmonic(2.0)
                        + 0.2 * harmonic(3.0)
                        + 0.15 * harmonic(4.0)
                        + 0.12 * harmonic(5.0)
                }
                Wave::Bell => 0.75 * harmonic(1.0) + 0.3 * harmonic(4.0) * left * left * left,
                Wave::Noise => {
                    // A state-variable filter. The root keeps low bands as loud as high ones.
                    let width = (2.0 * PI * cycles_per_sample).clamp(0.0, 0.95);
                    low += width * band;
                    band += width * (noise.spread(1.0) - low - band);
                    band * 0.9 / width.sqrt()
                }
            };
            *sample += level * self.gain * attack * left * left;
            phase = (phase + cycles_per_sample).fract();
            cycles_per_sample *= slide;
        }
    }
}

/// Two parabolas, within 0.002 of a sine. A sound is rendered in the frame that first plays it,
/// and with the exact sine a long one would hold that frame up.
fn sine(cycles: f32) -> f32 {
    let centred = 1.0 - 2.0 * cycles.fract();
    let rough = 4.0 * centred * (1.0 - centred.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// Mono samples at [`SAMPLE_RATE`].
pub fn render(sound: &Sound) -> Vec<f32> {
    let mut samples = vec![0.0_f32; sound.iter().map(|layer| layer.span().end).max().unwrap_or(0)];
    let mut noise = Random::new(0, 0);
    for layer in sound {
        layer.add_to(&mut samples[layer.span()], &mut noise);
    }
    // In wasm, `f32::max` is a call for every sample.
    let peak =
        samples.iter().fold(MAX_PEAK, |peak, sample| if sample.abs() > peak { sample.abs() } else { peak });
    for sample in &mut samples {
        *sample *= MAX_PEAK / peak;
    }
    samples
}
