//! The ways to play, and everything in which they differ.

use serde::{Deserialize, Serialize};

use super::message::Stage;
use crate::engine::link::{Choice, Link, LinkError};
use crate::engine::rule_set::RuleSet;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::gauntlet::{Omen, Run};
use crate::wizard_duels::lessons::Training;
use crate::wizard_duels::opponent::Opponent;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::{DUELLIST, Guise, LADDER, Rival};
use crate::wizard_duels::rules::{Duel, Intent};
use crate::wizard_duels::signatures::Signature::{self, *};
use crate::wizard_duels::terms::{SPARRING_TERMS, Terms, even_terms, terms};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Duel(RuleSet),
    /// With the rival's place on the ladder.
    Ladder(usize),
    /// With the run as it stood before the bout.
    Gauntlet(Run),
    Daily(Run),
    /// With the signature that each has picked.
    TwoPlayers([Option<Signature>; 2]),
    /// With our own signature, and the friend's.
    Online([Option<Signature>; 2]),
    /// The basic lessons, or those of a signature.
    Training(Option<Signature>),
}

impl Choice for Signature {
    const NAMES: &[(&str, Self)] = &[
        ("bubble", Bubble),
        ("ember", Ember),
        ("wall", Wall),
        ("root", Root),
        ("feint", Feint),
        ("mirror", Mirror),
    ];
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
    /// A gauntlet's run is left for the session to fill in. Until the gauntlet is open, its links lead to the ladder.
    pub fn from_link(link: &Link, progress: &Progress) -> Result<(Self, Stage), LinkError> {
        let ladder = Self::Ladder(progress.rungs_climbed().min(LADDER.len() - 1));
        Ok(match link.page() {
            "" => (Self::Duel(link.choice("rules")?.unwrap_or(progress.rules)), Stage::Title),
            "climb" => (ladder, Stage::Title),
            "gauntlet" if progress.has_climbed() => (Self::Gauntlet(Run::default()), Stage::Menu),
            "daily" if progress.has_climbed() => (Self::Daily(Run::default()), Stage::Menu),
            "ladder" | "gauntlet" | "daily" => (ladder, Stage::Menu),
            "two-players" => (Self::TwoPlayers([None; 2]), Stage::Menu),
            "online" => (Self::Online([None; 2]), Stage::Menu),
            "training" => (Self::Training(link.choice("lesson")?), Stage::Match),
            _ => return Err(link.no_such_page()),
        })
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_for_two(self) -> bool {
        matches!(self, Self::TwoPlayers(_))
    }

    pub fn page_title(self) -> Option<Text> {
        match self {
            Self::Duel(_) => None,
            Self::Ladder(_) => Some(text::MODE_LADDER),
            Self::Gauntlet(_) => Some(text::MODE_GAUNTLET),
            Self::Daily(_) => Some(text::MODE_DAILY),
            Self::TwoPlayers(_) => Some(text::MODE_TWO_PLAYERS),
            Self::Online(_) => Some(text::MODE_ONLINE),
            Self::Training(_) => Some(text::MODE_TRAINING),
        }
    }

    pub fn terms(self, carried: Option<Signature>) -> Terms {
        match self {
            Self::Duel(rules) => terms(rules),
            Self::Ladder(rung) => LADDER[rung].terms(carried),
            Self::Gauntlet(run) | Self::Daily(run) => {
                run.bout().omen.bend(LADDER[run.bout().rung].terms(carried))
            }
            Self::TwoPlayers(picks) | Self::Online(picks) => even_terms(picks),
            Self::Training(study) => Terms { signatures: [study; 2], ..SPARRING_TERMS },
        }
    }

    pub(super) fn other(self, seed: u32) -> Other {
        let seed = self.run().map_or(seed, Run::match_seed);
        match self {
            Self::TwoPlayers(_) | Self::Online(_) => Other::Person,
            Self::Training(study) => Other::Tutor(Training::new(study)),
            _ => Other::Computer(Box::new(Opponent::new(
                self.rival().map_or(DUELLIST, |rival| rival.style),
                seed,
            ))),
        }
    }

    pub fn run(self) -> Option<Run> {
        if let Self::Gauntlet(run) | Self::Daily(run) = self { Some(run) } else { None }
    }

    pub fn omen(self) -> Option<&'static Omen> {
        self.run().map(|run| run.bout().omen)
    }

    /// On the ladder and in the gauntlet.
    pub fn rival(self) -> Option<&'static Rival> {
        if let Self::Ladder(rung) = self {
            LADDER.get(rung)
        } else {
            self.run().map(|run| &LADDER[run.bout().rung])
        }
    }

    /// The rival, or the tutor, whose place this is.
    pub fn host(self) -> Option<&'static Rival> {
        match self {
            Self::Training(study) => {
                LADDER.iter().find(|rival| study.is_none_or(|study| rival.signature == study))
            }
            _ => self.rival(),
        }
    }

    pub fn guise(self) -> Guise {
        self.host().map_or(Guise::Sorcerer, |host| host.guise)
    }

    pub fn wizard_names(self) -> [Text; 2] {
        match self {
            Self::TwoPlayers(_) => [text::NAME_PLAYER_1, text::NAME_PLAYER_2],
            Self::Online(_) => [text::NAME_YOU, text::NAME_FRIEND],
            _ => [text::NAME_YOU, self.host().map_or(text::NAME_RIVAL, |host| host.name)],
        }
    }

    /// Where the save counts this mode's matches, if it does.
    pub fn record_id(self) -> Option<&'static str> {
        match self {
            Self::Duel(rules) => Some(rules.name()),
            Self::Ladder(rung) => Some(LADDER[rung].id),
            Self::Online(_) => Some("online"),
            _ => None,
        }
    }
}
