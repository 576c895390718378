//! The game's keys.

use crate::text::card_duel as text;

crate::controls! {
    pub enum Key {
        First("card-1", text::KEY_FIRST, ["Digit1", "Numpad1"]),
        Second("card-2", text::KEY_SECOND, ["Digit2", "Numpad2"]),
        Third("card-3", text::KEY_THIRD, ["Digit3", "Numpad3"]),
    }
}

impl Key {
    /// The place in a hand of the card that it plays.
    pub fn card_index(self) -> usize {
        match self {
            Self::First => 0,
            Self::Second => 1,
            Self::Third => 2,
        }
    }
}
