//! One visit to the game: its mode, the match, and what they do to the save.

mod following;
mod message;
mod mode;
mod outcome;
mod pages;
mod showing;
mod stakes;

pub use message::{Message, News, Scene, Stage};
pub use mode::Mode;
pub use outcome::Outcome;
pub use pages::{Bookmark, ENDING_PARTS};

use self::mode::Other;
use super::coach::Coach;
use super::progress::Progress;
use super::rules::{Duel, Event, Intent, Phase, Side};
use super::sounds;
use super::tally::Tally;
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::jingles;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;

pub struct Session {
    mode: Mode,
    stage: Stage,
    link_seed: Option<u32>,
    fresh_seed: fn() -> u32,
    today: Option<Day>,
    duel: Duel,
    other: Other,
    /// Until the first rival has been beaten.
    coach: Option<Coach>,
    tallies: [Tally; 2],
    /// From the last knockout until the result is left.
    outcome: Option<Outcome>,
    /// Whether any of this match was played below full speed.
    slowed: bool,
    wants_to_skip: bool,
    cues: Vec<Cue<News>>,
}

impl Session {
    /// `fresh_seed` is asked before each match, unless the link has a seed.
    pub fn open(link: &Link, save: &mut Save, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        let progress: Progress = save.read();
        let (mode, stage) = Mode::from_link(link, &progress)?;
        let mut session = Self {
            mode,
            stage,
            link_seed: link.seed()?,
            fresh_seed,
            today: None,
            duel: Duel::new(mode.terms(None)),
            other: mode.other(0),
            coach: None,
            tallies: Default::default(),
            outcome: None,
            slowed: false,
            wants_to_skip: false,
            cues: Vec::new(),
        };
        match (&mut session.other, mode) {
            (Other::Tutor(training), Mode::Training(study)) => {
                let passed = if study.is_none() { progress.lessons_passed } else { 0 };
                training.begin(passed as usize, &mut session.duel);
                session.cues.push(Cue::Show(News::MatchBegan));
            }
            _ => session.turn_to(stage, save),
        }
        Ok(session)
    }

    /// Plays one tick of a match. The second intent counts only between two people.
    pub fn tick(&mut self, [mut mine, second]: [Intent; 2], slowed: bool, save: &mut Save) {
        if self.stage != Stage::Match {
            return;
        }
        self.slowed |= slowed;
        mine.skip |= std::mem::take(&mut self.wants_to_skip);
        let (was_meditating, was_read) = (self.duel.arena.wizard(Side::Player).meditating, self.is_read());
        let ticks_before = self.duel.tick;
        self.duel.step([mine, self.other.intent(&self.duel, second)]);
        if (ticks_before, self.duel.tick) == (0, 1) && self.mode.rival().is_some() {
            save.update(|progress| stakes::count_loss(self.mode, progress));
        }
        if self.is_read() && !was_read {
            self.cues.push(Cue::PlayAt(sounds::READ, 0.5));
        }
        for side in Side::BOTH {
            self.tallies[side].watch(&self.duel, side);
        }
        self.take_stock(was_meditating, save);
    }

    fn take_stock(&mut self, was_meditating: bool, save: &mut Save) {
        if self.duel.arena.wizard(Side::Player).meditating && !was_meditating {
            self.cues.push(Cue::PlayAt(sounds::MEDITATION, -0.5));
        }
        self.report_events();
        // Settled at the knockout, so that leaving before the result screen loses nothing.
        if let Some(winner) = self.duel.winner().filter(|_| self.outcome.is_none()) {
            let mut outcome = Outcome::new(self.mode, winner, &self.duel, self.tallies);
            save.update(|progress| stakes::settle(&mut outcome, self.slowed, progress));
            self.outcome = Some(outcome);
        }
        self.teach(save);
        if matches!(self.duel.phase, Phase::MatchOver { .. }) {
            self.turn_to(Stage::Result, save);
        }
    }

    /// Call after each message and each tick, because news speaks of the session as it then stands.
    pub fn take_cues(&mut self) -> Vec<Cue<News>> {
        std::mem::take(&mut self.cues)
    }

    fn start(&mut self, save: &mut Save) {
        self.follow_save(save);
        if self.mode.run().is_some_and(|run| run.is_over()) {
            return self.turn_to(Stage::Menu, save);
        }
        let progress: Progress = save.read();
        self.duel = Duel::new(self.mode.terms(progress.carried()));
        self.other = self.mode.other(self.link_seed.unwrap_or_else(self.fresh_seed));
        if let Other::Tutor(training) = &mut self.other {
            training.begin(0, &mut self.duel);
        }
        self.coach = (self.mode == Mode::Ladder(0) && progress.rungs_climbed() == 0).then(Coach::default);
        (self.tallies, self.outcome, self.slowed, self.wants_to_skip) = Default::default();
        let needs_tutorial = self.duel.terms.has_tutorial && !progress.tutorial_seen;
        self.stage = if needs_tutorial { Stage::Tutorial } else { Stage::Match };
        self.cues.push(Cue::Show(News::MatchBegan));
    }

    fn skip(&mut self) {
        self.wants_to_skip = true;
        if let Other::Tutor(training) = &mut self.other
            && !training.is_finished()
        {
            training.begin(usize::MAX, &mut self.duel);
        }
    }

    fn report_events(&mut self) {
        for &event in self.duel.events() {
            self.cues.push(Cue::Show(News::Happened(event)));
            if let Some((sound, pan)) = sounds::cue(event, self.mode.is_for_two()) {
                self.cues.push(Cue::PlayAt(sound, pan));
            }
            if let Event::Hit(Side::Player, shot, _) = event {
                self.cues.push(Cue::Vibrate { milliseconds: 2 * shot.damage() });
            }
        }
    }

    fn teach(&mut self, save: &mut Save) {
        if self.coach.as_mut().is_some_and(|coach| coach.watch(&self.duel)) {
            self.cues.push(Cue::Show(News::MoveLearned));
        }
        if let Other::Tutor(training) = &mut self.other
            && training.watch(&mut self.duel)
        {
            if self.mode == Mode::Training(None) {
                let passed = training.place as u32;
                save.update(|progress: &mut Progress| {
                    progress.lessons_passed = progress.lessons_passed.max(passed)
                });
            }
            self.cues.push(Cue::Play(jingles::ROUND_WON));
            self.cues.push(Cue::Show(News::LessonPassed { was_last: training.is_finished() }));
        }
    }
}
