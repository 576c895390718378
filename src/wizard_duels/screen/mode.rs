//! The ways to play, and everything in which they differ.

use crate::engine::link::{Choice, Link, LinkError};
use crate::engine::rule_set::RuleSet;
use crate::wizard_duels::lessons::Training;
use crate::wizard_duels::opponent::Opponent;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::{DUELLIST, LADDER, Rival};
use crate::wizard_duels::rules::{Duel, Intent};
use crate::wizard_duels::tuning::{EVEN_TERMS, SPARRING_TERMS, Terms, terms};
use crate::wizard_duels::view::costume::{self, Look};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mode {
    Duel(RuleSet),
    /// With the rival's place on the ladder.
    Ladder(usize),
    TwoPlayers,
    Training,
}

/// Whoever plays the wizard on the right.
pub enum Other {
    Computer(Box<Opponent>),
    Person,
    Tutor(Training),
}

impl Other {
    /// `second_player` is what the second set of controls asks for.
    pub fn intent(&mut self, duel: &Duel, second_player: Intent) -> Intent {
        match self {
            Self::Computer(opponent) => opponent.intent(duel),
            Self::Person => second_player,
            Self::Tutor(training) => training.tutor_intent(),
        }
    }
}

impl Mode {
    pub fn from_link(link: &Link, progress: &Progress) -> Result<Self, LinkError> {
        match link.page() {
            "" => Ok(Self::Duel(link.choice("rules")?.unwrap_or(progress.rules))),
            "ladder" => Ok(Self::Ladder(progress.rungs_climbed().min(LADDER.len() - 1))),
            "two-players" => Ok(Self::TwoPlayers),
            "training" => Ok(Self::Training),
            _ => Err(link.no_such_page()),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Duel(_) => "duel",
            Self::Ladder(_) => "ladder",
            Self::TwoPlayers => "two-players",
            Self::Training => "training",
        }
    }

    pub fn page_title(self) -> Option<&'static str> {
        match self {
            Self::Duel(_) => None,
            Self::Ladder(_) => Some("Ladder"),
            Self::TwoPlayers => Some("Two players"),
            Self::Training => Some("Training"),
        }
    }

    pub fn terms(self) -> Terms {
        match self {
            Self::Duel(rules) => terms(rules),
            Self::Ladder(_) | Self::TwoPlayers => EVEN_TERMS,
            Self::Training => SPARRING_TERMS,
        }
    }

    pub fn other(self, seed: u32) -> Other {
        match self {
            Self::TwoPlayers => Other::Person,
            Self::Training => Other::Tutor(Training::default()),
            _ => Other::Computer(Box::new(Opponent::new(
                self.rival().map_or(DUELLIST, |rival| rival.style),
                seed,
            ))),
        }
    }

    pub fn rival(self) -> Option<&'static Rival> {
        if let Self::Ladder(rung) = self { LADDER.get(rung) } else { None }
    }

    pub fn look(self) -> &'static Look {
        match self {
            Self::Ladder(rung) => &costume::RIVALS[rung],
            Self::Training => &costume::RIVALS[0],
            Self::Duel(_) | Self::TwoPlayers => &costume::DUELLIST,
        }
    }

    pub fn wizard_names(self) -> [&'static str; 2] {
        match self {
            Self::Duel(_) => ["You", "Rival"],
            Self::Ladder(rung) => ["You", LADDER[rung].name],
            Self::TwoPlayers => ["Player 1", "Player 2"],
            Self::Training => ["You", LADDER[0].name],
        }
    }

    /// Where the save counts this mode's matches, if it does.
    pub fn record_id(self) -> Option<&'static str> {
        if let Self::Duel(rules) = self { Some(rules.name()) } else { self.rival().map(|rival| rival.id) }
    }
}
