//! What the link and the title's buttons have chosen.

use crate::cloverloft::levels::LEVELS;
use crate::cloverloft::progress::{Checkpoint, Progress};
use crate::cloverloft::rules::{Setup, Start};
use crate::cloverloft::settings::Quality;
use crate::engine::day::Day;
use crate::engine::link::{Link, LinkError};
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::text::cloverloft as text;

pub struct Options {
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    pub quality: Option<Quality>,
    pub daily: Option<Day>,
    /// Where a practice run starts.
    pub level: Option<u32>,
    /// The link makes Continue the title's main button.
    pub continuing: bool,
    /// The link makes the Voyage the title's main button.
    pub home: bool,
    /// The key of the run that the link goes on from, if not the latest.
    run: Option<String>,
    link_seed: Option<u32>,
    seed: u32,
    fresh_seed: fn() -> u32,
}

impl Options {
    pub fn from_link(link: &Link, progress: &Progress, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        if !["", "continue", "home"].contains(&link.page()) {
            return Err(link.no_such_page());
        }
        Ok(Self {
            rules: link.choice("rules")?.unwrap_or(progress.rules),
            difficulty: link.choice("difficulty")?.unwrap_or(progress.difficulty),
            quality: link.choice("quality")?,
            daily: link.option("daily", text::LINK_DATE, Day::parse)?,
            level: link.number("level", 1..=LEVELS)?,
            home: link.page() == "home",
            continuing: link.page() == "continue",
            run: link.option("run", text::LINK_RUN, |key| Some(key.to_owned()))?,
            link_seed: link.seed()?,
            seed: link.seed()?.unwrap_or_else(fresh_seed),
            fresh_seed,
        })
    }

    pub fn reseed(&mut self) {
        self.run = None;
        self.seed = self.link_seed.unwrap_or_else(self.fresh_seed);
    }

    /// What the title's Continue would go on from.
    pub fn checkpoint(&self, progress: &Progress) -> Option<Checkpoint> {
        let named = progress.checkpoints().into_iter().find(|checkpoint| Some(checkpoint.key()) == self.run);
        let takes_any = self.continuing && self.daily.is_none();
        let latest = progress.checkpoint_of(&|setup| takes_any || setup.daily == self.daily);
        named.or(latest).filter(|_| self.level.is_none())
    }

    /// Makes the next run the same kind as one that has been continued.
    pub fn follow(&mut self, setup: Setup) {
        (self.rules, self.difficulty, self.daily) = (setup.rules, setup.difficulty, setup.daily);
    }

    pub fn setup(&self) -> Setup {
        let chosen =
            Setup { seed: self.seed, rules: self.rules, difficulty: self.difficulty, ..Setup::default() };
        self.daily.map_or(chosen, Setup::daily)
    }

    pub fn start(&self) -> Start {
        Start::at_level(self.level.unwrap_or(1))
    }
}
