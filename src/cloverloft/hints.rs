//! The first level's hints. Each stays until its move has been tried, or for long enough.

use super::rules::{Event, Intent, Run};
use crate::engine::clock::TICKS_PER_SECOND;

const MIN_TICKS: u32 = TICKS_PER_SECOND;
/// For a hint that asks for nothing.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const MAX_TICKS: u32 = 7 * TICKS_PER_SECOND;

const NAMES: [&str; 6] = ["walk", "clover", "jump", "dash", "spring", "camera"];

#[derive(Debug, Default)]
pub struct Hints {
    step: usize,
    ticks: u32,
    tried: bool,
}

impl Hints {
    pub fn finished() -> Self {
        Self { step: NAMES.len(), ..Self::default() }
    }

    pub fn current(&self) -> Option<&'static str> {
        NAMES.get(self.step).copied()
    }

    /// Call after each tick. Returns whether that was the end of the last hint.
    pub fn watch(&mut self, intent: Intent, run: &Run) -> bool {
        let Some(hint) = self.current() else { return false };
        self.ticks += 1;
        self.tried |= match hint {
            "walk" => intent.walk.length() > 0.3,
            "jump" => intent.jump,
            "dash" => intent.dash,
            "spring" => run.player.spring_share() == 1.0,
            "camera" => intent.turn != 0.0,
            _ => run.events().iter().any(|event| matches!(event, Event::Clover { .. })),
        };
        // Nothing else matters until the player can walk.
        if (self.tried && self.ticks >= if hint == "spring" { READING_TICKS } else { MIN_TICKS })
            || (hint != "walk" && self.ticks >= MAX_TICKS)
        {
            *self = Self { step: self.step + 1, ..Self::default() };
        }
        self.current().is_none()
    }
}
