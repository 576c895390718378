//! The Voyage's part of the save.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::enamel::Enamel;
use super::rules::Tally;
use crate::engine::clock::stopwatch;
use crate::engine::save::Section;
use crate::text::{Text, cloverloft as text};

/// How many levels the whole Voyage has, charted or not.
pub const WHOLE_VOYAGE: u32 = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Time {
    /// With the assist, or at a lower speed. It never displaces a time made without.
    pub assisted: bool,
    pub ticks: u32,
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let time = stopwatch(self.ticks);
        out.write_str(&if self.assisted { text::voyage_assisted(time) } else { time })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub level: u32,
    /// A level is finished once it has one.
    pub best: Option<Time>,
    pub stamp: bool,
    pub sparks: u32,
}

/// The last lamp of the level that is being played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    pub level: u32,
    pub tally: Tally,
    pub assisted: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub records: Vec<Record>,
    pub checkpoint: Option<Checkpoint>,
    pub assist: bool,
    pub enamel: Enamel,
    /// The opening has been seen.
    pub opened: bool,
}

impl Section for Progress {
    const KEY: &'static str = "voyage";
    const NAME: &'static str = "Cloverloft";
    const PARTS: &'static [(&'static str, Text)] =
        &[("checkpoint", text::VOYAGE_SAVED_LAMP), ("records", text::VOYAGE_SAVED_RECORD)];
}

impl Progress {
    pub fn record(&self, level: u32) -> Record {
        self.records.iter().copied().find(|record| record.level == level).unwrap_or_default()
    }

    pub fn has_finished(&self, level: u32) -> bool {
        self.record(level).best.is_some()
    }

    pub fn is_complete(&self) -> bool {
        (1..=WHOLE_VOYAGE).all(|level| self.has_finished(level))
    }

    pub fn stamps(&self) -> u32 {
        (1..=WHOLE_VOYAGE).filter(|&level| self.record(level).stamp).count() as u32
    }

    /// The chosen enamel, if it has been earned.
    pub fn worn(&self) -> Enamel {
        if self.enamel.price() <= self.stamps() { self.enamel } else { Enamel::default() }
    }

    pub fn record_mut(&mut self, level: u32) -> &mut Record {
        let index = self.records.iter().position(|record| record.level == level).unwrap_or_else(|| {
            self.records.push(Record { level, ..Record::default() });
            self.records.len() - 1
        });
        &mut self.records[index]
    }

    /// Returns whether the time is the new best.
    pub fn finish(&mut self, level: u32, time: Time, sparks: u32) -> bool {
        self.checkpoint = self.checkpoint.filter(|checkpoint| checkpoint.level != level);
        let record = self.record_mut(level);
        let is_best =
            record.best.is_none_or(|best| (time.assisted, time.ticks) < (best.assisted, best.ticks));
        record.best = if is_best { Some(time) } else { record.best };
        record.sparks = record.sparks.max(sparks);
        is_best
    }
}
