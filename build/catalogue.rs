//! One area's English: a constant for each plain string, and a function for each with placeholders.
//!
//! A program holds only each string's place in its area's list, which has the strings in the order of
//! their ids, and both forms of a plural.

use std::collections::BTreeSet;
use std::path::Path;

use crate::entries::{self, Entries, Entry};
use crate::files::{self, identifier};

pub struct Catalogue {
    /// The name of the area's folder in `src`, and of its modules.
    pub module: String,
    /// Its place among the areas.
    area: usize,
    pub entries: Entries,
    used_by_data: BTreeSet<String>,
}

impl Catalogue {
    pub fn read(path: &Path, area: usize) -> Result<Self, String> {
        let entries = entries::parse(&files::read(path)?).map_err(files::blame(path))?;
        Ok(Self { module: identifier(files::stem(path)), area, entries, used_by_data: BTreeSet::new() })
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

    pub fn list(&self) -> Vec<&str> {
        self.entries.values().flat_map(Entry::forms).collect()
    }

    pub fn code(&self) -> String {
        let items: String = self.entries.iter().map(|(id, entry)| self.item(id, entry)).collect();
        format!("pub mod {} {{\n{items}}}\n", self.module)
    }

    fn text(&self, id: &str) -> String {
        let place: usize = self.entries.range(..id.to_owned()).map(|(_, entry)| entry.forms().len()).sum();
        format!("crate::text::Text::at({}, {place})", self.area)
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
