//! The one save: a JSON object with a section for each owner. See `docs/saves.md`.

mod archive;
mod backups;
mod bundle;
mod changes;
mod handover;
mod mend;
mod store;

use std::collections::VecDeque;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use self::archive::ARCHIVE_KEY;
pub use self::backups::BACKUP_KEY;
pub use self::bundle::Bundle;
pub use self::handover::Held;
pub use self::store::{MemoryStore, Store, StoreError};
use super::save_file::{self, Sections, Unreadable};
use crate::text::{Text, shell as text};

pub const SAVE_KEY: &str = "pocket-arcade";

/// One owner's part of the save. Give every field a default, so that older saves still open, and so
/// that damage to it costs only itself. A damaged item leaves its list, so keep records by id, not by place.
pub trait Section: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;
    /// The game that a message names.
    const NAME: &'static str = "Pocket Arcade";
    /// What a player calls each part, by the start of its path, as in `campaign.duel`. The first that fits is used.
    const PARTS: &'static [(&'static str, Text)] = &[];
    /// A list that only grows. [`Save::read`] gives all of it, and [`Save::update`] only what is not yet archived.
    const ARCHIVED: Option<&'static str> = None;
}

/// What the player must be told about their save.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveProblem {
    #[error("{}", text::SAVE_NOT_STORED)]
    NotStored,
    #[error("{}", text::SAVE_STORED_AGAIN)]
    StoredAgain,
    #[error("{}", text::save_unreadable(.0))]
    Unreadable(Unreadable),
    /// With the names of the parts that were damaged.
    #[error("{}", text::save_damaged(.0.join("; ")))]
    Damaged(Vec<String>),
    #[error("{}", text::SAVE_CLASH)]
    Clash,
    #[error("{}", text::save_newer(.0))]
    Newer(u64),
}

pub struct Save {
    store: Rc<dyn Store>,
    key: &'static str,
    /// Opened when it is first needed.
    archive: Option<Box<Save>>,
    sections: Sections,
    /// The text that the store last had. Any other is another tab's work.
    stored: Option<String>,
    /// What `sections` grew from, for as long as it has changes that are not stored.
    base: Option<Sections>,
    /// Whether there is a backup of the last text that came from elsewhere, as it was before any repair.
    backed_up: bool,
    unstored_backups: Vec<String>,
    failing: bool,
    /// The format of a newer release's save, which must not be written over.
    newer: Option<u64>,
    untold: VecDeque<SaveProblem>,
}

