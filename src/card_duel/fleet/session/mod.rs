//! A visit to `#/card-duel/fleet-battle`, without the browser: the harbour, the builder and a battle.

pub mod builder;
mod scene;

use builder::Builder;
pub use scene::Scene;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::designs::{self, Flaw};
use super::log::Log;
use super::presets;
use super::progress::Progress;
use super::rules::Side;
use super::table::{self, Held, Sight, Table};
use crate::card_duel::faction::Faction;
use crate::card_duel::sounds::PICK;
use crate::engine::cue::Cue;
use crate::engine::jingles;
use crate::engine::link::{Link, LinkError};
use crate::engine::rule_set::Difficulty;
use crate::engine::save::Save;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// A new battle. It asks first if that would replace an unfinished one.
    Play,
    StartAnew,
    CarryOn,
    Lesson,
    Difficulty(Difficulty),
    Build(Side),
    Builder(builder::Message),
    Harbour,
    Table(table::Message),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Harbour,
    /// Whether to give up the unfinished battle, for a lesson or for another.
    Asking {
        for_lesson: bool,
    },
    Builder(Builder),
    Table,
}

pub struct Session {
    pub place: Place,
    /// There is one exactly while the place is the table.
    pub table: Option<Table>,
    pub progress: Progress,
    pub two_players: bool,
    pub flaw: Option<Flaw>,
    pub stars_earned: u32,
    pub linked_seed: Option<u32>,
    linked_difficulty: Option<Difficulty>,
    fresh_seed: fn() -> u32,
    cues: Vec<Cue<Sight>>,
}

impl Session {
    pub fn open(link: &Link, save: &mut Save, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        Ok(Self {
            place: Place::Harbour,
            table: None,
            progress: save.read(),
            two_players: link.number("players", 1..=2)? == Some(2),
            flaw: None,
            stars_earned: 0,
            linked_seed: link.seed()?,
            linked_difficulty: link.choice("difficulty")?,
            fresh_seed,
            cues: Vec::new(),
        })
    }

    pub fn difficulty(&self) -> Difficulty {
        self.linked_difficulty.unwrap_or(self.progress.difficulty)
    }

    pub fn unfinished(&self) -> Option<&Log> {
        self.progress.log(self.two_players).filter(|log| !log.is_over())
    }

    /// Whether the link asks for the unfinished battle, and not for another.
    pub fn suggests_resuming(&self) -> bool {
        self.unfinished().is_some_and(|log| {
            let is_as_hard = |asked| log.is_between_people() || log.opponent.difficulty() == Some(asked);
            self.linked_seed.is_none_or(|seed| seed == log.setup.seed)
                && self.linked_difficulty.is_none_or(is_as_hard)
        })
    }

    /// A newcomer who has chosen neither an opponent nor a fleet is taught first.
    pub fn starts_with_lesson(&self) -> bool {
        let has_chosen =
            self.two_players || self.linked_difficulty.is_some() || self.progress.fleet.is_some();
        !self.progress.lesson_done && !has_chosen
    }

    pub fn handle(&mut self, message: Message, save: &mut Save) {
        self.flaw = None;
        let is_free = self.table.as_ref().is_none_or(Table::is_over);
        match (message, self.place) {
            (Message::Table(message), _) => self.table.iter_mut().for_each(|table| table.handle(message)),
            _ if !is_free => {}
            (Message::Play, _) => self.ask_or_start(self.starts_with_lesson(), save),
            (Message::Lesson, Place::Harbour) if !self.two_players => self.ask_or_start(true, save),
            (Message::StartAnew, Place::Asking { for_lesson }) => self.start(for_lesson, save),
            (Message::CarryOn, _) => self.sit(self.unfinished().cloned()),
            (Message::Difficulty(difficulty), _) => {
                self.linked_difficulty = Some(difficulty);
                self.update(save, |progress| progress.difficulty = difficulty);
            }
            (Message::Build(side), _) => self.build(side),
            (Message::Builder(message), Place::Builder(builder)) => {
                self.change_fleet(builder, &message, save)
            }
            (Message::Harbour, _) => self.sit(None),
            _ => {}
        }
        self.advance(0.0, save);
    }

    pub fn advance(&mut self, seconds: f32, save: &mut Save) {
        let Some(table) = &mut self.table else { return };
        table.advance(seconds);
        self.cues.append(&mut table.cues);
        if let Some(log) = table.take_unsaved().cloned() {
            self.stars_earned = self.update(save, |progress| progress.keep(&log));
        }
    }

