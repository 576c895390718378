//! A match that is played elsewhere, by `online`, and is only shown and counted here.

use super::{Mode, Session, Stage};
use crate::engine::save::Save;
use crate::wizard_duels::rules::{Duel, Phase, Side};
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::tally::Tally;

impl Session {
    /// Our own pick is first.
    pub fn begin_online(&mut self, picks: [Option<Signature>; 2], save: &mut Save) {
        self.mode = Mode::Online(picks);
        self.start(save);
    }

    pub fn follow(&mut self, duel: Duel, tallies: [Tally; 2], save: &mut Save) {
        let was_meditating = self.duel.arena.wizard(Side::Player).meditating;
        (self.duel, self.tallies) = (duel, tallies);
        self.take_stock(was_meditating, save);
    }

    /// A match that was already decided still has its result.
    pub fn break_off(&mut self, save: &mut Save) {
        if let Some(outcome) = self.outcome {
            self.duel.phase = Phase::MatchOver { winner: outcome.winner };
        }
        self.turn_to(if self.outcome.is_some() { Stage::Result } else { Stage::Menu }, save);
    }
}
