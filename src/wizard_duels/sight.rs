//! The other wizard as a person sees them: a moment late.

use super::rules::{Arena, Side, Wizard};

/// No rival acts on anything newer than this, which is a quick person's reaction time.
pub const REACTION_TICKS: u32 = 15;

const MEMORY_TICKS: usize = 32;

#[derive(Debug, Clone)]
pub struct Sight([Wizard; MEMORY_TICKS]);

impl Default for Sight {
    fn default() -> Self {
        Self([Wizard::new(100, 0); MEMORY_TICKS])
    }
}

impl Sight {
    /// Call once each tick. Returns `side`'s wizard as they were `delay` ticks ago, at most 31.
    pub fn watch(&mut self, arena: &Arena, side: Side, delay: u32) -> Wizard {
        self.0[arena.tick as usize % MEMORY_TICKS] = *arena.wizard(side);
        self.0[arena.tick.saturating_sub(delay) as usize % MEMORY_TICKS]
    }
}
