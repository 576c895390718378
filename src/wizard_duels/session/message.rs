//! What passes between the session and its screen.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use crate::engine::rule_set::RuleSet;
use crate::wizard_duels::rules::Event;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Rules(RuleSet),
    /// With their place on the ladder.
    Rival(usize),
    Menu,
    Play,
    /// Closes the tutorial.
    GotIt,
    /// Ends a wait, or the lessons.
    Skip,
}

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Scene {
    Duel,
    Ladder,
    #[strum(serialize = "two-players")]
    TwoPlayers,
    Tutorial,
    Countdown,
    Fighting,
    RoundOver,
    MatchOver,
}

/// What the screen must show once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    MenuOpened,
    MatchBegan,
    Happened(Event),
    MatchDecided(Outcome),
    LessonPassed { was_last: bool },
}
