//! The date of a daily challenge, which is the same for everyone.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use crate::text::Locale;

/// A date, as the number `YYYYMMDD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let is_shaped = text.len() == 10
            && text
                .char_indices()
                .all(|(at, c)| if at == 4 || at == 7 { c == '-' } else { c.is_ascii_digit() });
        let day = Self(Some(text).filter(|_| is_shaped)?.replace('-', "").parse().ok()?);
        day.date().map(|_| day)
    }

    pub fn seed(self) -> u32 {
        self.0
    }

    /// A damaged save may hold a number that is no date.
    pub fn days_since(self, earlier: Self) -> Option<i32> {
        Some(self.date()?.to_julian_day() - earlier.date()?.to_julian_day())
    }

    /// As the player's language writes it.
    pub fn spoken(self) -> String {
        self.date().map_or_else(|| self.to_string(), |_| (Locale::in_force().date)(&self.to_string()))
    }

    fn date(self) -> Option<Date> {
        let month = Month::try_from((self.0 / 100 % 100) as u8).ok()?;
        Date::from_calendar_date((self.0 / 10_000) as i32, month, (self.0 % 100) as u8).ok()
    }
}

/// As links and saves spell it.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}
