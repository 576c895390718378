//! One visit to the game: the title, its runs, and what they leave in the save.

mod bookmark;
mod message;
mod options;

pub use bookmark::Bookmark;
use glam::{Vec3, vec3};
pub use message::{Message, News, Report, Sheet, Standing};
pub use options::Options;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ghost::{Course, Haunting};
use super::hints::{Hint, Hints};
use super::progress::{Checkpoint, Outcome, Progress};
use super::rules::{Event, Intent, Phase, Run, Setup, Start};
use super::snapshot::{phase_name, snapshot};
use super::sounds;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;

/// How a run came to start.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Origin {
    Fresh,
    Continued,
    /// From a link's `level`. It sets no record, and leaves no checkpoint.
    Practice,
}

pub struct Session {
    pub haunting: Haunting,
    options: Options,
    /// On the title, this is the run that its main button would start, and it has no origin yet.
    run: Run,
    origin: Option<Origin>,
    /// Whether any of this run was played below full speed.
    slowed: bool,
    /// The title, or one of its sheets.
    menu: Sheet,
    report: Option<Report>,
    shows_details: bool,
    hints: Hints,
    cues: Vec<Cue<News>>,
}

impl Session {
    pub fn open(link: &Link, save: &mut Save, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        let progress = save.read::<Progress>();
        let options = Options::from_link(link, &progress, fresh_seed)?;
        let run = match options.checkpoint(&progress).filter(|_| options.continuing) {
            Some(checkpoint) => Run::new(checkpoint.setup, checkpoint.start),
            None => Run::new(options.setup(), options.start()),
        };
        Ok(Self {
            haunting: Haunting::from_link(link, options.daily.map(Course::daily), "#/cloverloft")?,
            options,
            run,
            origin: None,
            slowed: false,
            menu: Sheet::Title,
            report: None,
            shows_details: false,
            hints: Hints::finished(),
            cues: Vec::new(),
        })
    }

    pub fn handle(&mut self, message: Message, save: &mut Save) {
        match message {
            Message::Play => self.play(self.has_started() && self.run.setup.endless, save),
            Message::Endless => self.play(true, save),
            Message::Continue => self.go_on(self.offered_checkpoint(&save.read()), save),
            Message::Resume(index) => {
                self.go_on(save.read::<Progress>().checkpoints().get(index).copied(), save)
            }
            Message::Restart if self.origin == Some(Origin::Practice) => {
                self.begin(self.run.setup, self.options.start(), self.origin, save);
            }
            Message::Restart => self.begin(self.run.setup, Start::default(), Some(Origin::Fresh), save),
            Message::Menu => {
                self.options.reseed();
                self.begin(self.options.setup(), self.options.start(), None, save);
            }
            Message::Options => self.menu = Sheet::Options,
            Message::Runs => self.menu = Sheet::Runs,
            Message::Done => self.menu = Sheet::Title,
            Message::Rules(rules) => {
                self.options.rules = rules;
                save.update(|progress: &mut Progress| progress.rules = rules);
                self.tell(News::ChoicesChanged);
            }
            Message::Difficulty(difficulty) => {
                self.options.difficulty = difficulty;
                save.update(|progress: &mut Progress| progress.difficulty = difficulty);
                self.tell(News::ChoicesChanged);
            }
            Message::Details => self.show_details(!self.shows_details),
            Message::Copy => self.tell(News::CopyAsked),
            Message::SendGhost => self.tell(News::GhostAsked),
        }
    }

