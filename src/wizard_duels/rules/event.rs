//! What a tick reports.

use super::side::Side;
use super::wizard::Refusal;
use crate::wizard_duels::signatures::Signature;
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
    /// With the health that it took.
    Hit(Side, Shot, u32),
    Blocked(Side, Shot),
    /// They brushed aside a shot that they had foreseen.
    Parried(Side, Shot),
    Conjured(Side, Signature),
    /// They met the other wizard's signature in the right way.
    Answered(Side, Signature),
    /// A bubble was popped at this place.
    Popped(i32),
    WallBroke(Side),
    /// Their mirror sent a shot back.
    Reflected(Side),
    /// A root took this much health.
    Drained(Side, u32),
    Eclipse,
    /// A double knockout has no winner.
    RoundEnded(Option<Side>),
    MatchEnded(Side),
}
