//! Turns frames of any length into ticks of one length.

pub const TICKS_PER_SECOND: u32 = 60;

/// A slower frame slows the game, so that a stall never skips past the player.
pub const MAX_TICKS_PER_FRAME: u32 = 6;

pub const MAX_FRAME_SECONDS: f64 = MAX_TICKS_PER_FRAME as f64 / TICKS_PER_SECOND as f64;

/// Browsers round their timestamps, so a frame this close to a whole tick counts as one.
const ROUNDING_TICKS: f64 = 0.01;

#[derive(Debug, Default)]
pub struct Clock {
    owed_ticks: f64,
}

impl Clock {
    /// How many ticks to run for a frame that took `seconds`.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        self.owed_ticks += seconds.clamp(0.0, MAX_FRAME_SECONDS) * f64::from(TICKS_PER_SECOND);
        let ticks = ((self.owed_ticks + ROUNDING_TICKS) as u32).min(MAX_TICKS_PER_FRAME);
        self.owed_ticks -= f64::from(ticks);
        ticks
    }

    /// How far the present lies between the last tick (0) and the next (1), for drawing.
    pub fn blend(&self) -> f32 {
        self.owed_ticks.clamp(0.0, 1.0) as f32
    }
}

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// A duration as a stopwatch shows it: `2:05`.
pub fn stopwatch(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