    /// The same battle from its first turn.
    pub fn restart(&mut self, save: &mut Save) {
        if let Some(table) = &self.table {
            self.deal(Log { commands: Vec::new(), ..table.log().clone() }, save);
        }
    }

    /// Follows what another tab has written to the save.
    pub fn catch_up(&mut self, save: &mut Save) {
        self.progress = save.read();
        let saved = self.progress.log(self.two_players);
        if self.table.as_ref().is_some_and(|table| Some(table.log()) != saved) {
            self.sit(saved.cloned());
        }
    }

    pub fn bookmark(&self) -> Value {
        let table = self.table.as_ref().map(|table| (table.held, table.shows_rosters));
        json!((self.place, table, self.stars_earned, self.linked_difficulty))
    }

    pub fn return_to(&mut self, bookmark: &Value) {
        type Bookmark = (Place, Option<(Held, bool)>, u32, Option<Difficulty>);
        let Ok((place, picks, stars, difficulty)) = Bookmark::deserialize(bookmark) else { return };
        (self.place, self.stars_earned, self.linked_difficulty) = (place, stars, difficulty);
        if place == Place::Table {
            self.sit(self.progress.log(self.two_players).cloned());
        }
        if let (Some(table), Some((held, shows_rosters))) = (&mut self.table, picks) {
            table.return_to(held, shows_rosters);
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue<Sight>> {
        std::mem::take(&mut self.cues)
    }

    /// This mode's part of `window.arcade.state()`.
    pub fn snapshot(&self) -> Value {
        let phase = if matches!(self.place, Place::Builder(_)) { "fleet_builder" } else { "title" };
        table::state(self.table.as_ref(), phase)
    }

    fn update<R>(&mut self, save: &mut Save, change: impl FnOnce(&mut Progress) -> R) -> R {
        save.update(|progress: &mut Progress| {
            let result = change(progress);
            self.progress.clone_from(progress);
            result
        })
    }

    fn sit(&mut self, log: Option<Log>) {
        self.table = log.map(Table::new);
        self.place = if self.table.is_some() { Place::Table } else { Place::Harbour };
    }

    fn build(&mut self, side: Side) {
        (self.table, self.place) = (None, Place::Builder(Builder { side, faction: Faction::Ledger }));
    }

    fn refuse(&mut self, flaw: Flaw) {
        self.flaw = Some(flaw);
        self.cues.push(Cue::Play(jingles::REFUSED));
    }

    fn change_fleet(&mut self, mut builder: Builder, message: &builder::Message, save: &mut Save) {
        let before = self.progress.ships(builder.side);
        let mut ships = before.clone();
        if let Err(flaw) = builder.handle(message, &mut ships) {
            return self.refuse(flaw);
        }
        self.place = Place::Builder(builder);
        if !matches!(message, builder::Message::Show(_)) {
            self.cues.push(Cue::PlayRaised(PICK, if ships.len() < before.len() { -5.0 } else { 0.0 }));
            self.update(save, |progress| progress.set_ships(builder.side, &ships));
        }
    }

    fn ask_or_start(&mut self, for_lesson: bool, save: &mut Save) {
        let sides = &Side::BOTH[..if for_lesson { 0 } else { 1 + usize::from(self.two_players) }];
        let flawed = sides.iter().find_map(|&side| Some((side, designs::flaw(&self.progress.ships(side))?)));
        if let Some((side, flaw)) = flawed {
            self.build(side);
            self.refuse(flaw);
        } else if self.unfinished().is_some_and(|log| !log.commands.is_empty()) {
            self.place = Place::Asking { for_lesson };
        } else {
            self.start(for_lesson, save);
        }
    }

    fn start(&mut self, is_lesson: bool, save: &mut Save) {
        let (seed, ships) =
            (self.linked_seed.unwrap_or_else(self.fresh_seed), self.progress.ships(Side::Player));
        let log = match (is_lesson, self.two_players) {
            (true, _) => presets::lesson(seed),
            (_, true) => presets::between_people(seed, ships, self.progress.ships(Side::Opponent)),
            _ => presets::against_computer(seed, ships, self.difficulty().into()),
        };
        self.deal(log, save);
    }

    fn deal(&mut self, log: Log, save: &mut Save) {
        self.stars_earned = self.update(save, |progress| progress.keep(&log));
        self.cues.push(Cue::Play(super::sounds::LAUNCH));
        self.sit(Some(log));
    }
}
