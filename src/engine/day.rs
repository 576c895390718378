//! The date of a daily challenge, which is the same for everyone.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

/// A date, as the number `YYYYMMDD`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let is_shaped = text.len() == 10
            && text
                .char_indices()
                .all(|(at, c)| if at == 4 || at == 7 { c == '-' } else { c.is_ascii_digit() });
        let number: u32 = Some(text).filter(|_| is_shaped)?.replace('-', "").parse().ok()?;
        let month = Month::try_from((number / 100 % 100) as u8).ok()?;
        Date::from_calendar_date((number / 10_000) as i32, month, (number % 100) as u8)
            .ok()
            .map(|_| Self(number))
    }

    pub fn seed(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}
