//! What a screen may ask of a session.

use serde_json::Value;

use super::{Mode, Other, Outcome, Scene, Session, Stage};
use crate::engine::conductor::Music;
use crate::engine::day::Day;
use crate::wizard_duels::coach::{Coach, Prompt};
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::lessons::Training;
use crate::wizard_duels::rules::{Duel, Phase};
use crate::wizard_duels::snapshot::snapshot;
use crate::wizard_duels::songs;

impl Session {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn link_seed(&self) -> Option<u32> {
        self.link_seed
    }

    pub fn today(&self) -> Option<Day> {
        self.today
    }

    pub fn finished_daily(&self) -> Option<Day> {
        let outcome = self.outcome().filter(|outcome| matches!(outcome.mode, Mode::Daily(_)))?;
        let run = outcome.run().filter(|run| run.is_over())?;
        self.today.filter(|today| today.seed() == run.seed)
    }

    pub fn training(&self) -> Option<&Training> {
        if let Other::Tutor(training) = &self.other { Some(training) } else { None }
    }

    pub fn is_coached(&self) -> bool {
        self.coach.is_some()
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.coach.as_ref()?.prompt().filter(|_| self.stage == Stage::Match)
    }

    /// What the lesson or the prompt asks for.
    pub fn wanted_moves(&self) -> &'static [Move] {
        self.training()
            .map(|training| training.lesson().moves)
            .or(self.prompt().map(Prompt::moves))
            .unwrap_or_default()
    }

    /// The share of full speed at which ticks should be played.
    pub fn pace(&self) -> f32 {
        self.coach.as_ref().map_or(1.0, Coach::pace)
    }

    /// Whether the rival has caught the player repeating themselves.
    pub fn is_read(&self) -> bool {
        self.scene() == Scene::Fighting
            && matches!(&self.other, Other::Computer(opponent) if opponent.has_read)
    }

    /// Whether the computer's wizard is about to act.
    pub fn is_poised(&self) -> bool {
        matches!(&self.other, Other::Computer(opponent) if opponent.is_poised(&self.duel))
    }

    /// Whether leaving now would count as a loss.
    pub fn is_at_stake(&self) -> bool {
        self.stage == Stage::Match
            && self.mode.rival().is_some()
            && self.duel.tick > 0
            && self.outcome.is_none()
    }

    pub fn scene(&self) -> Scene {
        match (self.stage, self.mode, self.duel.phase) {
            (Stage::Title, ..) | (Stage::Menu, Mode::Duel(_) | Mode::Training(_), _) => Scene::Title,
            (Stage::Options, ..) => Scene::Options,
            (Stage::Menu, Mode::Ladder(_), _) => Scene::Ladder,
            (Stage::Menu, Mode::Gauntlet(_) | Mode::Daily(_), _) => Scene::Gauntlet,
            (Stage::Menu, Mode::TwoPlayers(_), _) => Scene::TwoPlayers,
            (Stage::Menu, Mode::Online(_), _) => Scene::Online,
            (Stage::Wardrobe, ..) => Scene::Wardrobe,
            (Stage::Tutorial, ..) => Scene::Tutorial,
            (Stage::Match, _, Phase::Countdown { .. }) => Scene::Countdown,
            (Stage::Match, _, Phase::Fighting) => Scene::Fighting,
            (Stage::Match, ..) => Scene::RoundOver,
            (Stage::Result, ..) => Scene::MatchOver,
            (Stage::Details, ..) => Scene::Details,
            (Stage::Ending(_), ..) => Scene::Ending,
        }
    }

    pub fn music(&self) -> Music {
        match self.stage {
            Stage::Ending(_) => Music::Generated(&songs::DAYBREAK, 0.5),
            Stage::Match => Music::Generated(songs::of(self.mode.guise()), songs::tension(&self.duel)),
            _ => Music::Generated(songs::of(self.mode.guise()), 0.0),
        }
    }

    /// The game's fields of `window.arcade.state()`.
    pub fn state(&self) -> Value {
        let phase = match self.stage {
            Stage::Tutorial | Stage::Match | Stage::Ending(_) => self.scene().into(),
            Stage::Result | Stage::Details => "match_over",
            _ => "title",
        };
        let mut state = snapshot(&self.duel, phase);
        state["mode"] = self.mode.name().into();
        state["rival"] = self.mode.rival().map(|rival| rival.id).into();
        state["lesson"] = self.training().map(|training| training.lesson().id).into();
        state["prompt"] = self.prompt().map(<&str>::from).into();
        state["read"] = self.is_read().into();
        state
    }
}
