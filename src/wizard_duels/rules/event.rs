//! What a tick reports.

use super::side::Side;
use super::wizard::Refusal;
use crate::wizard_duels::tuning::Shot;

/// The side in an event is the wizard that it happened to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// The countdown reached this many seconds.
    Count(u32),
    FightBegan,
    Cast(Side, Shot),
    Healed(Side, u32),
    Shielded(Side),
    Refused(Side, Refusal),
    Hit(Side, Shot),
    Blocked(Side, Shot),
    Eclipse,
    /// A double knockout has no winner.
    RoundEnded(Option<Side>),
    MatchEnded(Side),
}
