//! One visit to the Voyage: the chart, its levels, and what they leave in the save.

use serde::{Deserialize, Serialize};

use super::chart::{Passage, STOPS, Stop, is_open, stop, suggested};
use super::enamel::Enamel;
use super::island::{Island, Leg};
use super::progress::{Checkpoint, Progress, Time};
use super::rules::course::Ending;
use super::rules::event::{Event, Intent};
use super::rules::{Run, Tally};
use super::sounds;
use crate::cloverloft::ghost::{Course, Haunting};
use crate::cloverloft::settings::Quality;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;
use crate::engine::tune::Scoring;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// Plays the level that the chart suggests, or from a result, the next one.
    Sail,
    Level(u32),
    Again,
    Chart,
    Assist,
    SendGhost,
    Enamel(Enamel),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Sheet {
    Opening,
    Chart,
    Playing,
    Won,
    Ending,
}

impl Sheet {
    pub fn has_started(self) -> bool {
        !matches!(self, Self::Opening | Self::Chart)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    /// There is another run, which under the chart has not started.
    NewRun,
    ProgressChanged,
    GhostAsked,
    Happened(Event),
    Ended(Standing),
    /// The level that was chosen is on another island.
    Leaving(Passage),
}

/// What a reload would lose: which level is on, and its result if it is over.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    sheet: Sheet,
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
    /// Always on this program's island.
    pub leg: Leg,
    /// The level that is on, or that the chart's main button would start, on any island.
    pub goal: &'static Stop,
    pub run: Run,
    pub haunting: Haunting,
    pub sheet: Sheet,
    pub quality: Option<Quality>,
    /// The link's level, which leaves nothing in the save.
    practice: Option<u32>,
    /// Whether any of this run was assisted or slowed.
    pub marked: bool,
    standing: Option<Standing>,
    cues: Vec<Cue<News>>,
}

fn course(level: u32) -> Course {
    Course::level(level, Passage { level, practice: true, ..Passage::default() }.link())
}

impl Session {
    /// A link to a level on another island gives the way there.
    pub fn open(
        island: &'static Island,
        link: &Link,
        save: &mut Save,
    ) -> Result<Result<Self, Passage>, LinkError> {
        let (levels, progress) = (1..=STOPS.len() as u32, save.read::<Progress>());
        let (practice, quality) = (link.number("level", levels.clone())?, link.choice("quality")?);
        let sailing =
            link.number("sail", levels)?.filter(|&level| practice.is_some() || is_open(level, &progress));
        let linked = practice.or(sailing);
        let haunting = Haunting::from_link(link, linked.map(course), &Passage::default().link())?;
        if let Some(level) = linked.filter(|&level| island.leg(level).is_none()) {
            return Ok(Err(Passage {
                level,
                practice: practice.is_some(),
                sailing: sailing.is_some(),
                quality,
            }));
        }
        let is_new = !progress.opened && progress.records.is_empty() && linked.is_none();
        let sheet = match sailing {
            Some(_) => Sheet::Playing,
            None if is_new => Sheet::Opening,
            None => Sheet::Chart,
        };
        let (leg, goal) = (island.first_leg(), linked.and_then(stop).unwrap_or(suggested(&progress)));
        let run = Run::new(leg.number, leg.level, Tally::default(), false);
        let mut session = Self {
            leg,
            goal,
            run,
            haunting,
            sheet,
            quality,
            practice,
            marked: false,
            standing: None,
            cues: Vec::new(),
        };
        session.begin(goal, sheet, true, save);
        session.cues.clear();
        Ok(Ok(session))
    }

    pub fn handle(&mut self, message: Message, save: &mut Save) {
        if self.sheet == Sheet::Opening {
            save.update(|progress: &mut Progress| progress.opened = true);
        }
        let progress = save.read::<Progress>();
        match (message, self.sheet) {
            (Message::Sail, Sheet::Chart | Sheet::Opening) => {
                self.begin(self.goal, Sheet::Playing, true, save)
            }
            (Message::Sail, Sheet::Won) => match stop(self.goal.number + 1) {
                Some(next) => {
                    self.practice = self.is_practice().then_some(next.number);
                    self.begin(next, Sheet::Playing, true, save);
                }
                None if self.has_earned_ending(&progress) => self.stage_ending(),
                None => self.handle(Message::Chart, save),
            },
            (Message::Level(number), Sheet::Chart) => {
                if let Some(goal) = stop(number).filter(|_| is_open(number, &progress)) {
                    self.practice = None;
                    self.begin(goal, Sheet::Playing, true, save);
                }
            }
            (Message::Again, _) => self.begin(self.goal, Sheet::Playing, false, save),
            // The last result's other way on must not lead past the ending.
            (Message::Chart, Sheet::Won)
                if self.has_earned_ending(&progress) && self.standing == Some(Standing::NewBest) =>
            {
                self.stage_ending()
            }
            (Message::Chart, _) => {
                let goal = self.practice.and_then(stop).unwrap_or(suggested(&progress));
                self.begin(goal, Sheet::Chart, true, save);
            }
            (Message::SendGhost, _) => self.cues.push(Cue::Show(News::GhostAsked)),
            (Message::Assist, Sheet::Chart) => {
                save.update(|progress: &mut Progress| progress.assist = !progress.assist);
                self.cues.push(Cue::Show(News::ProgressChanged));
            }
            (Message::Enamel(enamel), Sheet::Chart) if enamel.price() <= progress.stamps() => {
                save.update(|progress: &mut Progress| progress.enamel = enamel);
                self.begin(self.goal, Sheet::Chart, true, save);
            }
            _ => {}
        }
    }