impl Save {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self::under(SAVE_KEY, store.into())
    }

    fn under(key: &'static str, store: Rc<dyn Store>) -> Self {
        Self {
            store,
            key,
            archive: None,
            sections: Sections::new(),
            stored: None,
            base: None,
            backed_up: false,
            unstored_backups: Vec::new(),
            failing: false,
            newer: None,
            untold: VecDeque::new(),
        }
    }

    /// A save apart from the real one, in which a file can be looked over.
    pub fn scratch(sections: Sections) -> Self {
        let mut save = Self::new(Box::<MemoryStore>::default());
        save.replace(sections).ok();
        save
    }

    pub fn read<T: Section>(&mut self) -> T {
        let section = self.read_current();
        match T::ARCHIVED {
            Some(list) => self.with_archived(section, list),
            None => section,
        }
    }

    /// Changes one section of the save as it is stored now, and writes it at once.
    pub fn update<T: Section, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut section = self.read_current::<T>();
        let before = json!(section);
        let result = change(&mut section);
        self.put(T::KEY, json!(T::default()), &before, json!(section));
        if let Some(list) = T::ARCHIVED {
            self.move_to_archive(T::KEY, list);
        }
        result
    }

    /// Tries again to store whatever has been refused.
    pub fn retry(&mut self) {
        if self.base.is_some() || !self.unstored_backups.is_empty() {
            self.catch_up();
            self.flush();
        }
    }

    /// The whole save, as a file's text.
    pub fn export(&mut self) -> String {
        self.catch_up();
        self.stored.clone().filter(|_| self.newer.is_some()).unwrap_or_else(|| save_file::text(&self.whole()))
    }

    /// The texts of saves that were found damaged, or that lost a clash, oldest first.
    pub fn backups(&mut self) -> Vec<String> {
        let texts = [backups::stored(&*self.store), self.unstored_backups.clone()].concat();
        texts.into_iter().map(|text| self.completed(text)).collect()
    }

    /// Puts an imported save in place of this one. If it cannot be stored, nothing changes.
    pub fn replace(&mut self, sections: Sections) -> Result<(), SaveProblem> {
        self.replace_current(sections).inspect(|()| self.empty_archive())
    }

    /// The next thing to tell the player.
    pub fn take_problem(&mut self) -> Option<SaveProblem> {
        self.untold.pop_front()
    }

    /// Whether some progress is held only in memory, because the store has refused it.
    pub fn is_unstored(&self) -> bool {
        self.failing && self.base.is_some()
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// Whether the store holds more than settings.
    pub fn has_stored_progress(&self) -> bool {
        let is_progress = |(key, section): (&String, &Value)| key != "settings" && section.is_object();
        !self.failing && self.newer.is_none() && self.sections.iter().any(is_progress)
    }

    fn read_current<T: Section>(&mut self) -> T {
        self.catch_up();
        let Some(section) = self.sections.get_mut(T::KEY) else { return T::default() };
        let (section, dropped) = mend::read(section);
        self.report_damage(&dropped, T::NAME, T::PARTS);
        section
    }

    fn replace_current(&mut self, sections: Sections) -> Result<(), SaveProblem> {
        self.catch_up();
        let present = std::mem::replace(&mut self.sections, sections);
        self.write().inspect_err(|_| self.sections = present)
    }

    fn put(&mut self, key: &str, defaults: Value, before: &Value, after: Value) {
        let base = self.base.get_or_insert_with(|| self.sections.clone());
        changes::spell_out(base.entry(key).or_insert(Value::Null), defaults);
        changes::apply(self.sections.entry(key).or_insert(Value::Null), before, after);
        self.flush();
    }

    fn report_damage(&mut self, dropped: &[String], game: &str, parts: &[(&str, Text)]) {
        if dropped.is_empty() {
            return;
        }
        let mut names = match self.untold.pop_back_if(|last| matches!(last, SaveProblem::Damaged(_))) {
            Some(SaveProblem::Damaged(names)) => names,
            _ => Vec::new(),
        };
        for path in dropped {
            let name = part_name(path, game, parts);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        self.set_aside(SaveProblem::Damaged(names));
    }

    /// Keeps a copy of the stored text, which is damaged. Until the copy is stored, only new progress is
    /// worth writing over it.
    fn set_aside(&mut self, problem: SaveProblem) {
        self.untold.push_back(problem);
        if !std::mem::replace(&mut self.backed_up, true) {
            self.unstored_backups.extend(self.stored.clone());
        }
        self.flush();
        if self.unstored_backups.is_empty() {
            self.write().ok();
        }
    }

    fn catch_up(&mut self) {
        let Ok(stored) = self.store.get(self.key) else { return self.note_failure() };
        if stored == self.stored {
            return;
        }
        (self.stored, self.backed_up) = (stored, false);
        let told_of = self.newer.take();
        match self.stored.as_deref().map_or(Ok(Sections::new()), save_file::parse) {
            Ok(theirs) => self.adopt(theirs),
            Err(Unreadable::Newer(version)) => {
                self.newer = Some(version);
                self.untold.extend((told_of != self.newer).then_some(SaveProblem::Newer(version)));
            }
            Err(cause) => self.set_aside(SaveProblem::Unreadable(cause)),
        }
    }

    /// Takes up what another tab has stored, and keeps what this one has not been able to.
    fn adopt(&mut self, mut theirs: Sections) {
        if let Some(base) = &mut self.base {
            let stored = theirs.clone();
            if let Some(displaced) = changes::join(base, &self.sections, &mut theirs) {
                self.unstored_backups.push(save_file::text(&displaced));
                self.untold.push_back(SaveProblem::Clash);
            }
            // What the other tab has left to its defaults is as it was.
            for (key, section) in stored {
                match (base.get_mut(&key), section) {
                    (Some(Value::Object(fields)), Value::Object(stored)) => fields.extend(stored),
                    (_, section) => _ = base.insert(key, section),
                }
            }
        }
        self.sections = theirs;
    }

    fn flush(&mut self) {
        // Progress comes first, in case there is room for only one of them.
        if self.base.is_some() && self.write() == Err(SaveProblem::NotStored) {
            self.note_failure();
        }
        self.unstored_backups.retain(|text| backups::add(&*self.store, text).is_err());
    }

    fn write(&mut self) -> Result<(), SaveProblem> {
        if let Some(version) = self.newer {
            return Err(SaveProblem::Newer(version));
        }
        let text = save_file::text(&self.sections);
        // A store that cannot be read may hold something better.
        self.store
            .get(self.key)
            .and_then(|_| self.store.set(self.key, &text))
            .map_err(|_| SaveProblem::NotStored)?;
        (self.stored, self.base) = (Some(text), None);
        if std::mem::take(&mut self.failing) {
            self.untold.retain(|problem| *problem != SaveProblem::NotStored);
            self.untold.push_back(SaveProblem::StoredAgain);
        }
        Ok(())
    }

    fn note_failure(&mut self) {
        if !std::mem::replace(&mut self.failing, true) {
            self.untold.retain(|problem| *problem != SaveProblem::StoredAgain);
            self.untold.push_back(SaveProblem::NotStored);
        }
    }
}

fn part_name(path: &str, game: &str, parts: &[(&str, Text)]) -> String {
    text::save_part(mend::name_of(path, parts).unwrap_or(text::SAVE_PROGRESS), game)
}
