//! The spring, which pays for jumps and dashes. It never refuses a jump, because at an edge that is a fall.

const FULL: u32 = 1200;
pub const JUMP_COST: u32 = FULL / 5;
pub const DASH_COST: u32 = FULL / 4;
pub const HOLD_COST: u32 = FULL / 48;
pub const SPARK_WORTH: u32 = FULL / 10;
const REWIND: u32 = FULL / 100;
const PAUSE_TICKS: u32 = 15;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spring {
    wind: u32,
    pause_ticks: u32,
    /// Emptied, and not yet back to half.
    pub run_down: bool,
    /// With the assist, everything costs half.
    pub long: bool,
}

impl Spring {
    pub fn new(long: bool) -> Self {
        Self { wind: FULL, pause_ticks: 0, run_down: false, long }
    }

    pub fn share(&self) -> f32 {
        self.wind as f32 / FULL as f32
    }

    pub fn pay(&mut self, cost: u32) {
        self.wind = self.wind.saturating_sub(if self.long { cost / 2 } else { cost });
        self.pause_ticks = PAUSE_TICKS;
        self.run_down |= self.wind == 0;
    }

    pub fn gain(&mut self, wind: u32) {
        self.wind = (self.wind + wind).min(FULL);
        self.run_down &= self.wind < FULL / 2;
    }

    pub fn fill(&mut self) {
        self.gain(FULL);
    }

    /// Call on each tick on the ground.
    pub fn rewind(&mut self) {
        match self.pause_ticks {
            0 => self.gain(REWIND),
            _ => self.pause_ticks -= 1,
        }
    }
}
