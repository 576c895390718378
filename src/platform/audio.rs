//! Plays synthesised sounds and music through Web Audio. Without an audio device, it plays nothing.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode};

use super::dom;
use crate::engine::conductor::{Conductor, Music};
use crate::engine::music::{MUSIC_GAIN, Note, RELEASE_SECONDS};
use crate::engine::random::Random;
use crate::engine::settings::Settings;
use crate::engine::synth::{Rendering, SAMPLE_RATE, Sound};

/// Each playing is up to this many semitones off, so that repeats do not sound mechanical.
const PITCH_VARIATION: f32 = 0.5;

/// Leaves room for the limiter, which turns everything up by a few decibels.
const EFFECTS_GAIN: f32 = 0.7;

/// Notes are handed to the device this early, so that a slow frame leaves no gap.
const LOOK_AHEAD_SECONDS: f64 = 0.3;

struct Output {
    context: AudioContext,
    effects: GainNode,
    music: GainNode,
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        // Without this, an iPhone's silent switch mutes the game, and nothing on the page can tell.
        if let Ok(session) = Reflect::get(&dom::window().navigator(), &"audioSession".into()) {
            Reflect::set(&session, &"type".into(), &"playback".into()).ok();
        }
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-9.0);
        limiter.knee().set_value(3.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        limiter.connect_with_audio_node(&context.destination())?;
        let (effects, music) = (context.create_gain()?, context.create_gain()?);
        effects.connect_with_audio_node(&limiter)?;
        music.connect_with_audio_node(&limiter)?;
        Ok(Self { context, effects, music })
    }
}

/// The audio device, shared with the listeners because browsers open it only during a gesture.
#[derive(Clone, Default)]
pub struct Speaker(Rc<OnceCell<Option<Output>>>);

impl Speaker {
    pub fn wake(&self) {
        if let Some(output) = self.0.get_or_init(|| Output::open().ok())
            && output.context.state() != AudioContextState::Running
        {
            // A refusal is tried again at the next gesture.
            dom::when_settled(output.context.resume(), |_| {});
        }
    }

    /// Falls silent until the next gesture.
    pub fn sleep(&self) {
        if let Some(output) = self.running() {
            dom::when_settled(output.context.suspend(), |_| {});
        }
    }

    /// The open device, for another program's [`Speaker::take_over`].
    pub fn hand_over(&self) -> Option<Array> {
        let Output { context, effects, music } = self.0.get()?.as_ref()?;
        Some(Array::of3(context, effects, music))
    }

    pub fn take_over(&self, nodes: &Array) {
        let [context, effects, music] = [0, 1, 2].map(|index| nodes.get(index));
        let (effects, music) = (effects.unchecked_into(), music.unchecked_into());
        self.0.get_or_init(|| Some(Output { context: context.unchecked_into(), effects, music }));
    }

    /// Sounds started on a suspended context would all play together when it resumes.
    fn running(&self) -> Option<&Output> {
        self.0.get()?.as_ref().filter(|output| output.context.state() == AudioContextState::Running)
    }
}

enum Rendered {
    /// Not yet played. A buffer can only be made once the device is open.
    Samples(Vec<f32>),
    Buffer(AudioBuffer),
}

/// The sounds that have been rendered, and the one that is under way.
#[derive(Default)]
struct Library {
    sounds: Vec<(&'static Sound, Rendered)>,
    under_way: Option<(&'static Sound, Rendering<'static>)>,
    /// The lists that are all rendered, so that asking again costs a frame nothing.
    whole_lists: Vec<&'static [&'static Sound]>,
}

impl Library {
    /// By value, because the compiler may copy a sound that two statics name to two addresses.
    fn position(&self, sound: &Sound) -> Option<usize> {
        self.sounds.iter().position(|(known, _)| *known == sound)
    }

    /// Its place, once whatever is left of it has been rendered.
    fn finish(&mut self, sound: &'static Sound) -> usize {
        self.position(sound).unwrap_or_else(|| {
            let begun = self.under_way.take_if(|(begun, _)| *begun == sound);
            let rendering = begun.map_or_else(|| Rendering::new(sound), |(_, rendering)| rendering);
            self.sounds.push((sound, Rendered::Samples(rendering.finish())));
            self.sounds.len() - 1
        })
    }

    fn buffer(&mut self, sound: &'static Sound, context: &AudioContext) -> Result<AudioBuffer, JsValue> {
        let index = self.finish(sound);
        let rendered = &mut self.sounds[index].1;
        match rendered {
            Rendered::Buffer(buffer) => Ok(buffer.clone()),
            Rendered::Samples(samples) => {
                let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
                buffer.copy_to_channel(samples, 0)?;
                *rendered = Rendered::Buffer(buffer.clone());
                Ok(buffer)
            }
        }
    }
}

