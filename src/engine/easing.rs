//! Curves for motion.

pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `value` has come from `start` to `end`, held within 0 and 1.
pub fn progress(start: f32, end: f32, value: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

/// As [`progress`], but starting and stopping gently.
pub fn smooth(start: f32, end: f32, value: f32) -> f32 {
    let t = progress(start, end, value);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and settles.
pub fn ease_out(t: f32) -> f32 {
    let left = 1.0 - t;
    1.0 - left * left * left
}

/// Runs a little past 1 and comes back.
pub fn overshoot(t: f32) -> f32 {
    let left = t - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// The share of a gap to close in a frame, so that following looks the same at any frame rate.
pub fn follow(per_second: f32, seconds: f32) -> f32 {
    1.0 - (-per_second * seconds).exp()
}
