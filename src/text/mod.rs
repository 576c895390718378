//! Every word that a player reads, by id. The build makes a module of each file in `text/en`.
//!
//! | In the catalogue | In Rust |
//! | --- | --- |
//! | `play = "Play"` | `PLAY: Text` |
//! | `round.won = "{name} wins"` | `round_won(name) -> String` |
//! | `ships = { one = "A ship", other = "{count} ships" }` | `ships(count) -> String` |
//!
//! Parameters come in the order of their placeholders, after a plural's `count`.

mod locale;

use std::fmt::{self, Display, Write};

pub use self::locale::{Locale, Number};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

/// A string of the catalogue, in whichever language is in force. Its words are only for showing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text(u16);

const AREA_SHIFT: u16 = 12;

impl Text {
    /// Has no words.
    pub const BLANK: Self = Self(u16::MAX);

    /// For the code that the build writes.
    pub const fn at(area: u16, place: u16) -> Self {
        assert!(
            area < u16::MAX >> AREA_SHIFT && place + 1 < 1 << AREA_SHIFT,
            "the catalogue has outgrown `Text`"
        );
        Self(area << AREA_SHIFT | place)
    }

    pub fn words(self) -> &'static str {
        let (area, place) = (usize::from(self.0 >> AREA_SHIFT), usize::from(self.0 % (1 << AREA_SHIFT)));
        if self == Self::BLANK { "" } else { Locale::in_force().words[area][place] }
    }

    /// A plural's `other` follows its `one`.
    fn form_for(self, count: u32) -> Self {
        Self(self.0 + u16::from(!(Locale::in_force().is_one)(count)))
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
