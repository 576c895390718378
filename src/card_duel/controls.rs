//! The game's keys.

use crate::text::card_duel as text;

crate::controls! {
    pub enum Key {
        First("card-1", text::KEY_FIRST, ["Digit1", "Numpad1"]),
        Second("card-2", text::KEY_SECOND, ["Digit2", "Numpad2"]),
        Third("card-3", text::KEY_THIRD, ["Digit3", "Numpad3"]),
        Front("card-front", text::KEY_FRONT, ["KeyF"]),
    }
}

impl Key {
    /// The place in a hand of the card that it plays, if it plays one.
    pub fn card_index(self) -> Option<usize> {
        match self {
            Self::First => Some(0),
            Self::Second => Some(1),
            Self::Third => Some(2),
            Self::Front => None,
        }
    }
}
