//! What the buttons of a run do, and what time does.

use super::{Message, Session};
use crate::card_duel::duel::{Duel, Move};
use crate::card_duel::expedition::progress::Progress;
use crate::card_duel::expedition::run::{Run, Stage};
use crate::card_duel::fleet::sounds::LAUNCH;
use crate::card_duel::sounds::{LAY, PICK, SALVAGE, for_roll};
use crate::card_duel::timing::Moment;
use crate::engine::cue::Cue;
use crate::engine::jingles;
use crate::engine::save::Save;

impl Session {
    pub fn duel(&self) -> Option<&Duel> {
        if let Stage::Duel(duel) = &self.run()?.stage { Some(duel) } else { None }
    }

    /// Whether a duel's dice have yet to give their verdict.
    pub fn is_rolling(&self) -> bool {
        self.duel().and_then(Duel::roll_on_show).is_some() && self.clock < Moment::Verdict.seconds()
    }

    pub fn advance(&mut self, seconds: f32, save: &mut Save) {
        let before = self.clock;
        self.clock += seconds;
        if let Some(winner) = self.duel().and_then(Duel::roll_on_show).map(|roll| roll.winner) {
            let passed =
                Moment::ALL.into_iter().filter(|it| before < it.seconds() && it.seconds() <= self.clock);
            self.cues.extend(passed.flat_map(|moment| for_roll(moment, winner, false)));
        }
        let Some(table) = &mut self.table else { return };
        table.advance(seconds);
        self.cues.append(&mut table.cues);
        if let Some(log) = table.take_unsaved().cloned() {
            self.change(save, |run| {
                let Stage::Battle(saved) = &mut run.stage else { return None };
                (saved.setup == log.setup).then(|| **saved = log)
            });
        }
    }

    pub(super) fn play(&mut self, message: Message, save: &mut Save) {
        match message {
            Message::Table(message) => self.table.iter_mut().for_each(|table| table.handle(message)),
            Message::Convoy(is_shown) => self.picks.shows_convoy = is_shown,
            Message::Confirm => self.confirm(save),
            Message::Lay(card_index) => {
                let Some(front) = self.duel().map(|duel| self.picks.front(duel)) else { return };
                let was_laid = self.step(save, |run| run.lay(Move { card_index, front }));
                self.cues.push(Cue::Play(if was_laid { LAY } else { jingles::REFUSED }));
            }
            Message::Stop(column, row) => {
                self.picks.stop = Some((column, row));
                self.cues.push(Cue::Play(PICK));
            }
            Message::Prize(place) => {
                self.picks.prize = place;
                self.cues.push(Cue::Play(PICK));
            }
            Message::Toggle(id) => {
                self.picks.toggle(id);
                self.cues.push(Cue::Play(PICK));
            }
            Message::Front(front) => self.picks.front = front,
            _ => {}
        }
    }

    fn confirm(&mut self, save: &mut Save) {
        if self.is_rolling() {
            self.clock = Moment::Verdict.seconds();
            return;
        }
        let (prize, trio) = (self.picks.prize, self.picks.trio.clone());
        let stop =
            self.run().and_then(|run| self.picks.stop(run).filter(|stop| stop.column == run.path.len()));
        let sound = match self.run().map(|run| &run.stage) {
            Some(Stage::Choice) => self.step(save, |run| run.take(prize)).then_some(SALVAGE),
            Some(Stage::Chart) => self.step(save, |run| run.enter(stop?.row)).then_some(LAUNCH),
            Some(Stage::DuelPick) => {
                self.step(save, |run| run.start_duel(trio.try_into().ok()?)).then_some(LAY)
            }
            _ => self.step(save, Run::proceed).then_some(PICK),
        };
        self.cues.push(Cue::Play(sound.unwrap_or(jingles::REFUSED)));
    }

    /// Takes the run on to its next screen, and returns whether it went.
    pub(super) fn step(&mut self, save: &mut Save, step: impl FnOnce(&mut Run) -> Option<()>) -> bool {
        let went = self.change(save, step);
        if went {
            self.go_to(self.place);
        }
        went
    }

    fn change(&mut self, save: &mut Save, change: impl FnOnce(&mut Run) -> Option<()>) -> bool {
        let changed = save.update(|progress: &mut Progress| progress.change(self.daily.is_some(), change));
        self.progress = save.read();
        changed.is_some()
    }
}
