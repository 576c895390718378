//! What a screen and its session say to each other.

use serde::{Deserialize, Serialize};

use crate::cloverloft::progress::{Checkpoint, Outcome};
use crate::cloverloft::rules::Event;
use crate::engine::rule_set::{Difficulty, RuleSet};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Play,
    Endless,
    Continue,
    /// By its place in the list of unfinished runs.
    Resume(usize),
    Restart,
    Menu,
    Options,
    Runs,
    Done,
    Rules(RuleSet),
    Difficulty(Difficulty),
    Details,
    Copy,
    SendGhost,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Sheet {
    Title,
    Options,
    /// The list of unfinished runs.
    Runs,
    Playing,
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    /// There is another run, which on the title has not started.
    NewRun,
    ChoicesChanged,
    Happened(Event),
    Ended(Report),
    DetailsShown(bool),
    CopyAsked,
    GhostAsked,
}

/// How a run ended, and what the save made of it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub standing: Standing,
    pub checkpoint: Option<Checkpoint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Practice,
    NewBest,
    /// With the best that still stands.
    Behind(Outcome),
}
