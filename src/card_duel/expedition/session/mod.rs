//! A visit to `#/card-duel/expedition`, without the browser.

mod picks;
mod playing;
mod scene;

pub use picks::Picks;
pub use scene::Scene;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::progress::Progress;
use super::run::{Run, Stage};
use crate::card_duel::duel::Front;
use crate::card_duel::fleet::designs;
use crate::card_duel::fleet::table::{self, Held, Sight, Table};
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;
use crate::text::card_duel as text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// A new run. It asks first if that would replace an unfinished one.
    Play,
    StartAnew,
    CarryOn,
    Rank(u8),
    Port,
    /// Marks one of those on offer.
    Prize(usize),
    /// Marks a stop, by its column and row.
    Stop(usize, usize),
    /// Takes what is marked, starts the duel, or goes past a roll or a result.
    Confirm,
    Toggle(String),
    Front(Front),
    Lay(usize),
    Convoy(bool),
    Table(table::Message),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Port,
    Asking,
    Underway,
}

pub struct Session {
    pub place: Place,
    pub progress: Progress,
    pub table: Option<Table>,
    pub picks: Picks,
    /// Since the last confirmed step, which times a duel's roll.
    pub clock: f32,
    pub daily: Option<Day>,
    pub linked_seed: Option<u32>,
    chosen_rank: Option<u8>,
    fresh_seed: fn() -> u32,
    cues: Vec<Cue<Sight>>,
}

impl Session {
    pub fn open(link: &Link, save: &mut Save, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        Ok(Self {
            place: Place::Port,
            progress: save.read(),
            table: None,
            picks: Picks::default(),
            clock: 0.0,
            daily: link.option("daily", text::EXPEDITION_FAULT_DAY, Day::parse)?,
            linked_seed: link.seed()?,
            chosen_rank: None,
            fresh_seed,
            cues: Vec::new(),
        })
    }

    /// The run that is being played.
    pub fn run(&self) -> Option<&Run> {
        self.saved().filter(|_| self.place == Place::Underway)
    }

    pub fn finished_daily(&self) -> Option<Day> {
        self.run().filter(|run| run.is_over())?.daily
    }

    pub fn unfinished(&self) -> Option<&Run> {
        self.saved().filter(|run| !run.is_over())
    }

    /// Whether the link asks for the unfinished run, and not for another.
    pub fn suggests_resuming(&self) -> bool {
        self.unfinished().is_some_and(|run| self.asked_seed().is_none_or(|seed| seed == run.seed))
    }

    /// Of the next run. A daily chart is the same for everyone, so it is at the first.
    pub fn rank(&self) -> u8 {
        let top = if self.daily.is_some() { 1 } else { self.progress.top_open_rank() };
        self.chosen_rank.unwrap_or(top).clamp(1, top)
    }

    pub fn handle(&mut self, message: Message, save: &mut Save) {
        let is_free = self.run().is_none_or(Run::is_over);
        match (message, self.place) {
            (Message::Play, Place::Port) if self.unfinished().is_some_and(|run| !run.path.is_empty()) => {
                self.place = Place::Asking
            }
            (Message::Play, _) | (Message::StartAnew, Place::Asking) if is_free => self.start(save),
            (Message::CarryOn, _) if self.unfinished().is_some() => self.go_to(Place::Underway),
            (Message::Rank(rank), Place::Port) => self.chosen_rank = Some(rank),
            (Message::Port, _) => self.go_to(Place::Port),
            (message, Place::Underway) => self.play(message, save),
            _ => {}
        }
        self.advance(0.0, save);
    }

    /// A battle cannot be fought twice, so restarting one gives up the run.
    pub fn give_up(&mut self, save: &mut Save) {
        self.step(save, |run| {
            (run.stage, run.convoy.hull) = (Stage::Lost, 0);
            Some(())
        });
    }

    /// Follows what another tab has written to the save.
    pub fn catch_up(&mut self, save: &mut Save) {
        let before = self.saved().cloned();
        self.progress = save.read();
        if self.saved() != before.as_ref() {
            self.go_to(self.place);
        }
    }

    pub fn bookmark(&self) -> Value {
        let table = self.table.as_ref().map(|table| (table.held, table.shows_rosters));
        json!((self.place, self.chosen_rank, self.saved().map(|run| run.path.len()), &self.picks, table))
    }

    pub fn return_to(&mut self, bookmark: &Value) {
        type Bookmark = (Place, Option<u8>, Option<usize>, Picks, Option<(Held, bool)>);
        let Ok((place, rank, stops, picks, table)) = Bookmark::deserialize(bookmark) else { return };
        self.chosen_rank = rank;
        self.go_to(place);
        if stops == self.saved().map(|run| run.path.len()) {
            self.picks = picks;
        }
        if let (Some(table), Some((held, shows_rosters))) = (&mut self.table, table) {
            table.return_to(held, shows_rosters);
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue<Sight>> {
        std::mem::take(&mut self.cues)
    }

    /// This mode's part of `window.arcade.state()`.
    pub fn snapshot(&self) -> Value {
        let phase = match self.run().map(|run| &run.stage) {
            None => "title",
            Some(Stage::Choice) => "choice",
            Some(Stage::Chart | Stage::Battle(_)) => "chart",
            Some(Stage::DuelPick) => "card_pool",
            Some(Stage::Duel(_)) => "duel",
            Some(Stage::Won) => "won",
            Some(Stage::Lost) => "lost",
        };
        let mut state = table::state(self.table.as_ref(), phase);
        let run =
            |run: &Run| json!({ "seed": run.seed, "rank": run.rank, "path": run.path, "convoy": run.convoy });
        state["expedition"] = self.run().map(run).into();
        state
    }

    fn saved(&self) -> Option<&Run> {
        self.progress.saved(self.daily.is_some())
    }

    fn asked_seed(&self) -> Option<u32> {
        self.daily.map(Day::seed).or(self.linked_seed)
    }

    fn start(&mut self, save: &mut Save) {
        let run = Run::new(self.asked_seed().unwrap_or_else(self.fresh_seed), self.rank(), self.daily);
        save.update(|progress: &mut Progress| *progress.slot(self.daily.is_some()) = Some(run));
        (self.progress, self.chosen_rank) = (save.read(), None);
        self.go_to(Place::Underway);
    }

    /// Starts the place's screen afresh.
    fn go_to(&mut self, place: Place) {
        self.place = if self.saved().is_some() { place } else { Place::Port };
        (self.picks, self.clock) = (Picks::default(), 0.0);
        if let Some(run) = self.run().filter(|run| run.stage == Stage::DuelPick) {
            self.picks.trio =
                run.convoy.ships().iter().take(3).map(|ship| designs::id(ship).to_owned()).collect();
        }
        self.table = match self.run().map(|run| &run.stage) {
            Some(Stage::Battle(log)) => Some(Table::new((**log).clone())),
            _ => None,
        };
    }
}
