//! The one save: a JSON object with a section for each owner. See `docs/saves.md`.

mod handover;

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::link::shorten;
use super::save_file::{self, Sections, Unreadable};
use crate::text::shell as text;

pub const SAVE_KEY: &str = "pocket-arcade";
pub const BACKUP_KEY: &str = "pocket-arcade.backup";

#[derive(Debug)]
pub struct StoreError;

/// Text by key. In the browser this is `localStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
}

/// A store that lasts as long as its clones do.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore(Rc<RefCell<Sections>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.0.borrow().get(key).and_then(Value::as_str).map(str::to_owned))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().insert(key.to_owned(), text.into());
        Ok(())
    }
}

/// One owner's part of the save. Give every field a default, so that older saves still open.
pub trait Section: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;
    /// What a message calls it.
    const NAME: &'static str = Self::KEY;
    /// Paths to games in progress. If the section is damaged, they are given up in turn before all of it is.
    const UNFINISHED: &'static [&'static [&'static str]] = &[];
}

/// What the player must be told about their save.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveProblem {
    #[error("{}", text::SAVE_NOT_STORED)]
    NotStored,
    #[error("{}", text::save_damaged(.0))]
    Damaged(Unreadable),
    #[error("{}", text::save_newer(.0))]
    Newer(u64),
}

pub struct Save {
    store: Box<dyn Store>,
    sections: Sections,
    /// The stored text that `sections` last agreed with. Any other text is another tab's work.
    stored: Option<String>,
    /// Whether the backup holds the text that was last found in the store, before any repair.
    backed_up: bool,
    /// Why the stored text must not be written over, if it must not.
    locked: Option<SaveProblem>,
    problems: Vec<SaveProblem>,
    problems_told: usize,
}

impl Save {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            sections: Sections::new(),
            stored: None,
            backed_up: false,
            locked: None,
            problems: Vec::new(),
            problems_told: 0,
        }
    }

    /// A save apart from the real one, in which a file can be looked over.
    pub fn scratch(sections: Sections) -> Self {
        let mut save = Self { sections, ..Self::new(Box::<MemoryStore>::default()) };
        save.write().ok();
        save
    }

    pub fn read<T: Section>(&mut self) -> T {
        self.catch_up();
        loop {
            match self.sections.get(T::KEY).map(T::deserialize) {
                None => return T::default(),
                Some(Ok(section)) => return section,
                Some(Err(error)) => self.give_up_part::<T>(&error),
            }
        }
    }

    /// Changes one section of the save as it is stored now, and writes it at once.
    pub fn update<T: Section, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut section = self.read::<T>();
        let before = json!(section);
        let result = change(&mut section);
        self.put(T::KEY, &before, json!(section));
        result
    }

    /// The whole save, as a file's text.
    pub fn export(&mut self) -> String {
        self.catch_up();
        save_file::stamp(&mut self.sections);
        match (&self.locked, &self.stored) {
            (Some(SaveProblem::Newer(_)), Some(newer)) => newer.clone(),
            _ => Value::Object(self.sections.clone()).to_string(),
        }
    }

    /// The text of the last save that was found damaged.
    pub fn backup(&self) -> Option<String> {
        self.store.get(BACKUP_KEY).ok().flatten()
    }

    /// Puts an imported save in place of this one. If it cannot be stored, nothing changes.
    pub fn replace(&mut self, sections: Sections) -> Result<(), SaveProblem> {
        self.catch_up();
        let present = std::mem::replace(&mut self.sections, sections);
        self.write().inspect_err(|_| self.sections = present)
    }

    /// The next thing to tell the player. Each is told once.
    pub fn take_problem(&mut self) -> Option<SaveProblem> {
        let problem = self.problems.get(self.problems_told).cloned()?;
        self.problems_told += 1;
        Some(problem)
    }

    /// Whether some progress is held only in memory.
    pub fn is_unstored(&self) -> bool {
        self.problems.contains(&SaveProblem::NotStored)
    }

    fn give_up_part<T: Section>(&mut self, error: &serde_json::Error) {
        let take_game = |path: &&[&str]| {
            let game = path.iter().fold(self.sections.get_mut(T::KEY), |value, key| value?.get_mut(key));
            game.is_some_and(|game| !game.take().is_null())
        };
        if !T::UNFINISHED.iter().any(take_game) {
            self.sections.remove(T::KEY);
        }
        self.set_aside(Unreadable::BadSection { section: T::NAME, cause: shorten(&error.to_string(), 120) });
    }

    fn put(&mut self, key: &str, before: &Value, after: Value) {
        merge(self.sections.entry(key).or_insert(Value::Null), before, after);
        self.write_or_report();
    }

    /// Keeps a copy of the stored text, and reports it as damaged. The caller drops the bad part.
    fn set_aside(&mut self, cause: Unreadable) {
        let Some(damaged) = &self.stored else { return };
        self.backed_up = self.backed_up || self.store.set(BACKUP_KEY, damaged).is_ok();
        if self.backed_up {
            self.report(SaveProblem::Damaged(cause));
        } else {
            self.locked = Some(SaveProblem::NotStored);
        }
        self.write_or_report();
    }

    fn catch_up(&mut self) {
        let Ok(stored) = self.store.get(SAVE_KEY) else {
            return self.lock(SaveProblem::NotStored);
        };
        if stored == self.stored {
            return;
        }
        (self.stored, self.backed_up, self.locked) = (stored, false, None);
        match self.stored.as_deref().map_or(Ok(Sections::new()), save_file::parse) {
            Ok(sections) => self.sections = sections,
            Err(Unreadable::Newer(version)) => self.lock(SaveProblem::Newer(version)),
            Err(cause) => self.set_aside(cause),
        }
    }

    fn lock(&mut self, problem: SaveProblem) {
        self.locked = Some(problem.clone());
        self.report(problem);
    }

    fn write(&mut self) -> Result<(), SaveProblem> {
        if let Some(problem) = &self.locked {
            return Err(problem.clone());
        }
        save_file::stamp(&mut self.sections);
        let text = Value::Object(self.sections.clone()).to_string();
        self.store.set(SAVE_KEY, &text).map_err(|_| SaveProblem::NotStored)?;
        self.stored = Some(text);
        Ok(())
    }

    fn write_or_report(&mut self) {
        if let Err(problem) = self.write() {
            self.report(problem);
        }
    }

    fn report(&mut self, problem: SaveProblem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

/// Makes the change from `before` to `after` in `stored`. What only `stored` has is kept, because a
/// later release may own it.
fn merge(stored: &mut Value, before: &Value, after: Value) {
    match (stored, after) {
        (Value::Object(stored), Value::Object(after)) => {
            stored.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, value) in after {
                let before = &before[&key];
                merge(stored.entry(key).or_insert(Value::Null), before, value);
            }
        }
        (Value::Array(stored), Value::Array(after)) => {
            stored.resize(after.len(), Value::Null);
            for (index, (stored, value)) in stored.iter_mut().zip(after).enumerate() {
                if stored.is_null() || before[index] != value {
                    *stored = value;
                }
            }
        }
        (stored, after) => *stored = after,
    }
}