    /// `slowed` is whether the player has turned the game's speed down.
    pub fn tick(&mut self, intent: Intent, slowed: bool, save: &mut Save) {
        self.run.step(if self.sheet == Sheet::Playing { intent } else { Intent::default() });
        if !self.sheet.has_started() {
            return;
        }
        if self.sheet == Sheet::Playing {
            self.haunting.note(self.run.tally.ticks, self.run.world().feet());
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

    pub fn bookmark(&self) -> Bookmark {
        let reached = Checkpoint { level: self.leg.number, tally: self.run.tally, assisted: self.marked };
        Bookmark { sheet: self.sheet, reached, practice: self.is_practice(), standing: self.standing }
    }

    /// Play goes on from the last lamp.
    pub fn return_to(&mut self, Bookmark { sheet, reached, practice, standing }: Bookmark, save: &mut Save) {
        if sheet == Sheet::Chart && self.sheet == Sheet::Playing {
            self.handle(Message::Chart, save);
        }
        let found = self.leg.island.leg(reached.level).zip(stop(reached.level));
        let Some((leg, goal)) = found.filter(|_| sheet.has_started()) else { return };
        self.practice = practice.then_some(leg.number);
        self.begin(goal, Sheet::Playing, false, save);
        self.run = Run::new(leg.number, leg.level, reached.tally, self.run.assisted);
        self.marked |= reached.assisted;
        if let Some(standing) = standing {
            self.end(standing);
            if sheet == Sheet::Ending {
                self.stage_ending();
            }
        }
    }

    /// `blend` is from the last tick but one (0) to the last (1).
    pub fn ghost(&self, blend: f32) -> Option<glam::Vec3> {
        self.haunting
            .rival_at(self.run.tally.ticks as f32 - 1.0 + blend)
            .filter(|_| self.sheet == Sheet::Playing)
    }

    pub fn take_cues(&mut self) -> Vec<Cue<News>> {
        std::mem::take(&mut self.cues)
    }

    pub fn is_practice(&self) -> bool {
        self.practice == Some(self.goal.number)
    }

    pub fn music(&self) -> Music {
        match self.ending() {
            Some(ending) => Music::Written(ending.tune, Scoring { lamps: 3, ..Scoring::default() }),
            None => sounds::music(self.leg.island.tune, &self.run, self.sheet.has_started()),
        }
    }

    /// The ending, while it is on.
    pub fn ending(&self) -> Option<&'static Ending> {
        self.leg.level.ending.filter(|_| self.sheet == Sheet::Ending)
    }

    fn has_earned_ending(&self, progress: &Progress) -> bool {
        self.leg.level.ending.is_some() && progress.is_complete() && !self.is_practice()
    }

    fn stage_ending(&mut self) {
        let Some(ending) = self.leg.level.ending else { return };
        let tally = self.run.tally;
        self.run = Run::new(self.leg.number, &ending.level, Tally::default(), false);
        (self.sheet, self.run.tally, self.run.course.world.finished) = (Sheet::Ending, tally, true);
        self.cues.push(Cue::Show(News::NewRun));
    }

    fn begin(&mut self, goal: &'static Stop, sheet: Sheet, resume: bool, save: &mut Save) {
        let here = self.leg.island.leg(goal.number);
        if here.is_none() && sheet.has_started() {
            let (level, quality) = (goal.number, self.quality);
            let passage = Passage { level, practice: self.practice == Some(level), sailing: true, quality };
            return self.cues.push(Cue::Show(News::Leaving(passage)));
        }
        let leg = here.unwrap_or(self.leg);
        (self.leg, self.goal, self.sheet, self.standing) = (leg, goal, sheet, None);
        let progress = save.read::<Progress>();
        let applies =
            |checkpoint: &Checkpoint| resume && checkpoint.level == leg.number && !self.is_practice();
        let checkpoint = progress.checkpoint.filter(applies).unwrap_or_default();
        self.haunting.begin(Some(course(leg.number)), save);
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
        if standing == Standing::NewBest {
            self.haunting.keep(save);
        }
        self.end(standing);
    }

    fn end(&mut self, standing: Standing) {
        (self.sheet, self.standing, self.run.course.world.finished) = (Sheet::Won, Some(standing), true);
        self.cues.push(Cue::Show(News::Ended(standing)));
    }
}
