//! Reads the fragment of a link, as in `#/cloverloft?seed=7&level=10`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use crate::text::shell as text;

pub const MAX_LINK_CHARS: usize = 2000;

/// A message quotes no more than this of what it was given.
const MAX_QUOTED_CHARS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", text::link_too_long(.0, MAX_LINK_CHARS))]
    TooLong(usize),
    #[error("{}", text::link_no_such_page(shorten(.0, MAX_QUOTED_CHARS)))]
    NoSuchPage(String),
    #[error("{}", text::link_bad_value(.option, shorten(.value, MAX_QUOTED_CHARS), .expected))]
    BadValue { option: &'static str, value: String, expected: String },
    #[error("{}", text::link_missing_partner(.given, .missing))]
    MissingPartner { given: &'static str, missing: &'static str },
}

/// Text from outside, cut short enough to quote in a message.
pub fn shorten(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// One of a few named values, as links and menus spell them.
pub trait Choice: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, choice)| choice)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    path: String,
    options: Vec<(String, String)>,
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let length = fragment.chars().count();
        if length > MAX_LINK_CHARS {
            return Err(LinkError::TooLong(length));
        }
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        // A plus is a space only in a form, and a link is not one.
        let options = form_urlencoded::parse(query.replace('+', "%2B").as_bytes())
            .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()))
            .collect();
        let path = percent_decode_str(path.trim_matches('/')).decode_utf8_lossy().trim().to_owned();
        Ok(Self { path, options })
    }

    /// The first part of the path: a game's slug, or nothing for the hub.
    pub fn game(&self) -> &str {
        self.path.split_once('/').map_or(&self.path, |(game, _)| game)
    }

    /// The rest of the path: nothing for a game's title screen.
    pub fn page(&self) -> &str {
        self.path.split_once('/').map_or("", |(_, page)| page)
    }

    /// The same link under a game's own name, so that no message shows an alias.
    pub fn for_game(self, slug: &str) -> Self {
        Self { path: self.path.replacen(self.game(), slug, 1), ..self }
    }

    pub fn no_such_page(&self) -> LinkError {
        LinkError::NoSuchPage(self.path.clone())
    }

    /// An option's last value, as `read` understands it. `expected` ends the sentence "It must be".
    pub fn option<T>(
        &self,
        option: &'static str,
        expected: impl Display,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let Some((_, value)) = self.options.iter().rfind(|(name, _)| name == option) else {
            return Ok(None);
        };
        let refusal = || LinkError::BadValue { option, value: value.clone(), expected: expected.to_string() };
        read(value).map(Some).ok_or_else(refusal)
    }

    pub fn number(&self, option: &'static str, range: RangeInclusive<u32>) -> Result<Option<u32>, LinkError> {
        let expected = text::link_expect_number(range.start(), range.end());
        self.option(option, expected, |value| value.parse().ok().filter(|number| range.contains(number)))
    }

    pub fn choice<T: Choice>(&self, option: &'static str) -> Result<Option<T>, LinkError> {
        let names: Vec<&str> = T::NAMES.iter().map(|(name, _)| *name).collect();
        self.option(option, text::link_expect_choice(names.join(", ")), T::from_name)
    }

    pub fn seed(&self) -> Result<Option<u32>, LinkError> {
        self.number("seed", 0..=u32::MAX)
    }
}

/// One of our own links, with the seed added if there is one.
pub fn with_seed(link: &str, seed: Option<u32>) -> String {
    let joint = if link.contains('?') { '&' } else { '?' };
    seed.map_or_else(|| link.to_owned(), |seed| format!("{link}{joint}seed={seed}"))
}
