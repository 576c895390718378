//! The daily square: one for each date, the same for everyone.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::Setup;

/// A date, as the number `YYYYMMDD`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Day(u32);

impl Day {
    pub const FORMAT: &str = "a real date written as YYYY-MM-DD";

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut number = |digits: usize| {
            parts.next().filter(|part| part.len() == digits && !part.starts_with('+'))?.parse::<u32>().ok()
        };
        let (year, month, day) = (number(4)?, number(2)?, number(2)?);
        let days = match month {
            2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (parts.next().is_none() && (1..=days).contains(&day))
            .then_some(Self(year * 10_000 + month * 100 + day))
    }

    /// Always Standard on Normal, so that scores can be compared.
    pub fn setup(self) -> Setup {
        Setup { seed: self.0, daily: Some(self), ..Setup::default() }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}
