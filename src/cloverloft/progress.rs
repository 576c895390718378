//! What the save keeps of this game.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{Phase, Run, Setup, Start};
use crate::engine::link::Choice;
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::engine::save::Section;

pub const SILVER_SCORE: u32 = 6_000;
pub const GOLD_SCORE: u32 = 10_000;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    pub moves_learned: bool,
    pub checkpoint: Option<Checkpoint>,
    /// A daily square and any other run do not displace each other. This is the earlier of the two.
    pub earlier_checkpoint: Option<Checkpoint>,
    /// The best run of each kind, by [`record_key`].
    pub records: BTreeMap<String, Outcome>,
}

impl Section for Progress {
    /// The name that the game was first released under, which every save has.
    const KEY: &'static str = "bugdom";
    const NAME: &'static str = "Cloverloft";
    const UNFINISHED: &'static [&'static [&'static str]] = &[&["earlierCheckpoint"], &["checkpoint"]];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    pub setup: Setup,
    pub start: Start,
    pub slowed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub score: u32,
    pub clovers: u32,
    pub ticks: u32,
    pub won: bool,
    /// The run went on from a checkpoint.
    pub continued: bool,
    /// Some of the run was played below full speed.
    pub slowed: bool,
}

impl Outcome {
    pub fn of(run: &Run, continued: bool, slowed: bool) -> Self {
        let Start { clovers, score, ticks } = run.reached();
        Self { score, clovers, ticks, won: run.phase == Phase::Won, continued, slowed }
    }

    pub fn medal(&self) -> Option<&'static str> {
        self.won.then_some(match self.score {
            GOLD_SCORE.. => "Gold",
            SILVER_SCORE.. => "Silver",
            _ => "Bronze",
        })
    }

    /// A win beats a loss, and a win without help beats one with it. An `endless` run is never won,
    /// so there help always counts.
    fn rank(&self, endless: bool) -> (bool, bool, u32) {
        (self.won, (self.won || endless) && !self.continued && !self.slowed, self.score)
    }
}

/// The score, with its marks.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let marks = ["", " (continued)", " (slowed)", " (continued, slowed)"];
        write!(out, "{}{}", self.score, marks[usize::from(self.continued) + 2 * usize::from(self.slowed)])
    }
}

pub fn record_key(setup: &Setup) -> String {
    match setup.daily {
        Some(day) => format!("daily-{day}"),
        None => format!(
            "{}{}-{}",
            if setup.endless { "endless-" } else { "" },
            setup.rules.name(),
            setup.difficulty.name()
        ),
    }
}

impl Progress {
    pub fn reach(&mut self, checkpoint: Checkpoint) {
        let is_other_kind = |old: &Checkpoint| old.setup.daily.is_some() != checkpoint.setup.daily.is_some();
        self.earlier_checkpoint =
            self.checkpoint.replace(checkpoint).filter(is_other_kind).or(self.earlier_checkpoint);
    }

    /// The latest checkpoint of a run that is `wanted`.
    pub fn checkpoint_of(&self, wanted: &dyn Fn(Setup) -> bool) -> Option<Checkpoint> {
        let if_wanted =
            |checkpoint: Option<Checkpoint>| checkpoint.filter(|checkpoint| wanted(checkpoint.setup));
        if_wanted(self.checkpoint).or(if_wanted(self.earlier_checkpoint))
    }

    /// Counts a finished run, and returns the best of its kind from before it.
    pub fn finish(&mut self, setup: &Setup, outcome: Outcome) -> Option<Outcome> {
        let is_spent = |checkpoint: &mut Checkpoint| outcome.won && checkpoint.setup == *setup;
        if self.checkpoint.take_if(is_spent).is_some() {
            self.checkpoint = self.earlier_checkpoint.take();
        }
        self.earlier_checkpoint.take_if(is_spent);
        let earlier = self.record(setup);
        if earlier.is_none_or(|best| outcome.rank(setup.endless) > best.rank(setup.endless)) {
            self.records.insert(record_key(setup), outcome);
        }
        earlier
    }

    pub fn record(&self, setup: &Setup) -> Option<Outcome> {
        self.records.get(&record_key(setup)).copied()
    }

    pub fn has_won(&self) -> bool {
        self.records.values().any(|record| record.won)
    }

    pub fn best(&self) -> Option<String> {
        let best = self.records.values().max_by_key(|record| record.rank(false))?;
        Some(format!("Best {best}") + &best.medal().map_or(String::new(), |medal| format!(" · {medal}")))
    }
}