pub struct Audio {
    speaker: Speaker,
    library: Library,
    variation: Random,
    /// The gains that the device has been given: effects, then music.
    gains: [f32; 2],
    conductor: Conductor,
    next_step_time: f64,
}

impl Audio {
    pub fn new(speaker: Speaker) -> Self {
        let variation = Random::new(0, 0);
        Self {
            speaker,
            library: Library::default(),
            variation,
            gains: [-1.0; 2],
            conductor: Conductor::default(),
            next_step_time: 0.0,
        }
    }

    pub fn has_had_gesture(&self) -> bool {
        self.speaker.0.get().is_some()
    }

    /// Renders a sound now, so that playing it will not slow a frame. It needs no audio device.
    pub fn prepare(&mut self, sound: &'static Sound) {
        self.library.finish(sound);
    }

    /// Renders one layer of the first of `sounds` that is not ready, and returns whether there was one.
    /// Call once a frame.
    pub fn prepare_a_little(&mut self, sounds: &'static [&'static Sound]) -> bool {
        let library = &mut self.library;
        if library.whole_lists.iter().any(|&list| std::ptr::eq(list, sounds)) {
            return false;
        }
        let Some(&next) = sounds.iter().find(|sound| library.position(sound).is_none()) else {
            library.whole_lists.push(sounds);
            return false;
        };
        let (sound, rendering) = library.under_way.get_or_insert_with(|| (next, Rendering::new(next)));
        let sound = *sound;
        if !rendering.add_layer() {
            library.finish(sound);
        }
        true
    }

    /// Plays a sound from the middle, in tune.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_raised(sound, 0.0);
    }

    /// Plays a sound from the left (-1) to the right (1).
    pub fn play_at(&mut self, sound: &'static Sound, pan: f32) {
        let semitones = self.variation.spread(PITCH_VARIATION);
        self.start(sound, pan, semitones, None).ok();
    }

    pub fn play_raised(&mut self, sound: &'static Sound, semitones: f32) {
        self.start(sound, 0.0, semitones, None).ok();
    }

    /// Call every frame: sets the volumes, and keeps the music a little ahead of the ear.
    pub fn conduct(&mut self, settings: &Settings, music: Option<Music>) {
        let Some(output) = self.speaker.running() else { return };
        let level = |percent: u32| if settings.muted { 0.0 } else { percent.min(100) as f32 / 100.0 };
        let music_level = if music.is_some() { level(settings.music_percent) } else { 0.0 };
        let gains = [EFFECTS_GAIN * level(settings.effects_percent), MUSIC_GAIN * music_level];
        if std::mem::replace(&mut self.gains, gains) != gains {
            output.effects.gain().set_value(gains[0]);
            output.music.gain().set_value(gains[1]);
        }
        let now = output.context.current_time();
        let Some(music) = music.filter(|_| music_level > 0.0) else { return };
        self.next_step_time = self.next_step_time.max(now + 0.02);
        // The conductor is taken out, because the notes that it gives need the rest of `self`.
        let mut conductor = std::mem::take(&mut self.conductor);
        while self.next_step_time < now + LOOK_AHEAD_SECONDS {
            let time = self.next_step_time;
            let music = music.later((time - now) as f32, settings.speed() as f32);
            let seconds = conductor.step(music, &mut |note| {
                self.start(note.sound, note.pan, note.semitones as f32, Some((time, note))).ok();
            });
            self.next_step_time += f64::from(seconds);
        }
        self.conductor = conductor;
    }

    /// A note of music comes with its time. An effect plays now.
    fn start(
        &mut self,
        sound: &'static Sound,
        pan: f32,
        semitones: f32,
        note: Option<(f64, Note)>,
    ) -> Result<(), JsValue> {
        let Some(Output { context, effects, music }) = self.speaker.running() else { return Ok(()) };
        if note.is_none() && self.gains[0] <= 0.0 {
            return Ok(());
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&self.library.buffer(sound, context)?));
        source.playback_rate().set_value((semitones / 12.0).exp2());
        let panner = context.create_stereo_panner()?;
        panner.pan().set_value(pan.clamp(-1.0, 1.0));
        source.connect_with_audio_node(&panner)?;
        let Some((time, Note { gain, held_seconds, .. })) = note else {
            panner.connect_with_audio_node(effects)?;
            return source.start();
        };
        let volume = context.create_gain()?;
        volume.gain().set_value(gain);
        panner.connect_with_audio_node(&volume)?.connect_with_audio_node(music)?;
        source.start_with_when(time)?;
        let Some(held_seconds) = held_seconds else { return Ok(()) };
        let let_go = time + f64::from(held_seconds);
        let silent = let_go + f64::from(RELEASE_SECONDS);
        volume.gain().set_value_at_time(gain, let_go)?.linear_ramp_to_value_at_time(0.0, silent)?;
        AudioScheduledSourceNode::stop_with_when(&source, silent)
    }
}
