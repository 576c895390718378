//! One area's English: a constant for each plain string, and a function for each with placeholders.
//!
//! A program holds only each string's place in its file's list, which has the strings in the order of
//! their ids, and both forms of a plural.

use std::collections::{BTreeMap, BTreeSet};

use crate::entries::{Entries, Entry};
use crate::files::identifier;

pub struct Catalogue {
    /// The name of the area's folder in `src`, and of its modules.
    pub module: String,
    entries: Entries,
    /// By id: which list it is in, and where.
    places: BTreeMap<String, (usize, usize)>,
    used_by_data: BTreeSet<String>,
}

impl Catalogue {
    pub fn new(area: &str) -> Self {
        let (entries, places, used_by_data) = Default::default();
        Self { module: identifier(area), entries, places, used_by_data }
    }

    /// Takes the strings of one file, whose list has this place among all the lists.
    pub fn add(&mut self, entries: Entries, list: usize) -> Result<(), String> {
        let mut place = 0;
        for (id, entry) in entries {
            if self.places.insert(id.clone(), (list, place)).is_some() {
                return Err(format!("“{id}” is in another file too"));
            }
            place += entry.forms().len();
            self.entries.insert(id, entry);
        }
        Ok(())
    }

    /// Code for the `Text` of an id that markup or content names, and whose placeholders it fills.
    pub fn refer(&mut self, id: &str, filled: &[&str]) -> Result<String, String> {
        let Some(entry @ Entry::Single(_)) = self.entries.get(id) else {
            return Err(format!("the catalogue has no string “{id}”, or it is a plural"));
        };
        let wanted = entry.parameters();
        if BTreeSet::from_iter(&wanted) != BTreeSet::from_iter(filled) {
            return Err(format!("“{id}” has the placeholders {wanted:?}, and is given {filled:?}"));
        }
        self.used_by_data.insert(id.to_owned());
        Ok(self.text(id))
    }

    pub fn left_to_code(&self) -> Vec<String> {
        let left = self.entries.iter().filter(|(id, _)| !self.used_by_data.contains(*id));
        left.map(|(id, entry)| item_name(id, entry)).collect()
    }

    pub fn code(&self) -> String {
        let items: String = self.entries.iter().map(|(id, entry)| self.item(id, entry)).collect();
        format!("pub mod {} {{\n{items}}}\n", self.module)
    }

    fn text(&self, id: &str) -> String {
        let (list, place) = self.places[id];
        format!("crate::text::Text::at({list}, {place})")
    }

    fn item(&self, id: &str, entry: &Entry) -> String {
        let (name, parameters) = (item_name(id, entry), entry.parameters());
        let (english, text) = match entry {
            Entry::Single(words) => (words, self.text(id)),
            Entry::Plural { other, .. } => (other, format!("{}.form_for(count)", self.text(id))),
        };
        let doc = format!("#[doc = {:?}]", format!("`{english}`"));
        if parameters.is_empty() {
            return format!("{doc} pub const {name}: super::Text = {text};\n");
        }
        let (mut signature, mut values) = (String::new(), String::new());
        for parameter in parameters {
            let counts = parameter == "count" && matches!(entry, Entry::Plural { .. });
            signature += &format!("{parameter}: {},", if counts { "u32" } else { "impl std::fmt::Display" });
            values += &format!("({parameter:?}, &{parameter}),");
        }
        format!("{doc} pub fn {name}({signature}) -> String {{ {text}.fill(&[{values}]) }}\n")
    }
}

fn item_name(id: &str, entry: &Entry) -> String {
    if entry.parameters().is_empty() { identifier(id).to_uppercase() } else { identifier(id) }
}
