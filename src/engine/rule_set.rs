//! The choices of rules and difficulty that the games have in common.

use serde::{Deserialize, Serialize};

use super::link::Choice;

/// Classic is a game's original design. Standard is the gentler one that it grew into.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    #[default]
    Standard,
    Classic,
}

impl Choice for RuleSet {
    const NAMES: &'static [(&'static str, Self)] =
        &[("standard", Self::Standard), ("classic", Self::Classic)];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Choice for Difficulty {
    const NAMES: &'static [(&'static str, Self)] =
        &[("easy", Self::Easy), ("normal", Self::Normal), ("hard", Self::Hard)];
}
