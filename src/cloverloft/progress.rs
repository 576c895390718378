//! What the save keeps of this game.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use super::checkpoint::Checkpoint;
use super::checkpoint::{day_of_record, record_key};
use super::rules::{Phase, Run, Setup, Start};
use crate::engine::day::Day;
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::engine::save::{Bundle, Section};
use crate::text::{Number, Text, cloverloft as text};

pub const SILVER_SCORE: u32 = 6_000;
pub const GOLD_SCORE: u32 = 10_000;
/// When there are twice this many records of dailies, the older half are bundled.
const DAILIES_PER_BUNDLE: usize = 30;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    pub moves_learned: bool,
    /// These three are one list, the latest first. The first release had room for only two.
    pub checkpoint: Option<Checkpoint>,
    pub earlier_checkpoint: Option<Checkpoint>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub older_checkpoints: Vec<Checkpoint>,
    /// The best run of each kind, by [`record_key`].
    pub records: BTreeMap<String, Outcome>,
    /// Records that have been moved out of `records`, so that years of them do not slow the save. A day that is
    /// played again has more than one, and the best stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub past_dailies: Vec<Bundle<(Day, Outcome)>>,
}

impl Section for Progress {
    /// The name that the game was first released under, which every save has.
    const KEY: &'static str = "bugdom";
    const NAME: &'static str = "Cloverloft";
    const PARTS: &'static [(&'static str, Text)] = &[
        ("checkpoint", text::SAVED_CHECKPOINT),
        ("earlierCheckpoint", text::SAVED_CHECKPOINT),
        ("olderCheckpoints", text::SAVED_CHECKPOINT),
        ("records", text::SAVED_RECORD),
        ("pastDailies", text::SAVED_RECORD),
    ];
    const ARCHIVED: Option<&'static str> = Some("pastDailies");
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

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, strum::IntoStaticStr)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// With the least score of a won run that earns it.
    pub const ALL: [(Self, u32); 3] =
        [(Self::Bronze, 0), (Self::Silver, SILVER_SCORE), (Self::Gold, GOLD_SCORE)];

    pub fn name(self) -> Text {
        match self {
            Self::Bronze => text::MEDAL_BRONZE,
            Self::Silver => text::MEDAL_SILVER,
            Self::Gold => text::MEDAL_GOLD,
        }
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
    pub fn rank(&self, endless: bool) -> (bool, bool, u32) {
        (self.won, (self.won || endless) && !self.continued && !self.slowed, self.score)
    }

    pub fn beats(&self, other: &Self, endless: bool) -> bool {
        self.rank(endless) > other.rank(endless)
    }
}

/// The score, with its marks.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let score = Number(self.score);
        out.write_str(&match (self.continued, self.slowed) {
            (false, false) => score.to_string(),
            (true, false) => text::record_continued(score),
            (false, true) => text::record_slowed(score),
            (true, true) => text::record_continued_slowed(score),
        })
    }
}

impl Progress {
    /// Every unfinished run, the latest first.
    pub fn checkpoints(&self) -> Vec<Checkpoint> {
        [self.checkpoint.as_slice(), self.earlier_checkpoint.as_slice(), &self.older_checkpoints].concat()
    }

    fn keep(&mut self, checkpoints: Vec<Checkpoint>) {
        (self.checkpoint, self.earlier_checkpoint) =
            (checkpoints.first().copied(), checkpoints.get(1).copied());
        self.older_checkpoints = checkpoints.get(2..).unwrap_or_default().to_vec();
    }

    /// A checkpoint replaces only those that it outdoes, so further progress is never lost.
    pub fn reach(&mut self, reached: Checkpoint) {
        let mut checkpoints = self.checkpoints();
        let own = self.checkpoint_of(&|setup| setup == reached.setup);
        let furthest = own.filter(|own| !reached.outdoes(own)).unwrap_or(reached);
        checkpoints.retain(|old| old.setup != reached.setup && !reached.outdoes(old));
        checkpoints.insert(0, furthest);
        self.keep(checkpoints);
    }

    /// The latest checkpoint of a run that is `wanted`.
    pub fn checkpoint_of(&self, wanted: &dyn Fn(Setup) -> bool) -> Option<Checkpoint> {
        self.checkpoints().into_iter().find(|checkpoint| wanted(checkpoint.setup))
    }

    pub fn finish(&mut self, setup: &Setup, outcome: Outcome) {
        let mut checkpoints = self.checkpoints();
        checkpoints.retain(|checkpoint| !outcome.won || checkpoint.setup != *setup);
        self.keep(checkpoints);
        if self.record(setup).is_none_or(|best| outcome.beats(&best, setup.endless)) {
            self.records.insert(record_key(setup), outcome);
        }
        self.bundle_old_dailies();
    }

    fn bundle_old_dailies(&mut self) {
        while self.recent_dailies().count() >= 2 * DAILIES_PER_BUNDLE {
            let oldest: Vec<_> = self.recent_dailies().take(DAILIES_PER_BUNDLE).collect();
            self.records.retain(|key, _| oldest.iter().all(|&(day, _)| day_of_record(key) != Some(day)));
            self.past_dailies.push(Bundle::pack(&oldest));
        }
    }

    fn recent_dailies(&self) -> impl Iterator<Item = (Day, Outcome)> {
        self.records.iter().filter_map(|(key, &outcome)| Some((day_of_record(key)?, outcome)))
    }

    fn bundled_dailies(&self) -> impl Iterator<Item = (Day, Outcome)> {
        self.past_dailies.iter().flat_map(Bundle::unpack)
    }

    /// The best run of every daily that has been played.
    pub fn dailies(&self) -> BTreeMap<Day, Outcome> {
        let mut best = BTreeMap::new();
        for (day, outcome) in self.bundled_dailies().chain(self.recent_dailies()) {
            if best.get(&day).is_none_or(|earlier| outcome.beats(earlier, false)) {
                best.insert(day, outcome);
            }
        }
        best
    }

    pub fn record(&self, setup: &Setup) -> Option<Outcome> {
        let bundled = setup.daily.into_iter().flat_map(|daily| {
            self.bundled_dailies().filter_map(move |(day, outcome)| (day == daily).then_some(outcome))
        });
        let recent = self.records.get(&record_key(setup)).copied();
        bundled.chain(recent).reduce(|best, later| if later.beats(&best, false) { later } else { best })
    }

    pub fn every_record(&self) -> impl Iterator<Item = Outcome> {
        self.records.values().copied().chain(self.bundled_dailies().map(|(_, outcome)| outcome))
    }

    pub fn has_won(&self) -> bool {
        self.every_record().any(|record| record.won)
    }

    pub fn best(&self) -> Option<String> {
        let best = self.every_record().max_by_key(|record| record.rank(false))?;
        Some(best.medal().map_or_else(
            || text::record_best(best),
            |medal| text::record_best_with_medal(best, medal.name()),
        ))
    }
}
