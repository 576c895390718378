//! What passes between the session and its screen.

use serde::{Deserialize, Serialize};

use crate::engine::rule_set::RuleSet;
use crate::wizard_duels::rules::{Event, Side};
use crate::wizard_duels::signatures::Signature;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Rules(RuleSet),
    /// With their place on the ladder.
    Rival(usize),
    Carry(Side, Option<Signature>),
    /// With its place in the list of garments.
    Wear(usize),
    Menu,
    Options,
    Wardrobe,
    Play,
    NewRun,
    /// Closes the tutorial.
    GotIt,
    /// Ends a wait, or the lessons.
    Skip,
    /// Turns a result over, to its figures or back.
    Details,
    /// Goes on to the next part of the ending.
    Onward,
}

/// Where in its mode a session is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Title,
    Options,
    /// The ladder, the gauntlet, or what two players see before they start.
    Menu,
    Wardrobe,
    Tutorial,
    Match,
    Result,
    Details,
    /// With the part that is being played.
    Ending(u8),
}

impl Stage {
    pub fn is_in_match(self) -> bool {
        matches!(self, Self::Tutorial | Self::Match)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Scene {
    Title,
    Options,
    Ladder,
    Gauntlet,
    #[strum(serialize = "two-players")]
    TwoPlayers,
    /// Only the wizards, behind the lobby.
    Online,
    Wardrobe,
    Tutorial,
    Countdown,
    Fighting,
    RoundOver,
    MatchOver,
    Details,
    Ending,
}

/// What the screen must show once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    /// A menu, a result or a part of the ending has opened or changed.
    PageTurned,
    MatchBegan,
    Happened(Event),
    LessonPassed {
        was_last: bool,
    },
    /// The first fight's prompt was followed.
    MoveLearned,
}
