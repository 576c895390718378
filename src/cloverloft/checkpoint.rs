//! Where an unfinished run can go on from, and the words that tell it from another.

use serde::{Deserialize, Serialize};

use super::levels::level_at;
use super::rules::{Setup, Start};
use crate::engine::day::Day;
use crate::engine::link::Choice;
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::text::{Text, cloverloft as text};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    pub setup: Setup,
    pub start: Start,
    pub slowed: bool,
}

impl Checkpoint {
    /// Whether this has all that `other` has: it is a run of the same kind, and no less far on.
    pub fn outdoes(&self, other: &Self) -> bool {
        let kind =
            |Setup { rules, difficulty, endless, daily, .. }| (rules, difficulty, endless, daily.is_some());
        kind(self.setup) == kind(other.setup) && self.start.clovers >= other.start.clovers
    }

    /// Names its run in a link.
    pub fn key(&self) -> String {
        format!("{}-{}", record_key(&self.setup), self.setup.seed)
    }

    pub fn link(&self) -> String {
        format!("#/cloverloft/continue?run={}", self.key())
    }

    /// The words on a button that goes on from it.
    pub fn label(&self) -> String {
        text::title_go_on(level_at(self.start.clovers))
    }

    /// What kind of run it is, unless that is the usual one.
    pub fn kind(&self) -> Option<String> {
        let Setup { rules, difficulty, endless, daily, .. } = self.setup;
        let [difficulty_name, rules_name] = names(difficulty, rules);
        match daily {
            Some(day) => Some(text::run_daily(day.spoken())),
            None if endless => Some(text::run_endless(difficulty_name, rules_name)),
            None if (difficulty, rules) == Default::default() => None,
            None => Some(text::run_chosen(difficulty_name, rules_name)),
        }
    }

    /// Its label and its kind, for a list.
    pub fn full_label(&self) -> String {
        self.kind().map_or_else(|| self.label(), |kind| text::run_listed(self.label(), kind))
    }
}

pub fn names(difficulty: Difficulty, rules: RuleSet) -> [Text; 2] {
    let difficulty = match difficulty {
        Difficulty::Easy => text::OPTIONS_EASY,
        Difficulty::Normal => text::OPTIONS_NORMAL,
        Difficulty::Hard => text::OPTIONS_HARD,
    };
    let rules = match rules {
        RuleSet::Standard => text::OPTIONS_STANDARD,
        RuleSet::Classic => text::OPTIONS_CLASSIC,
    };
    [difficulty, rules]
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

pub fn day_of_record(key: &str) -> Option<Day> {
    Day::parse(key.strip_prefix("daily-")?)
}
