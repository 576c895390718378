//! The first level's hints. Each stays until its move has been tried, or for long enough.

use super::rules::{Event, Intent, Run};
use crate::engine::clock::TICKS_PER_SECOND;

const MIN_TICKS: u32 = TICKS_PER_SECOND;
/// For a hint that asks for nothing.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const MAX_TICKS: u32 = 7 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Hint {
    Walk,
    Clover,
    Jump,
    Dash,
    Spring,
    Camera,
}

const ORDER: [Hint; 6] = [Hint::Walk, Hint::Clover, Hint::Jump, Hint::Dash, Hint::Spring, Hint::Camera];

#[derive(Debug, Default)]
pub struct Hints {
    step: usize,
    ticks: u32,
    tried: bool,
}

impl Hints {
    pub fn finished() -> Self {
        Self { step: ORDER.len(), ..Self::default() }
    }

    pub fn current(&self) -> Option<Hint> {
        ORDER.get(self.step).copied()
    }

    /// Call after each tick. Returns whether that was the end of the last hint.
    pub fn watch(&mut self, intent: Intent, run: &Run) -> bool {
        let Some(hint) = self.current() else { return false };
        self.ticks += 1;
        self.tried |= match hint {
            Hint::Walk => intent.walk.length() > 0.3,
            Hint::Clover => run.events().iter().any(|event| matches!(event, Event::Clover { .. })),
            Hint::Jump => intent.jump,
            Hint::Dash => intent.dash,
            Hint::Spring => self.ticks >= READING_TICKS && run.player.spring_share() == 1.0,
            Hint::Camera => intent.turn != 0.0,
        };
        // Nothing else matters until the player can walk.
        if (self.tried && self.ticks >= MIN_TICKS) || (hint != Hint::Walk && self.ticks >= MAX_TICKS) {
            *self = Self { step: self.step + 1, ..Self::default() };
        }
        self.current().is_none()
    }
}
