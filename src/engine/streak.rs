//! The run of days on which the player has finished a daily challenge.

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::save::Section;
use crate::text::{Text, shell as text};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    /// The latest day that counted.
    pub last: Option<Day>,
    /// How many had counted by then. A forgiven day is not among them.
    pub days: u32,
    pub best: u32,
}

impl Section for Streak {
    const KEY: &'static str = "streak";
    const PARTS: &'static [(&'static str, Text)] = &[("", text::SAVE_STREAK)];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    /// Today has counted.
    Held,
    /// Yesterday has.
    Due,
    /// Yesterday was missed, and today is the last chance.
    Forgiven,
    Ended,
}

impl Streak {
    pub fn standing(self, today: Day) -> Standing {
        match self.last.and_then(|last| today.days_since(last)) {
            // A clock that was a day fast, and has been put right, costs nothing.
            Some(-1 | 0) => Standing::Held,
            Some(1) => Standing::Due,
            Some(2) => Standing::Forgiven,
            _ => Standing::Ended,
        }
    }

    pub fn length(self, today: Day) -> u32 {
        if self.standing(today) == Standing::Ended { 0 } else { self.days }
    }

    /// Only today's own challenge counts, so old links cannot build a streak.
    pub fn count(&mut self, finished: Day, today: Day) {
        if finished == today && self.standing(today) != Standing::Held {
            let days = self.length(today).saturating_add(1);
            *self = Self { last: Some(today), days, best: self.best.max(days) };
        }
    }
}
