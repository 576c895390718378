//! Everything outside a match: the menus, the results and the ending, and how they come back after a reload.

use serde::{Deserialize, Serialize};

use super::{Message, Mode, News, Other, Outcome, Session, Stage};
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::save::Save;
use crate::wizard_duels::gauntlet::Run;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::{Duel, Phase};
use crate::wizard_duels::sounds;
use crate::wizard_duels::wardrobe::GARMENTS;

pub const ENDING_PARTS: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    mode: Mode,
    stage: Stage,
    outcome: Option<Outcome>,
    lesson: usize,
}

impl Session {
    pub fn handle(&mut self, message: Message, save: &mut Save) {
        let progress: Progress = save.read();
        let home = if matches!(self.mode, Mode::Duel(_)) { Stage::Title } else { Stage::Menu };
        let is_on_ladder = matches!(self.mode, Mode::Ladder(_));
        let stage = match (message, self.stage) {
            (Message::Play, _) => return self.start(save),
            (Message::Skip, Stage::Match) => return self.skip(),
            (Message::GotIt, Stage::Tutorial) => {
                save.update(|progress: &mut Progress| progress.tutorial_seen = true);
                return self.stage = Stage::Match;
            }
            (_, Stage::Match | Stage::Tutorial) => return,
            (Message::Rules(rules), stage) => {
                save.update(|progress: &mut Progress| progress.rules = rules);
                self.mode = if matches!(self.mode, Mode::Duel(_)) { Mode::Duel(rules) } else { self.mode };
                stage
            }
            (Message::Rival(rung), _) if is_on_ladder && progress.is_open(rung) => {
                self.mode = Mode::Ladder(rung);
                Stage::Menu
            }
            (Message::Carry(side, signature), stage) => {
                match &mut self.mode {
                    // A result stays that of the spells that were carried in it.
                    Mode::TwoPlayers(_) if self.outcome.is_some() => {}
                    Mode::TwoPlayers(picks) => picks[side] = signature,
                    _ => save.update(|progress: &mut Progress| progress.carry(signature)),
                }
                stage
            }
            (Message::Wear(place), stage) if place < GARMENTS.len() && progress.owns(&GARMENTS[place]) => {
                save.update(|progress: &mut Progress| {
                    progress.outfit = progress.outfit.with(&GARMENTS[place])
                });
                stage
            }
            (Message::NewRun, _) if matches!(self.mode, Mode::Gauntlet(_)) => {
                save.update(|progress: &mut Progress| progress.gauntlet.take_if(|run| run.is_over()));
                Stage::Menu
            }
            (Message::Options, Stage::Title) => Stage::Options,
            (Message::Menu, Stage::Options) => Stage::Title,
            (Message::Menu, _) => home,
            (Message::Wardrobe, _) => Stage::Wardrobe,
            (Message::Details, Stage::Result) => Stage::Details,
            (Message::Details, Stage::Details) => Stage::Result,
            (Message::Onward, Stage::Ending(part)) if part + 1 < ENDING_PARTS => Stage::Ending(part + 1),
            (Message::Onward, Stage::Ending(_)) => {
                save.update(|progress: &mut Progress| progress.ending_seen = true);
                Stage::Menu
            }
            (Message::Onward, _) if is_on_ladder && progress.has_climbed() => Stage::Ending(0),
            _ => return,
        };
        self.turn_to(stage, save);
    }

    /// Another tab has written the save.
    pub fn catch_up(&mut self, save: &mut Save) {
        if !self.stage.is_in_match() {
            self.turn_to(self.stage, save);
        }
    }

    /// Call when the date changes, so that the daily on show is always today's.
    pub fn set_today(&mut self, today: Option<Day>, save: &mut Save) {
        if std::mem::replace(&mut self.today, today) != today && matches!(self.mode, Mode::Daily(_)) {
            self.catch_up(save);
        }
    }

    /// A match is never kept, so one that is under way comes back as the page that it began from.
    pub fn bookmark(&self) -> Bookmark {
        let lesson = if let Other::Tutor(training) = &self.other { training.place } else { 0 };
        Bookmark { mode: self.mode, stage: self.stage, outcome: self.outcome, lesson }
    }

    pub fn restore(&mut self, Bookmark { mode, stage, outcome, lesson }: Bookmark, save: &mut Save) {
        let progress: Progress = save.read();
        let is_locked = matches!(mode, Mode::Ladder(rung) if !progress.is_open(rung));
        if is_locked || mode.name() != self.mode.name() || outcome.is_some_and(|outcome| outcome.mode != mode)
        {
            return;
        }
        if let Other::Tutor(training) = &mut self.other {
            return training.begin(lesson, &mut self.duel);
        }
        (self.mode, self.outcome) = (mode, outcome);
        let stage = match (stage, outcome) {
            (Stage::Tutorial, _) => return self.start(save),
            (Stage::Match, Some(_)) => Stage::Result,
            (Stage::Match | Stage::Result | Stage::Details, None) => self.stage,
            (Stage::Ending(part), _) if part >= ENDING_PARTS || !progress.has_climbed() => self.stage,
            _ => stage,
        };
        self.turn_to(stage, save);
        if let Some(Outcome { winner, wins, ticks, .. }) = self.outcome {
            self.duel = Duel::new(mode.terms(None));
            (self.duel.phase, self.duel.wins, self.duel.tick) = (Phase::MatchOver { winner }, wins, ticks);
            self.duel.arena.wizards[winner.other()].hp = 0;
        }
    }

    pub(super) fn turn_to(&mut self, mut stage: Stage, save: &mut Save) {
        let progress: Progress = save.read();
        if !matches!(stage, Stage::Result | Stage::Details) {
            if matches!(self.mode, Mode::Ladder(_))
                && stage == Stage::Menu
                && progress.has_climbed()
                && !progress.ending_seen
            {
                stage = Stage::Ending(0);
            }
            if matches!(stage, Stage::Ending(_)) {
                self.mode = Mode::Ladder(LADDER.len() - 1);
            }
            self.follow_save(save);
            (self.duel, self.outcome) = (Duel::new(self.mode.terms(progress.carried())), None);
        }
        if matches!(stage, Stage::Ending(_)) && stage != self.stage {
            self.cues.push(Cue::Play(sounds::FANFARE));
        }
        self.stage = stage;
        self.cues.push(Cue::Show(News::PageTurned));
    }

    /// Takes up the rung or the run that the save allows, and draws a new run if there is none.
    pub(super) fn follow_save(&mut self, save: &mut Save) {
        let progress: Progress = save.read();
        match &mut self.mode {
            Mode::Ladder(rung) => *rung = (*rung).min(progress.rungs_climbed()),
            Mode::Daily(run) => *run = progress.daily_on(self.today),
            Mode::Gauntlet(run) => {
                *run = progress.gauntlet.unwrap_or_else(|| {
                    let drawn = Run::new(self.link_seed.unwrap_or_else(self.fresh_seed));
                    save.update(|progress: &mut Progress| *progress.gauntlet.insert(drawn))
                });
            }
            _ => {}
        }
    }
}
