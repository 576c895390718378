//! One area's English: a constant for each plain string, and a function for each with placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use toml::{Table, Value};

use crate::files::{self, identifier};

enum Entry {
    Single(String),
    Plural { one: String, other: String },
}

pub struct Catalogue {
    /// The name of the area's folder in `src`, and of its modules.
    pub module: String,
    entries: BTreeMap<String, Entry>,
    used_by_data: BTreeSet<String>,
}

impl Catalogue {
    pub fn read(path: &Path) -> Result<Self, String> {
        let table: Table = files::read(path)?.parse().map_err(files::blame(path))?;
        let mut entries = BTreeMap::new();
        flatten("", table, &mut entries).map_err(files::blame(path))?;
        Ok(Self { module: identifier(files::stem(path)), entries, used_by_data: BTreeSet::new() })
    }

    /// Code for the `Text` of an id that markup or content names, and whose placeholders it fills.
    pub fn refer(&mut self, id: &str, filled: &[&str]) -> Result<String, String> {
        let Some(Entry::Single(words)) = self.entries.get(id) else {
            return Err(format!("the catalogue has no string “{id}”, or it is a plural"));
        };
        let wanted = placeholders(&[words]);
        if BTreeSet::from_iter(&wanted) != BTreeSet::from_iter(filled) {
            return Err(format!("“{id}” has the placeholders {wanted:?}, and is given {filled:?}"));
        }
        self.used_by_data.insert(id.to_owned());
        Ok(format!("crate::text::Text::new({words:?})"))
    }

    pub fn left_to_code(&self) -> Vec<String> {
        let left = self.entries.iter().filter(|(id, _)| !self.used_by_data.contains(*id));
        left.map(|(id, entry)| entry.item_name(id)).collect()
    }

    pub fn code(&self) -> String {
        let items: String = self.entries.iter().map(|(id, entry)| entry.item(id)).collect();
        format!("pub mod {} {{\n{items}}}\n", self.module)
    }
}

impl Entry {
    fn parameters(&self) -> Vec<&str> {
        match self {
            Self::Single(words) => placeholders(&[words]),
            Self::Plural { one, other } => placeholders(&["{count}", other, one]),
        }
    }

    fn item_name(&self, id: &str) -> String {
        if self.parameters().is_empty() { identifier(id).to_uppercase() } else { identifier(id) }
    }

    fn item(&self, id: &str) -> String {
        let (name, parameters) = (self.item_name(id), self.parameters());
        let (english, text) = match self {
            Self::Single(words) => (words, format!("super::Text::new({words:?})")),
            Self::Plural { one, other } => {
                (other, format!("super::plural::choose(count, {one:?}, {other:?})"))
            }
        };
        let doc = format!("#[doc = {:?}]", format!("`{english}`"));
        if parameters.is_empty() {
            return format!("{doc} pub const {name}: super::Text = {text};\n");
        }
        let (mut signature, mut values) = (String::new(), String::new());
        for parameter in parameters {
            let counts = parameter == "count" && matches!(self, Self::Plural { .. });
            signature += &format!("{parameter}: {},", if counts { "u32" } else { "impl std::fmt::Display" });
            values += &format!("({parameter:?}, &{parameter}),");
        }
        format!("{doc} pub fn {name}({signature}) -> String {{ {text}.fill(&[{values}]) }}\n")
    }
}

/// A table with `one` and `other` is a plural. Any other table is a group, whose name starts its ids.
fn flatten(prefix: &str, table: Table, entries: &mut BTreeMap<String, Entry>) -> Result<(), String> {
    for (key, value) in table {
        let id = format!("{prefix}{key}");
        let form = |category| value.get(category).and_then(Value::as_str).map(str::to_owned);
        let entry = match (form("one"), form("other"), value) {
            (Some(one), Some(other), Value::Table(forms)) if forms.len() == 2 => Entry::Plural { one, other },
            (None, None, Value::Table(group)) => {
                flatten(&format!("{id}."), group, entries)?;
                continue;
            }
            (.., Value::String(words)) => Entry::Single(words),
            _ => return Err(format!("“{id}” must be a string, a group, or a plural with `one` and `other`")),
        };
        let is_name =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        if !entry.parameters().iter().all(is_name) {
            return Err(format!("“{id}” has a placeholder that is not like {{this_one}}"));
        }
        entries.insert(id, entry);
    }
    Ok(())
}

/// In the order in which they first appear. One that is never closed has an empty name.
fn placeholders<'a>(forms: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in forms.iter().flat_map(|form| form.split('{').skip(1)) {
        let name = rest.split_once('}').map_or("", |(name, _)| name);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
