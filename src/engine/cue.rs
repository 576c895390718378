//! What a game's session reports.
//!
//! A session holds a game's modes, progress and consequences, and never touches the browser. It
//! takes messages and ticks, and writes the save. Its screen draws what the session holds, and
//! performs the cues that it has left since the last frame.

use super::synth::Sound;

/// Something that happens once. `S` is the game's own enum of things to show.
#[derive(Debug, Clone, Copy)]
pub enum Cue<S> {
    Play(&'static Sound),
    /// From the left (-1) to the right (1).
    PlayAt(&'static Sound, f32),
    /// This many semitones higher.
    PlayRaised(&'static Sound, f32),
    Vibrate {
        milliseconds: u32,
    },
    Show(S),
}
