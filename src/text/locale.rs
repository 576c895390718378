//! The language in force: its words, and how it counts and writes numbers and dates.

use std::cell::Cell;
use std::fmt;

use super::AREAS;

#[derive(Clone, Copy)]
pub struct Locale {
    /// A list for each of the `AREAS`. A program is given only those that it shows.
    pub words: [&'static [&'static str]; AREAS.len()],
    /// Whether a count takes the `one` form of a plural.
    pub is_one: fn(u32) -> bool,
    pub number: fn(u32) -> String,
    /// Takes `YYYY-MM-DD`.
    pub date: fn(&str) -> String,
}

/// What holds until a page gives another. Players fetch their words, so only native code has the English.
static PLAIN: Locale = Locale {
    #[cfg(not(target_arch = "wasm32"))]
    words: super::ENGLISH,
    #[cfg(target_arch = "wasm32")]
    words: [&[]; AREAS.len()],
    is_one: |count| count == 1,
    number: |number| number.to_string(),
    date: str::to_owned,
};

thread_local! {
    static IN_FORCE: Cell<&'static Locale> = const { Cell::new(&PLAIN) };
}

impl Locale {
    pub fn in_force() -> &'static Self {
        IN_FORCE.get()
    }

    /// It is kept for good, because anything may still hold its words.
    pub fn adopt(self) {
        IN_FORCE.set(Box::leak(Box::new(self)));
    }
}

/// A number that may run into thousands.
pub struct Number(pub u32);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&(Locale::in_force().number)(self.0))
    }
}
