//! Ways to press Jump and Dash without thought. Both act on every tick, with no lateness.

use crate::cloverloft::rules::Run;

/// A button that is down for the first `hold` ticks of every `period`, once `phase` ticks are added.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beat {
    pub period: u32,
    pub phase: u32,
    pub hold: u32,
}

impl Beat {
    pub const NEVER: Self = Self::every(1, 0);
    pub const HELD: Self = Self::every(1, 1);
    /// A fresh press as often as there can be one.
    pub const MASHED: Self = Self::every(2, 1);

    pub const fn every(period: u32, hold: u32) -> Self {
        Self { period, phase: 0, hold }
    }

    fn is_down(self, tick: u32) -> bool {
        (tick + self.phase) % self.period < self.hold
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rhythm {
    pub jump: Beat,
    pub dash: Beat,
}

impl Rhythm {
    /// Jump and Dash.
    pub(super) fn buttons(self, tick: u32) -> (bool, bool) {
        (self.jump.is_down(tick), self.dash.is_down(tick))
    }
}

/// A rhythm that is played only while a spool is within some distance.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reflex {
    pub within: f32,
    pub rhythm: Rhythm,
}

impl Reflex {
    pub const fn new(within: f32, jump: Beat, dash: Beat) -> Self {
        Self { within, rhythm: Rhythm { jump, dash } }
    }

    pub(super) fn buttons(self, run: &Run) -> (bool, bool) {
        let near = run.spools.iter().any(|spool| spool.at.distance(run.player.at) <= self.within);
        if near { self.rhythm.buttons(run.tick) } else { (false, false) }
    }
}
