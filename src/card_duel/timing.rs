//! The timing of the table, which its words, sounds and drawings all follow.

/// How long the cards take to be dealt.
pub const DEAL_SECONDS: f32 = 0.8;
pub const THINKING_SECONDS: f32 = 0.7;
/// By now nothing of a roll is still moving.
pub const ROLL_SECONDS: f32 = 4.0;

/// The moments of a roll, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Throw,
    Land,
    Sum,
    Fire,
    Wreck,
    Verdict,
}

impl Moment {
    pub const ALL: [Self; 6] = [Self::Throw, Self::Land, Self::Sum, Self::Fire, Self::Wreck, Self::Verdict];

    /// From the laying of the round's second card.
    pub const fn seconds(self) -> f32 {
        match self {
            Self::Throw => 0.35,
            Self::Land => 1.25,
            Self::Sum => 1.55,
            Self::Fire => 1.9,
            Self::Wreck => 2.2,
            Self::Verdict => 2.45,
        }
    }
}

/// When the ending lights the beacon that comes after this many others.
pub fn beacon_seconds(lit_before: usize) -> f32 {
    0.8 + 0.28 * lit_before as f32
}
