//! Chooses how much to draw. On `auto` it gives up pixels and detail while frames run late.

use std::ops::Range;

use super::settings::Quality;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Detail {
    /// The canvas's width in pixels, as a share of the sharpest.
    pub resolution: f32,
    /// How many of the canvas's pixels a model may stray from its true shape by.
    pub roughness: f32,
    /// Whether there are kites, birds and scraps on the breeze.
    pub trimmings: bool,
    /// Whether a print's texels are blended, which in software is a tenth of a frame.
    pub blended: bool,
}

const fn detail(resolution: f32, roughness: f32, trimmings: bool) -> Detail {
    Detail { resolution, roughness, trimmings, blended: true }
}

pub const TIERS: [Detail; 9] = [
    detail(1.0, 1.7, true),
    detail(0.84, 2.0, true),
    detail(0.72, 2.0, true),
    detail(0.68, 2.0, true),
    detail(0.63, 2.2, false),
    detail(0.63, 3.2, false),
    Detail { blended: false, ..detail(0.63, 3.2, false) },
    detail(0.52, 3.2, false),
    detail(0.4, 3.2, false),
];
const LOW_TIER: usize = 3;
/// Where a machine with no GPU starts, so that its first seconds are not spent finding that out.
const SOFTWARE_TIER: usize = 4;
/// The tiers after this one are blurred, so a passing stall is not enough to go down to them.
const LAST_CLEAR_TIER: usize = 6;
const LASTING_WINDOWS: u32 = 6;

const WINDOW_SECONDS: f64 = 0.5;
/// The first two steps down are taken to keep 45 frames a second, and the rest only to keep 30.
const SMOOTH_STEPS: usize = 2;
const LATE_SECONDS: [f64; 2] = [1.0 / 45.0, 1.0 / 29.5];
const VERY_LATE_SECONDS: f64 = 1.0 / 12.0;
/// Frames this close together leave room for a step up.
const EASY_SECONDS: [f64; 2] = [1.0 / 57.0, 1.0 / 37.0];
/// A phone that saves power holds itself to 30 frames a second, however cheap they are. So at that
/// rate a few frames are timed, now and then, and the cheapest of them is judged in its place.
const HELD_SECONDS: Range<f64> = 1.0 / 31.0..1.0 / 29.0;
const FRAMES_TIMED: u32 = 3;
const WINDOWS_BETWEEN_TIMINGS: u32 = 20;
const FIRST_PATIENCE_WINDOWS: u32 = 12;

#[derive(Debug)]
pub struct Governor {
    tier: usize,
    frames: u32,
    seconds: f64,
    late_windows: u32,
    easy_windows: u32,
    /// How many easy windows earn a step up. It doubles with each, so that the picture settles.
    patience_windows: u32,
    timing: Option<Timing>,
}

/// What a frame of this tier costs.
#[derive(Debug)]
struct Timing {
    seconds: f64,
    frames_wanted: u32,
    windows_left: u32,
}

impl Governor {
    pub fn new(has_gpu: bool) -> Self {
        let tier = if has_gpu { 0 } else { SOFTWARE_TIER };
        Self {
            tier,
            frames: 0,
            seconds: 0.0,
            late_windows: 0,
            easy_windows: 0,
            patience_windows: FIRST_PATIENCE_WINDOWS,
            timing: None,
        }
    }

    pub fn detail(&self, quality: Quality) -> Detail {
        TIERS[match quality {
            Quality::Auto => self.tier,
            Quality::Low => LOW_TIER,
            Quality::High => 0,
        }]
    }

    /// Whether the next frame should be timed, from its start until the last of it is drawn.
    pub fn wants_cost(&self) -> bool {
        self.timing.as_ref().is_some_and(|timing| timing.frames_wanted > 0)
    }

    pub fn note_cost(&mut self, seconds: f64) {
        if let Some(timing) = &mut self.timing {
            timing.seconds = timing.seconds.min(seconds);
            timing.frames_wanted = timing.frames_wanted.saturating_sub(1);
        }
    }

    pub fn note_frame(&mut self, seconds: f64) {
        self.frames += u32::from(seconds > 0.0);
        self.seconds += seconds;
        if self.seconds < WINDOW_SECONDS {
            return;
        }
        let mean = std::mem::take(&mut self.seconds) / f64::from(std::mem::take(&mut self.frames));
        let tier = self.tier;
        match &mut self.timing {
            _ if !HELD_SECONDS.contains(&mean) => self.judge(mean),
            Some(timing) if timing.windows_left > 0 => {
                timing.windows_left -= 1;
                let cost = timing.seconds.min(mean);
                self.judge(cost);
            }
            timing => {
                let (frames_wanted, windows_left) = (FRAMES_TIMED, WINDOWS_BETWEEN_TIMINGS);
                *timing = Some(Timing { seconds: mean, frames_wanted, windows_left });
            }
        }
        self.timing.take_if(|_| self.tier != tier);
    }

    fn judge(&mut self, mean: f64) {
        let is_late = mean > LATE_SECONDS[usize::from(self.tier >= SMOOTH_STEPS)];
        let is_easy = mean < EASY_SECONDS[usize::from(self.tier > SMOOTH_STEPS)];
        self.late_windows =
            if is_late { self.late_windows + 1 + u32::from(mean > VERY_LATE_SECONDS) } else { 0 };
        self.easy_windows = if is_easy { self.easy_windows + 1 } else { 0 };
        if is_late && self.tier < LAST_CLEAR_TIER {
            (self.tier, self.late_windows) =
                ((self.tier + self.late_windows as usize).min(LAST_CLEAR_TIER), 0);
        } else if self.late_windows >= LASTING_WINDOWS {
            (self.tier, self.late_windows) = ((self.tier + 1).min(TIERS.len() - 1), 0);
        } else if self.easy_windows >= self.patience_windows && self.tier > 0 {
            (self.tier, self.easy_windows, self.patience_windows) =
                (self.tier - 1, 0, self.patience_windows.saturating_mul(2));
        }
    }
}
