//! Writes the files of words that the page fetches: `words/<language>-<area>.json`.
//!
//! A string that a language lacks, or has wrong, is written in English. So a new string can be tried
//! before it is translated, and it is a test that refuses it.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use crate::entries::{self, Entries, Entry};
use crate::files;

/// The area of `index.html` and its scripts. They look words up by id, and a program by place.
pub const PAGE: &str = "page";

pub fn write(area: &str, english: &Entries) -> Result<(), String> {
    for folder in files::folders(Path::new("text")) {
        let path = folder.join(format!("{area}.toml"));
        let own = entries::parse(&files::read(&path).unwrap_or_default()).map_err(files::blame(&path))?;
        let translate =
            |(id, english)| (id, own.get(id).filter(|own| own.can_stand_for(english)).unwrap_or(english));
        let chosen: BTreeMap<&String, &Entry> = english.iter().map(translate).collect();
        let words = if area == PAGE {
            json!(BTreeMap::from_iter(chosen.iter().map(|(id, entry)| (id, entry.forms()[0]))))
        } else {
            json!(Vec::from_iter(chosen.values().flat_map(|entry| entry.forms())))
        };
        files::generate(&format!("words/{}-{area}.json", files::stem(&folder)), &words.to_string())?;
    }
    Ok(())
}
