//! The ways to play, and everything in which they differ.

use crate::engine::link::{Choice, Link, LinkError};
use crate::engine::rule_set::RuleSet;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::lessons::Training;
use crate::wizard_duels::opponent::Opponent;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::{DUELLIST, Guise, LADDER, Rival};
use crate::wizard_duels::rules::{Duel, Intent};
use crate::wizard_duels::tuning::{EVEN_TERMS, SPARRING_TERMS, Terms, terms};

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Duel(RuleSet),
    /// With the rival's place on the ladder.
    Ladder(usize),
    TwoPlayers,
    Training,
}

/// Whoever plays the wizard on the right.
pub(super) enum Other {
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
        self.into()
    }

    pub fn page_title(self) -> Option<Text> {
        match self {
            Self::Duel(_) => None,
            Self::Ladder(_) => Some(text::MODE_LADDER),
            Self::TwoPlayers => Some(text::MODE_TWO_PLAYERS),
            Self::Training => Some(text::MODE_TRAINING),
        }
    }

    pub fn terms(self) -> Terms {
        match self {
            Self::Duel(rules) => terms(rules),
            Self::Ladder(_) | Self::TwoPlayers => EVEN_TERMS,
            Self::Training => SPARRING_TERMS,
        }
    }

    pub(super) fn other(self, seed: u32) -> Other {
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

    pub fn guise(self) -> Guise {
        match self {
            Self::Ladder(rung) => LADDER[rung].guise,
            Self::Training => LADDER[0].guise,
            Self::Duel(_) | Self::TwoPlayers => Guise::Sorcerer,
        }
    }

    pub fn wizard_names(self) -> [Text; 2] {
        match self {
            Self::Duel(_) => [text::NAME_YOU, text::NAME_RIVAL],
            Self::Ladder(rung) => [text::NAME_YOU, LADDER[rung].name],
            Self::TwoPlayers => [text::NAME_PLAYER_1, text::NAME_PLAYER_2],
            Self::Training => [text::NAME_YOU, LADDER[0].name],
        }
    }

    /// Where the save counts this mode's matches, if it does.
    pub fn record_id(self) -> Option<&'static str> {
        if let Self::Duel(rules) = self { Some(rules.name()) } else { self.rival().map(|rival| rival.id) }
    }
}
