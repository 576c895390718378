//! The strings of one file of `text`, in any language.

use std::collections::{BTreeMap, BTreeSet};

use toml::{Table, Value};

pub enum Entry {
    Single(String),
    Plural { one: String, other: String },
}

/// By id.
pub type Entries = BTreeMap<String, Entry>;

pub fn parse(toml: &str) -> Result<Entries, String> {
    let mut entries = Entries::new();
    flatten("", toml.parse().map_err(|fault| format!("{fault}"))?, &mut entries)?;
    Ok(entries)
}

impl Entry {
    pub fn forms(&self) -> Vec<&str> {
        match self {
            Self::Single(words) => vec![words],
            Self::Plural { one, other } => vec![one, other],
        }
    }

    pub fn parameters(&self) -> Vec<&str> {
        match self {
            Self::Single(words) => placeholders(&[words]),
            Self::Plural { one, other } => placeholders(&["{count}", other, one]),
        }
    }

    /// Whether it has the same forms as `english`, with the same placeholders. `one` may spell its count out.
    pub fn can_stand_for(&self, english: &Self) -> bool {
        let shape = |entry: &Self| -> Vec<BTreeSet<String>> {
            let names = |forms: &[&str]| placeholders(forms).into_iter().map(str::to_owned).collect();
            match entry {
                Self::Single(words) => vec![names(&[words])],
                Self::Plural { one, other } => vec![names(&["{count}", one]), names(&[other])],
            }
        };
        shape(self) == shape(english)
    }
}

/// A table with `one` and `other` is a plural. Any other table is a group, whose name starts its ids.
fn flatten(prefix: &str, table: Table, entries: &mut Entries) -> Result<(), String> {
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
