//! Chooses how much to draw. On `auto` it gives up pixels and detail while frames run late.

use crate::engine::settings::Quality;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Detail {
    /// The canvas's width in pixels, as a share of the sharpest.
    pub resolution: f32,
    /// A model may stray from its true shape by its distance over this.
    pub sharpness: f32,
    /// Whether there are kites, birds and scraps on the breeze.
    pub trimmings: bool,
}

const fn detail(resolution: f32, sharpness: f32, trimmings: bool) -> Detail {
    Detail { resolution, sharpness, trimmings }
}

pub const TIERS: [Detail; 7] = [
    detail(1.0, 440.0, true),
    detail(0.84, 400.0, true),
    detail(0.72, 340.0, true),
    detail(0.68, 290.0, true),
    detail(0.63, 220.0, false),
    detail(0.5, 190.0, false),
    detail(0.4, 160.0, false),
];
const LOW_TIER: usize = 3;

const WINDOW_SECONDS: f64 = 0.5;
/// The first two steps down are taken to keep 45 frames a second, and the rest only to keep 30.
/// So a phone that saves power by holding itself to 30 gives up no detail, and comes back after a stall.
const SMOOTH_STEPS: usize = 2;
const LATE_SECONDS: [f64; 2] = [1.0 / 45.0, 1.0 / 29.5];
const VERY_LATE_SECONDS: f64 = 1.0 / 12.0;
const EASY_SECONDS: f64 = 1.0 / 57.0;
const FIRST_PATIENCE_WINDOWS: u32 = 12;

#[derive(Debug)]
pub struct Governor {
    tier: usize,
    frames: u32,
    seconds: f64,
    easy_windows: u32,
    /// How many easy windows earn a step up. It doubles with each, so that the picture settles.
    patience_windows: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self { tier: 0, frames: 0, seconds: 0.0, easy_windows: 0, patience_windows: FIRST_PATIENCE_WINDOWS }
    }
}

impl Governor {
    pub fn detail(&self, quality: Quality) -> Detail {
        TIERS[match quality {
            Quality::Auto => self.tier,
            Quality::Low => LOW_TIER,
            Quality::High => 0,
        }]
    }

    pub fn note_frame(&mut self, seconds: f64) {
        self.frames += u32::from(seconds > 0.0);
        self.seconds += seconds;
        if self.seconds < WINDOW_SECONDS {
            return;
        }
        let mean = std::mem::take(&mut self.seconds) / f64::from(std::mem::take(&mut self.frames));
        let is_late = mean > LATE_SECONDS[usize::from(self.tier >= SMOOTH_STEPS)];
        let is_easy = if self.tier > SMOOTH_STEPS { !is_late } else { mean < EASY_SECONDS };
        self.easy_windows = if is_easy { self.easy_windows + 1 } else { 0 };
        if is_late {
            self.tier = (self.tier + 1 + usize::from(mean > VERY_LATE_SECONDS)).min(TIERS.len() - 1);
        } else if self.easy_windows >= self.patience_windows && self.tier > 0 {
            (self.tier, self.easy_windows, self.patience_windows) =
                (self.tier - 1, 0, self.patience_windows.saturating_mul(2));
        }
    }
}