    /// `slowed` is whether the player has turned the game's speed down.
    pub fn tick(&mut self, intent: Intent, slowed: bool, save: &mut Save) {
        if !self.in_play() {
            return;
        }
        self.slowed |= slowed;
        self.run.step(intent);
        let player = &self.run.player;
        self.haunting.note(self.run.total_ticks(), vec3(player.at.x, player.height(), player.at.y));
        if self.hints.watch(intent, &self.run) {
            save.update(|progress: &mut Progress| progress.moves_learned = true);
        }
        for index in 0..self.run.events().len() {
            let event = self.run.events()[index];
            self.cues.extend([Cue::Show(News::Happened(event)), sounds::cue(event, &self.run)]);
            match event {
                Event::Hit(_) => self.cues.push(Cue::Vibrate { milliseconds: 70 }),
                Event::Clover { .. } => self.cues.push(Cue::Vibrate { milliseconds: 15 }),
                Event::LevelUp(_) | Event::Quickened if self.counts() => {
                    let checkpoint =
                        Checkpoint { setup: self.run.setup, start: self.run.reached(), slowed: self.slowed };
                    save.update(|progress: &mut Progress| progress.reach(checkpoint));
                }
                Event::Won | Event::Lost => self.finish(save),
                _ => {}
            }
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue<News>> {
        std::mem::take(&mut self.cues)
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hints.current()
    }

    pub fn has_started(&self) -> bool {
        self.origin.is_some()
    }

    pub fn in_play(&self) -> bool {
        self.sheet() == Sheet::Playing
    }

    pub fn finished_daily(&self) -> Option<Day> {
        self.run.setup.daily.filter(|_| matches!(self.sheet(), Sheet::Won | Sheet::Lost) && self.counts())
    }

    pub fn sheet(&self) -> Sheet {
        match (self.origin, self.run.phase) {
            (None, _) => self.menu,
            (_, Phase::Playing) => Sheet::Playing,
            (_, Phase::Won) => Sheet::Won,
            (_, Phase::Lost) => Sheet::Lost,
        }
    }

    pub fn state(&self) -> Value {
        let mut state =
            snapshot(&self.run, if self.has_started() { phase_name(self.run.phase) } else { "title" });
        state["ghost"] = self.ghost(1.0).map(|at| json!({ "x": at.x, "y": at.y, "z": at.z })).into();
        state
    }

    /// `blend` is from the last tick but one (0) to the last (1).
    pub fn ghost(&self, blend: f32) -> Option<Vec3> {
        self.haunting.rival_at(self.run.total_ticks() as f32 - 1.0 + blend).filter(|_| self.in_play())
    }

    fn haunt(&mut self, save: &mut Save) {
        let daily = self.run.setup.daily.filter(|_| self.counts() && !self.run.setup.endless);
        self.haunting.begin(daily.map(Course::daily), save);
    }

    pub fn music(&self) -> Music {
        if self.has_started() { sounds::music(&self.run) } else { sounds::title_music() }
    }

    fn counts(&self) -> bool {
        self.origin != Some(Origin::Practice)
    }

    fn tell(&mut self, news: News) {
        self.cues.push(Cue::Show(news));
    }

    fn begin(&mut self, setup: Setup, start: Start, origin: Option<Origin>, save: &mut Save) {
        (self.run, self.origin, self.slowed) = (Run::new(setup, start), origin, false);
        (self.menu, self.report) = (Sheet::Title, None);
        self.haunt(save);
        let is_new_to_it = self.run.level() == 1 && !save.read::<Progress>().moves_learned;
        self.hints = if is_new_to_it { Hints::default() } else { Hints::finished() };
        self.tell(News::NewRun);
    }

    /// The first run is on the island that the title shows. Later ones are on new islands.
    fn play(&mut self, endless: bool, save: &mut Save) {
        if self.has_started() {
            self.options.reseed();
        }
        let origin = if self.options.level.is_some() { Origin::Practice } else { Origin::Fresh };
        self.begin(Setup { endless, ..self.options.setup() }, self.options.start(), Some(origin), save);
    }

    fn offered_checkpoint(&self, progress: &Progress) -> Option<Checkpoint> {
        match self.origin {
            Some(_) => progress.checkpoint_of(&|setup| setup == self.run.setup),
            None => self.options.checkpoint(progress),
        }
    }

    fn go_on(&mut self, checkpoint: Option<Checkpoint>, save: &mut Save) {
        if let Some(Checkpoint { setup, start, slowed }) = checkpoint {
            self.options.follow(setup);
            self.begin(setup, start, Some(Origin::Continued), save);
            self.slowed = slowed;
        }
    }

    fn finish(&mut self, save: &mut Save) {
        let setup = self.run.setup;
        let outcome = Outcome::of(&self.run, self.origin == Some(Origin::Continued), self.slowed);
        let (standing, checkpoint) = match self.counts() {
            true => {
                let stands =
                    save.read::<Progress>().record(&setup).filter(|best| !outcome.beats(best, setup.endless));
                let checkpoint = save.update(|progress: &mut Progress| {
                    progress.finish(&setup, outcome);
                    progress.checkpoint_of(&|saved| saved == setup)
                });
                (stands.map_or(Standing::NewBest, Standing::Behind), checkpoint)
            }
            false => (Standing::Practice, None),
        };
        if standing == Standing::NewBest {
            self.haunting.keep(save);
        }
        self.end(Report { outcome, standing, checkpoint });
    }

    fn end(&mut self, report: Report) {
        (self.report, self.shows_details) = (Some(report), false);
        self.tell(News::Ended(report));
    }

    fn show_details(&mut self, shown: bool) {
        self.shows_details = shown;
        self.tell(News::DetailsShown(shown));
    }
}
