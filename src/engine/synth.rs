//! A small synthesiser. A sound is a few layers, written as data and rendered to samples once.

use std::f32::consts::PI;

use super::random::Random;
pub use super::resonators::SAMPLE_RATE;
use super::resonators::{self, Partial};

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
    /// A string. It cannot slide.
    Plucked,
    /// Anything that rings with these partials. It cannot slide.
    Struck(&'static [Partial]),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Layer {
    wave: Wave,
    from_hertz: f32,
    to_hertz: f32,
    start_seconds: f32,
    attack_seconds: f32,
    length_seconds: f32,
    gain: f32,
    /// The last part of its length, over which it fades.
    fade_share: f32,
    tremolo_hertz: f32,
    tremolo_depth: f32,
    times: u32,
    first_gap_seconds: f32,
    gap_growth: f32,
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
        fade_share: 1.0,
        tremolo_hertz: 0.0,
        tremolo_depth: 0.0,
        times: 1,
        first_gap_seconds: 0.0,
        gap_growth: 1.0,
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

    /// Keeps its level until near the end, like a note that is blown.
    pub const fn held(self) -> Self {
        Self { fade_share: 0.2, ..self }
    }

    /// Dips in level this many times a second. A `depth` of 1 dips to silence.
    pub const fn tremolo(self, hertz: f32, depth: f32) -> Self {
        Self { tremolo_hertz: hertz, tremolo_depth: depth, ..self }
    }

    /// Sounds this many `times`, each gap being `gap_growth` times the last.
    pub const fn repeated(self, times: u32, first_gap_seconds: f32, gap_growth: f32) -> Self {
        Self { times, first_gap_seconds, gap_growth, ..self }
    }

    /// Where it first sounds, in samples.
    fn span(&self) -> std::ops::Range<usize> {
        to_samples(self.start_seconds)..to_samples(self.start_seconds + self.length_seconds)
    }

    /// Lengthens `samples` if they are too short.
    fn add_to(&self, samples: &mut Vec<f32>, noise: &mut Random) {
        let (mut start, count) = (self.span().start, self.span().len());
        let mut tone = self.tone(count, noise);
        self.shape(&mut tone);
        let mut gap_seconds = self.first_gap_seconds;
        for _ in 0..self.times {
            samples.resize(samples.len().max(start + count), 0.0);
            for (sample, level) in samples[start..].iter_mut().zip(&tone) {
                *sample += level;
            }
            start += to_samples(gap_seconds);
            gap_seconds *= self.gap_growth;
        }
    }

    fn tone(&self, count: usize, noise: &mut Random) -> Vec<f32> {
        match self.wave {
            Wave::Sine => self.oscillate(count, |phase, _, _| sine(phase)),
            Wave::Triangle => self.oscillate(count, |phase, _, _| 4.0 * (phase - 0.5).abs() - 1.0),
            Wave::Reed => self.oscillate(count, |phase, _, _| {
                0.6 * sine(phase)
                    + 0.3 * sine(phase * 2.0)
                    + 0.2 * sine(phase * 3.0)
                    + 0.15 * sine(phase * 4.0)
                    + 0.12 * sine(phase * 5.0)
            }),
            Wave::Bell => self.oscillate(count, |phase, _, left| {
                0.75 * sine(phase) + 0.3 * sine(phase * 4.0) * left * left * left
            }),
            Wave::Noise => {
                let (mut low, mut band) = (0.0, 0.0);
                self.oscillate(count, |_, cycles_per_sample, _| {
                    // A state-variable filter. The root keeps low bands as loud as high ones.
                    let width = (2.0 * PI * cycles_per_sample).clamp(0.0, 0.95);
                    low += width * band;
                    band += width * (noise.spread(1.0) - low - band);
                    band * 0.9 / width.sqrt()
                })
            }
            Wave::Plucked => resonators::pluck(self.from_hertz, count, noise),
            Wave::Struck(partials) => resonators::strike(partials, self.from_hertz, count),
        }
    }

    /// `level` is given the phase, the cycles per sample, and the share of the layer that is left.
    fn oscillate(&self, count: usize, mut level: impl FnMut(f32, f32, f32) -> f32) -> Vec<f32> {
        let slide = (self.to_hertz / self.from_hertz).powf(1.0 / count as f32);
        let mut cycles_per_sample = self.from_hertz / SAMPLE_RATE as f32;
        let mut phase = 0.0_f32;
        let mut tone = vec![0.0; count];
        for (index, sample) in tone.iter_mut().enumerate() {
            *sample = level(phase, cycles_per_sample, 1.0 - index as f32 / count as f32);
            phase = (phase + cycles_per_sample).fract();
            cycles_per_sample *= slide;
        }
        tone
    }

    fn shape(&self, tone: &mut [f32]) {
        let count = tone.len() as f32;
        for (index, sample) in tone.iter_mut().enumerate() {
            let attack = (index as f32 / (self.attack_seconds * SAMPLE_RATE as f32)).clamp(0.0, 1.0);
            let fade = ((1.0 - index as f32 / count) / self.fade_share).clamp(0.0, 1.0);
            *sample = *sample * self.gain * attack * fade * fade;
            if self.tremolo_depth > 0.0 {
                let cycles = self.tremolo_hertz * index as f32 / SAMPLE_RATE as f32;
                *sample *= 1.0 - self.tremolo_depth * 0.5 * (1.0 - sine(cycles));
            }
        }
    }
}

fn to_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// Two parabolas, within 0.002 of a sine. A sound is rendered within one frame, and with the
/// exact sine a long one would hold that frame up.
fn sine(cycles: f32) -> f32 {
    let centred = 1.0 - 2.0 * cycles.fract();
    let rough = 4.0 * centred * (1.0 - centred.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A sound that is rendered a layer at a time, so that frames can share the work.
pub struct Rendering<'a> {
    layers: &'a [Layer],
    samples: Vec<f32>,
    noise: Random,
}

impl<'a> Rendering<'a> {
    pub fn new(sound: &'a Sound) -> Self {
        Self { layers: sound, samples: Vec::new(), noise: Random::new(0, 0) }
    }

    /// Returns whether there was one left to add.
    pub fn add_layer(&mut self) -> bool {
        self.layers.split_off_first().map(|layer| layer.add_to(&mut self.samples, &mut self.noise)).is_some()
    }

    /// Mono samples at [`SAMPLE_RATE`].
    pub fn finish(mut self) -> Vec<f32> {
        while self.add_layer() {}
        // In wasm, `f32::max` is a call for every sample.
        let louder = |peak: f32, sample: &f32| if sample.abs() > peak { sample.abs() } else { peak };
        let peak = self.samples.iter().fold(MAX_PEAK, louder);
        for sample in &mut self.samples {
            *sample *= MAX_PEAK / peak;
        }
        self.samples
    }
}

pub fn render(sound: &Sound) -> Vec<f32> {
    Rendering::new(sound).finish()
}
