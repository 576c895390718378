//! Every word that a player reads, by id. The build makes a module of each file in `text/en`.
//!
//! | In the catalogue | In Rust |
//! | --- | --- |
//! | `play = "Play"` | `PLAY: Text` |
//! | `round.won = "{name} wins"` | `round_won(name) -> String` |
//! | `ships = { one = "A ship", other = "{count} ships" }` | `ships(count) -> String` |
//!
//! Parameters come in the order of their placeholders, after a plural's `count`.

pub mod plural;

use std::fmt::{self, Display, Write};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

/// A string of the catalogue. Its words are for showing: logic compares ids of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    /// For the code that the build writes.
    pub const fn new(english: &'static str) -> Self {
        Self(english)
    }

    pub fn words(self) -> &'static str {
        self.0
    }

    fn fill(self, values: &[(&str, &dyn Display)]) -> String {
        fill(self.words(), values)
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.words())
    }
}

/// Fills placeholders in one pass, so that braces inside a value stay as they are.
pub(crate) fn fill(mut pattern: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    while let Some((before, rest)) = pattern.split_once('{')
        && let Some((name, after)) = rest.split_once('}')
    {
        filled += before;
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            write!(filled, "{value}").expect("a string takes any text");
        }
        pattern = after;
    }
    filled + pattern
}
