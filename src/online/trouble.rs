//! Why a line has failed.

use crate::text::online as text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    NoRelay,
    /// With the socket's close code. The relay's own are in `relay/src/dismissal.rs`.
    Closed(u16),
    OtherVersion,
    OtherGame,
    Nonsense,
}

/// The connection broke, or a proxy ended it.
pub const CUT: [u16; 4] = [1000, 1001, 1005, 1006];
pub const RESTARTING: u16 = 1012;

impl Trouble {
    pub fn words(self) -> String {
        match self {
            Self::NoRelay => text::TROUBLE_NO_RELAY,
            Self::OtherVersion => text::TROUBLE_VERSION,
            Self::OtherGame => text::TROUBLE_OTHER_GAME,
            Self::Nonsense => text::TROUBLE_NONSENSE,
            Self::Closed(code) if CUT.contains(&code) => text::TROUBLE_CUT,
            Self::Closed(RESTARTING) => text::TROUBLE_RESTARTED,
            Self::Closed(4403) => text::TROUBLE_ORIGIN,
            Self::Closed(4404) => text::TROUBLE_NO_ROOM,
            Self::Closed(4408) => text::TROUBLE_EXPIRED,
            Self::Closed(4409) => text::TROUBLE_FULL,
            Self::Closed(4410) => text::TROUBLE_REPLACED,
            Self::Closed(4431) => text::TROUBLE_TOO_MANY,
            Self::Closed(4503) => text::TROUBLE_BUSY,
            Self::Closed(code) => return text::trouble_refused(code),
        }
        .to_string()
    }
}
