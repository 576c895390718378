//! What the save keeps of this game.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::levels::level_at;
use super::rules::{Phase, Run, Setup, Start};
use crate::engine::link::Choice;
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::engine::save::Section;
use crate::text::{Text, cloverloft as text};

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
    const PARTS: &'static [(&'static str, Text)] = &[
        ("checkpoint", text::SAVED_CHECKPOINT),
        ("earlierCheckpoint", text::SAVED_CHECKPOINT),
        ("records", text::SAVED_RECORD),
    ];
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

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn name(self) -> Text {
        match self {
            Self::Bronze => text::MEDAL_BRONZE,
            Self::Silver => text::MEDAL_SILVER,
            Self::Gold => text::MEDAL_GOLD,
        }
    }
}

impl Checkpoint {
    /// The words on a button that goes on from it.
    pub fn label(&self) -> String {
        text::title_go_on(level_at(self.start.clovers))
    }
}

impl Outcome {
    pub fn of(run: &Run, continued: bool, slowed: bool) -> Self {
        let Start { clovers, score, ticks } = run.reached();
        Self { score, clovers, ticks, won: run.phase == Phase::Won, continued, slowed }
    }

    pub fn medal(&self) -> Option<Medal> {
        self.won.then_some(match self.score {
            GOLD_SCORE.. => Medal::Gold,
            SILVER_SCORE.. => Medal::Silver,
            _ => Medal::Bronze,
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
        out.write_str(&match (self.continued, self.slowed) {
            (false, false) => self.score.to_string(),
            (true, false) => text::record_continued(self.score),
            (false, true) => text::record_slowed(self.score),
            (true, true) => text::record_continued_slowed(self.score),
        })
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
        Some(best.medal().map_or_else(
            || text::record_best(best),
            |medal| text::record_best_with_medal(best, medal.name()),
        ))
    }
}
