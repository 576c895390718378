//! A room's code. It is digits, which can be read aloud in any language and typed on a phone's keypad.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::link::{Link, LinkError};
use crate::text::online as text;

pub const DIGITS: usize = 16;
const GROUP: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub fn from_random(bytes: [u8; 32]) -> Self {
        let number = u128::from_le_bytes(std::array::from_fn(|place| bytes[place]));
        Self(format!("{:0DIGITS$}", number % 10_u128.pow(DIGITS as u32)))
    }

    /// With any spacing, or as the whole link that holds it.
    pub fn parse(typed: &str) -> Option<Self> {
        let own = typed
            .rsplit_once("room=")
            .map_or(typed, |(_, rest)| rest.split(['&', '?']).next().unwrap_or(rest));
        let digits: String = own.chars().filter(|it| it.is_alphanumeric()).collect();
        (digits.len() == DIGITS && digits.bytes().all(|it| it.is_ascii_digit())).then_some(Self(digits))
    }

    pub fn in_link(link: &Link) -> Result<Option<Self>, LinkError> {
        link.option("room", text::FAULT_ROOM, Self::parse)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().enumerate().try_for_each(|(place, digit)| {
            write!(out, "{}{digit}", if place > 0 && place % GROUP == 0 { "-" } else { "" })
        })
    }
}

/// All that it takes to sit down again after a reload.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub room: Code,
    pub is_host: bool,
    /// Proves to the relay that a new socket is the same player's.
    pub key: Code,
}

impl Place {
    /// What follows the relay's own address.
    pub fn path(&self) -> String {
        format!("{}?seat={}&key={}", self.room, u8::from(!self.is_host), self.key)
    }
}
