//! The date of a daily square, which is the same for everyone.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::Date;
use time::macros::format_description;

/// A date, as the number `YYYYMMDD`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let date = Date::parse(text, format_description!("[year]-[month]-[day]")).ok()?;
        let year = u32::try_from(date.year()).ok()?;
        Some(Self(year * 10_000 + u32::from(u8::from(date.month())) * 100 + u32::from(date.day())))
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
