//! Keeps the lists that only grow under a key of their own, so that years of play do not slow a write.
//!
//! The archive is a second save, which holds nothing but those lists. A file has both in one.

use std::rc::Rc;

use serde_json::Value;

use super::{Save, SaveProblem, Section, mend, part_name};
use crate::engine::save_file::{self, Sections};

pub const ARCHIVE_KEY: &str = "pocket-arcade.archive";

impl Save {
    /// `section` as it is with the archived part of its `list`.
    pub(super) fn with_archived<T: Section>(&mut self, section: T, list: &str) -> T {
        let archive = self.archive();
        archive.read_current::<T>();
        let (archived, problems) = (archive.sections.clone(), std::mem::take(&mut archive.untold));
        if problems.iter().any(|it| matches!(it, SaveProblem::Damaged(_) | SaveProblem::Unreadable(_))) {
            self.untold.push_back(SaveProblem::Damaged(vec![part_name(list, T::NAME, T::PARTS)]));
        }
        if !archived.contains_key(T::KEY) {
            return section;
        }
        joined(archived, self.sections.clone()).get_mut(T::KEY).map_or(section, |whole| mend::read(whole).0)
    }

    /// The items leave the save only once the archive has stored them.
    pub(super) fn move_to_archive(&mut self, key: &str, list: &str) {
        let Some(items) = self.sections[key].get(list).filter(|_| self.base.is_none()).cloned() else {
            return;
        };
        let mut moved = Sections::new();
        moved.entry(key).or_insert(Value::Null)[list] = items;
        let archive = self.archive();
        let longer = joined(archive.sections.clone(), moved);
        if archive.replace_current(longer).is_ok() {
            self.sections[key].as_object_mut().and_then(|section| section.remove(list));
            self.write().ok();
        }
    }

    pub(super) fn whole(&mut self) -> Sections {
        joined(self.archive().sections.clone(), self.sections.clone())
    }

    /// A backup is given the archive too, because importing it empties that.
    pub(super) fn completed(&mut self, backup: String) -> String {
        let Ok(sections) = save_file::parse(&backup) else { return backup };
        let whole = joined(self.archive().sections.clone(), sections.clone());
        if whole == sections { backup } else { save_file::text(&whole) }
    }

    pub(super) fn empty_archive(&mut self) {
        let archive = self.archive();
        if archive.stored.is_some() {
            archive.replace_current(Sections::new()).ok();
        }
    }

    fn archive(&mut self) -> &mut Self {
        let open = || Box::new(Self::under(ARCHIVE_KEY, Rc::clone(&self.store)));
        let archive = self.archive.get_or_insert_with(open);
        archive.catch_up();
        archive
    }
}

/// Puts each archived list before the same list of `sections`. An item is in both if a move was cut short.
fn joined(archived: Sections, mut sections: Sections) -> Sections {
    for (key, lists) in archived {
        let Value::Object(lists) = lists else { continue };
        let section = sections.entry(key).or_insert(Sections::new().into());
        let Value::Object(section) = section else { continue };
        for (name, list) in lists {
            let Value::Array(mut items) = list else { continue };
            for item in section.get(&name).and_then(Value::as_array).into_iter().flatten() {
                if !items.contains(item) {
                    items.push(item.clone());
                }
            }
            section.insert(name, items.into());
        }
    }
    sections
}
