//! Reads the fragment of a link, as in `#/cloverloft?seed=7&level=10`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use crate::text::{Text, shell as text};

/// Room for a ghost of ten minutes.
pub const MAX_LINK_CHARS: usize = 16_000;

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
    #[error("{}", text::link_two_values(.option, shorten(.first, MAX_QUOTED_CHARS), shorten(.second, MAX_QUOTED_CHARS)))]
    TwoValues { option: &'static str, first: String, second: String },
    /// Part of it is, and the rest is offered by a button.
    #[error("{words}")]
    Damaged { words: Text, offer: Text, instead: String },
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
    options: Options,
    /// What came after a second `?`. A site that passes a link on may add its own.
    appended: Options,
}

type Options = Vec<(String, String)>;

/// What a sentence or a chat program may leave on the end of a link.
const TRAILING: [char; 14] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '*', '”', '…'];

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn tidy(text: &str) -> &str {
    text.trim_end_matches(|last: char| last.is_whitespace() || TRAILING.contains(&last)).trim_start()
}

fn read_options(query: &str) -> Options {
    // A plus is a space only in a form, and a link is not one. A link copied out of markup has `&amp;`.
    let query = query.replace('+', "%2B").replace("&amp;", "&");
    form_urlencoded::parse(query.as_bytes())
        .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()))
        .collect()
}

fn last_value<'a>(options: &'a Options, option: &str) -> Option<&'a String> {
    options.iter().rfind(|(name, _)| name == option).map(|(_, value)| value)
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let length = fragment.chars().count();
        if length > MAX_LINK_CHARS {
            return Err(LinkError::TooLong(length));
        }
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (path, queries) = fragment.split_once('?').unwrap_or((fragment, ""));
        // A link that was encoded once too often has its options inside its path.
        let path = decode(path);
        let (path, queries) = match path.split_once('?') {
            Some((path, own)) => (path, format!("{own}?{queries}")),
            None => (&*path, queries.to_owned()),
        };
        let (query, appended) = queries.split_once('?').unwrap_or((&queries, ""));
        Ok(Self {
            path: path.trim_matches('/').trim().to_owned(),
            options: read_options(query),
            appended: read_options(&appended.replace('?', "&")),
        })
    }

    /// The first part of the path: a game's slug, or nothing for the hub.
    pub fn game(&self) -> &str {
        self.parts().0
    }

    /// The rest of the path: nothing for a game's title screen.
    pub fn page(&self) -> &str {
        self.parts().1
    }

    fn parts(&self) -> (&str, &str) {
        let path = tidy(&self.path).trim_end_matches('/');
        path.split_once('/').unwrap_or((path, ""))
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
        let value = match (last_value(&self.options, option), last_value(&self.appended, option)) {
            (Some(first), Some(second)) if tidy(first) != tidy(second) => {
                return Err(LinkError::TwoValues { option, first: first.clone(), second: second.clone() });
            }
            (Some(value), _) | (_, Some(value)) => value,
            (None, None) => return Ok(None),
        };
        let refusal = || LinkError::BadValue { option, value: value.clone(), expected: expected.to_string() };
        read(tidy(value)).map(Some).ok_or_else(refusal)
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
