//! One visit to the Voyage: the chart, its levels, and what they leave in the save.

use serde::{Deserialize, Serialize};

use super::island::Leg;
use super::islands::{leg, legs};
use super::progress::{Checkpoint, Progress, Time};
use super::rules::event::{Event, Intent};
use super::rules::{Run, Tally};
use super::sounds;
use crate::cloverloft::settings::Quality;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// Plays the level that the chart suggests, or from a result, the next one.
    Sail,
    Level(u32),
    Again,
    Chart,
    Assist,
}

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Sheet {
    Chart,
    Playing,
    Won,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    /// There is another run, which under the chart has not started.
    NewRun,
    ProgressChanged,
    Happened(Event),
    Ended(Standing),
}

/// What a reload would lose: which level is on, and its result if it is over.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    reached: Checkpoint,
    practice: bool,
    standing: Option<Standing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Practice,
    NewBest,
    /// With the best that still stands.
    Behind(Time),
}

pub struct Session {
    pub leg: Leg,
    /// Under the chart, this is the run that the main button would start.
    pub run: Run,
    pub sheet: Sheet,
    pub quality: Option<Quality>,
    /// The link's level, which leaves nothing in the save.
    practice: Option<u32>,
    /// Whether any of this run was assisted or slowed.
    pub marked: bool,
    standing: Option<Standing>,
    cues: Vec<Cue<News>>,
}

/// Whether every level before this one is finished.
pub fn is_open(number: u32, progress: &Progress) -> bool {
    let is_done = |number| progress.record(number).best.is_some();
    is_done(number) || legs().take_while(|leg| leg.number < number).all(|leg| is_done(leg.number))
}

/// The level with a checkpoint, or else the first that is unfinished, or else the first of all.
fn suggested(progress: &Progress) -> Leg {
    let resumed = progress.checkpoint.and_then(|checkpoint| leg(checkpoint.level));
    let unfinished = legs().find(|leg| progress.record(leg.number).best.is_none());
    resumed.or(unfinished).or(legs().next()).expect("there is an island")
}

impl Session {
    pub fn open(link: &Link, save: &mut Save) -> Result<Self, LinkError> {
        let practice = link.number("level", 1..=legs().last().map_or(1, |last| last.number))?;
        let linked = practice.map(|number| leg(number).ok_or_else(|| link.no_such_page())).transpose()?;
        let leg = linked.unwrap_or_else(|| suggested(&save.read()));
        let (run, quality) =
            (Run::new(leg.number, leg.level, Tally::default(), false), link.choice("quality")?);
        let mut session = Self {
            leg,
            run,
            sheet: Sheet::Chart,
            quality,
            practice,
            marked: false,
            standing: None,
            cues: Vec::new(),
        };
        session.begin(leg, Sheet::Chart, true, save);
        session.cues.clear();
        Ok(session)
    }

    pub fn handle(&mut self, message: Message, save: &mut Save) {
        let progress = save.read::<Progress>();
        match (message, self.sheet) {
            (Message::Sail, Sheet::Chart) => self.begin(self.leg, Sheet::Playing, true, save),
            (Message::Sail, Sheet::Won) => match self.next_leg() {
                Some(next) => {
                    self.practice = self.practice.filter(|_| self.is_practice()).map(|_| next.number);
                    self.begin(next, Sheet::Playing, true, save);
                }
                None => self.handle(Message::Chart, save),
            },
            (Message::Level(number), Sheet::Chart) if is_open(number, &progress) => {
                self.practice = None;
                leg(number).into_iter().for_each(|leg| self.begin(leg, Sheet::Playing, true, save));
            }
            (Message::Again, _) => self.begin(self.leg, Sheet::Playing, false, save),
            (Message::Chart, _) => {
                let leg = self.practice.and_then(leg).unwrap_or_else(|| suggested(&progress));
                self.begin(leg, Sheet::Chart, true, save);
            }
            (Message::Assist, Sheet::Chart) => {
                save.update(|progress: &mut Progress| progress.assist = !progress.assist);
                self.cues.push(Cue::Show(News::ProgressChanged));
            }
            _ => {}
        }
    }

