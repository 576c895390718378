//! The feats by which a rung's marks are earned. Each also needs the win.

use super::rules::Side;
use super::signatures::Signature;
use super::tally::Tally;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::text::wizard_duels as text;

pub const MARKS_PER_RUNG: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    /// Meets the rival's signature in the right way this many times.
    Answers(u32),
    Blocks(u32),
    Combos(u32),
    /// Seconds of fighting.
    Within(u32),
    /// Loses no more health than this in the whole match.
    Loses(u32),
    NoRoundLost,
    NoHealing,
    NoLightning,
}

impl Mark {
    pub fn is_earned(self, tallies: &[Tally; 2], wins: [u32; 2]) -> bool {
        let mine = &tallies[Side::Player];
        match self {
            Self::Answers(count) => mine.answers >= count,
            Self::Blocks(count) => mine.blocks >= count,
            Self::Combos(count) => mine.combos >= count,
            Self::Within(seconds) => mine.fighting_ticks <= seconds * TICKS_PER_SECOND,
            Self::Loses(hp) => tallies[Side::Opponent].damage <= hp,
            Self::NoRoundLost => wins[Side::Opponent] == 0,
            Self::NoHealing => mine.heals == 0,
            Self::NoLightning => mine.lightnings == 0,
        }
    }

    pub fn words(self, rivals: Signature) -> String {
        use Signature::*;
        match (self, rivals) {
            (Self::Answers(count), Bubble) => text::mark_bubble(count),
            (Self::Answers(count), Ember) => text::mark_ember(count),
            (Self::Answers(count), Wall) => text::mark_wall(count),
            (Self::Answers(count), Root) => text::mark_root(count),
            (Self::Answers(count), Feint) => text::mark_feint(count),
            (Self::Answers(count), Mirror) => text::mark_mirror(count),
            (Self::Blocks(count), _) => text::mark_blocks(count),
            (Self::Combos(count), _) => text::mark_combos(count),
            (Self::Within(seconds), _) => text::mark_within(seconds),
            (Self::Loses(hp), _) => text::mark_loses(hp),
            (Self::NoRoundLost, _) => text::MARK_NO_ROUND_LOST.to_string(),
            (Self::NoHealing, _) => text::MARK_NO_HEALING.to_string(),
            (Self::NoLightning, _) => text::MARK_NO_LIGHTNING.to_string(),
        }
    }
}
