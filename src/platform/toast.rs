//! Words that come and go. The styles place them by `--shown`, from 0 to 100.

use std::fmt::Display;

use super::slot::Slot;

const FADE_SECONDS: f32 = 0.2;

pub struct Toast {
    slot: Slot,
    age: f32,
    lifetime: f32,
}

impl Toast {
    pub fn new(slot: Slot) -> Self {
        Self { slot, age: 0.0, lifetime: 0.0 }
    }

    pub fn show(&mut self, text: impl Display, seconds: f32) {
        self.slot.text(text);
        // One that is already up stays up, so that repeats do not flicker.
        self.age = FADE_SECONDS * self.shown().max(0.3);
        self.lifetime = seconds;
    }

    pub fn clear(&mut self) {
        self.lifetime = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn draw(&mut self) {
        self.slot.gauge("--shown", self.shown());
        self.slot.flag("hidden", self.shown() == 0.0);
    }

    fn shown(&self) -> f32 {
        (self.age.min(self.lifetime - self.age) / FADE_SECONDS).clamp(0.0, 1.0)
    }
}