    /// `slowed` is whether the player has turned the game's speed down.
    pub fn tick(&mut self, intent: Intent, slowed: bool, save: &mut Save) {
        self.run.step(if self.sheet == Sheet::Playing { intent } else { Intent::default() });
        if self.sheet == Sheet::Chart {
            return;
        }
        self.marked |= slowed && self.sheet == Sheet::Playing;
        for index in 0..self.run.world().events.len() {
            let event = self.run.world().events[index];
            self.cues.push(Cue::Show(News::Happened(event)));
            sounds::cues(event, &self.run, &mut self.cues);
            match event {
                Event::Clover(_) | Event::Stamp(_) if !self.is_practice() => self.keep(save),
                Event::Finished => self.finish(save),
                _ => {}
            }
        }
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let reached = Checkpoint { level: self.leg.number, tally: self.run.tally, assisted: self.marked };
        let bookmark = Bookmark { reached, practice: self.is_practice(), standing: self.standing };
        (self.sheet != Sheet::Chart).then_some(bookmark)
    }

    /// Play goes on from the last lamp.
    pub fn return_to(&mut self, Bookmark { reached, practice, standing }: Bookmark, save: &mut Save) {
        let Some(leg) = leg(reached.level) else { return };
        self.practice = practice.then_some(leg.number);
        self.begin(leg, Sheet::Playing, false, save);
        self.run = Run::new(leg.number, leg.level, reached.tally, self.run.assisted);
        self.marked |= reached.assisted;
        standing.into_iter().for_each(|standing| self.end(standing));
    }

    pub fn take_cues(&mut self) -> Vec<Cue<News>> {
        std::mem::take(&mut self.cues)
    }

    pub fn next_leg(&self) -> Option<Leg> {
        legs().find(|leg| leg.number > self.leg.number)
    }

    pub fn is_practice(&self) -> bool {
        self.practice == Some(self.leg.number)
    }

    pub fn music(&self) -> Music {
        sounds::music(self.leg.island.tune, &self.run, self.sheet != Sheet::Chart)
    }

    fn begin(&mut self, leg: Leg, sheet: Sheet, resume: bool, save: &mut Save) {
        (self.leg, self.sheet, self.standing) = (leg, sheet, None);
        let progress = save.read::<Progress>();
        let applies =
            |checkpoint: &Checkpoint| resume && checkpoint.level == leg.number && !self.is_practice();
        let checkpoint = progress.checkpoint.filter(applies).unwrap_or_default();
        self.marked = progress.assist || checkpoint.assisted;
        self.run = Run::new(leg.number, leg.level, checkpoint.tally, progress.assist);
        self.cues.push(Cue::Show(News::NewRun));
    }

    fn keep(&self, save: &mut Save) {
        let (level, tally) = (self.leg.number, self.run.tally);
        save.update(|progress: &mut Progress| {
            progress.checkpoint = Some(Checkpoint { level, tally, assisted: self.marked });
            progress.record_mut(level).stamp |= tally.stamp;
        });
    }

    fn finish(&mut self, save: &mut Save) {
        let (level, tally) = (self.leg.number, self.run.tally);
        let time = Time { assisted: self.marked, ticks: tally.ticks };
        let standing = match self.is_practice() {
            true => Standing::Practice,
            false => {
                save.update(|progress: &mut Progress| match progress.finish(level, time, tally.sparks) {
                    true => Standing::NewBest,
                    false => Standing::Behind(progress.record(level).best.unwrap_or(time)),
                })
            }
        };
        self.end(standing);
    }

    fn end(&mut self, standing: Standing) {
        (self.sheet, self.standing, self.run.course.world.finished) = (Sheet::Won, Some(standing), true);
        self.cues.push(Cue::Show(News::Ended(standing)));
    }
}
