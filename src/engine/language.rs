//! The languages that the arcade speaks. Each has a folder of `text`, named as links and saves spell it.

use serde::{Deserialize, Serialize};

use super::link::{Choice, Link, LinkError};
use crate::text::shell as text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    De,
    Es,
    Fr,
    It,
    Pt,
}

impl Choice for Language {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("en", Self::En),
        ("de", Self::De),
        ("es", Self::Es),
        ("fr", Self::Fr),
        ("it", Self::It),
        ("pt", Self::Pt),
    ];
}

impl Language {
    /// The link's `lang`. A region, as in `pt-BR`, makes no difference.
    pub fn of(link: &Link) -> Result<Option<Self>, LinkError> {
        let names: Vec<&str> = Self::NAMES.iter().map(|(name, _)| *name).collect();
        let read = |tag: &str| Self::from_name(tag.split(['-', '_']).next()?);
        link.option("lang", text::link_expect_choice(names.join(", ")), read)
    }
}
