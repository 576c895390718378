//! What the save keeps of this game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rivals::{LADDER, Rival};
use super::rules::{Duel, Side};
use crate::engine::clock::stopwatch;
use crate::engine::rule_set::RuleSet;
use crate::engine::save::Section;
use crate::text::wizard_duels as text;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub tutorial_seen: bool,
    pub lessons_passed: u32,
    pub rules: RuleSet,
    /// By the name of a rule set for the plain duel, or by a rival's id.
    pub records: BTreeMap<String, Record>,
}

impl Section for Progress {
    const KEY: &'static str = "wizardDuels";
    const NAME: &'static str = "Wizard Duels";
    const PARTS: &'static [(&'static str, crate::text::Text)] =
        &[("records", text::SAVED_RECORD), ("lessonsPassed", text::SAVED_LESSONS)];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub fastest_win_ticks: Option<u32>,
    /// Whether the fastest win was played at a slower game speed.
    pub slowed: bool,
}

impl Record {
    /// Counts a decided match, and returns whether it is the best win. Any win at full speed is
    /// better than a slowed one.
    pub fn add(&mut self, duel: &Duel, slowed: bool) -> bool {
        let won = duel.winner() == Some(Side::Player);
        let count = if won { &mut self.wins } else { &mut self.losses };
        *count = count.saturating_add(1);
        let is_best =
            won && self.fastest_win_ticks.is_none_or(|best| (slowed, duel.tick) < (self.slowed, best));
        if is_best {
            (self.fastest_win_ticks, self.slowed) = (Some(duel.tick), slowed);
        }
        is_best
    }

    pub fn fastest(&self) -> Option<String> {
        let time = stopwatch(self.fastest_win_ticks?);
        Some(if self.slowed { text::result_slowed(time) } else { time })
    }
}

impl Progress {
    pub fn record(&self, id: &str) -> Record {
        self.records.get(id).copied().unwrap_or_default()
    }

    /// How many rivals have been beaten. The next one is open too.
    pub fn rungs_climbed(&self) -> usize {
        LADDER.iter().take_while(|rival| self.record(rival.id).wins > 0).count()
    }

    /// The rival that a player who has begun the ladder meets next.
    pub fn next_rival(&self) -> Option<&'static Rival> {
        LADDER.get(self.rungs_climbed()).filter(|_| self.rungs_climbed() > 0)
    }

    pub fn best(&self) -> Option<String> {
        let wins = self.records.values().filter(|record| record.fastest_win_ticks.is_some());
        let fastest = wins.min_by_key(|record| (record.slowed, record.fastest_win_ticks))?.fastest()?;
        Some(match self.rungs_climbed() {
            0 => text::hub_fastest(fastest),
            rungs => text::hub_ladder(rungs, LADDER.len(), fastest),
        })
    }
}
