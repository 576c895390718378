//! Notices a device that cannot paint sixty frames a second, so that the view can ask less of it.

/// A frame this long has missed a turn of the screen. A longer one is a stall, which says nothing of painting.
const LATE_SECONDS: std::ops::Range<f64> = 1.0 / 45.0..1.0 / 18.0;
/// A late frame counts for this many timely ones, so one in twenty is too many.
const LATE_WEIGHT: u32 = 20;
const MOST_DEBT: u32 = 4 * LATE_WEIGHT;

#[derive(Debug, Default)]
pub struct Strain {
    debt: u32,
}

impl Strain {
    /// Takes the real length of each frame.
    pub fn note(&mut self, seconds: f64) {
        if !self.is_too_much() {
            self.debt = if LATE_SECONDS.contains(&seconds) {
                self.debt + LATE_WEIGHT
            } else {
                self.debt.saturating_sub(1)
            };
        }
    }

    /// Once true it stays so, or the picture would change back and forth.
    pub fn is_too_much(&self) -> bool {
        self.debt > MOST_DEBT
    }
}
