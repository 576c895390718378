//! Keeps the duel on the table in step with the save, which another tab may also write.

use super::Table;
use crate::card_duel::duel::Duel;
use crate::card_duel::progress::{Progress, Slot};
use crate::card_duel::session::Sight;
use crate::card_duel::session::context::Context;
use crate::card_duel::timing::DEAL_SECONDS;
use crate::card_duel::{links, sounds};

impl Table {
    pub(in crate::card_duel::session) fn catch_up(&mut self, context: &mut Context) {
        let Some(slot) = self.slot else { return };
        let stored = context.progress().duel(slot).take();
        if stored.as_ref() != Some(&self.duel) {
            self.adopt(stored, context);
        }
    }

    /// Takes up what has been played online. A roll on show is left until the player goes on from it.
    pub(in crate::card_duel::session) fn follow(&mut self, duel: Duel, context: &mut Context) {
        if self.duel.roll_on_show().is_none() && duel != self.duel {
            self.adopt(Some(duel), context);
            context.play(sounds::LAY);
        }
    }

    /// Changes the duel where it is kept, and then takes it up as kept. If another tab has moved it
    /// on, the change was meant for a position that is gone, so it is not made and this only catches up.
    pub(super) fn change<R>(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Progress, Slot) -> R,
    ) -> Option<R> {
        let slot = self.slot.unwrap_or(Slot::Quick);
        let attempt = |progress: &mut Progress| {
            let is_current = progress.duel(slot).as_ref() == Some(&self.duel);
            (is_current.then(|| change(progress, slot)), progress.duel(slot).clone())
        };
        let (outcome, kept) = match self.slot {
            Some(_) => context.update(attempt),
            None => attempt(&mut Progress { quick_duel: Some(self.duel.clone()), ..Progress::default() }),
        };
        self.adopt(kept, context);
        outcome
    }

    fn adopt(&mut self, duel: Option<Duel>, context: &mut Context) {
        let Some(duel) = duel else {
            return context.redirect(if self.is_quest() { links::MAP } else { links::POOL });
        };
        if duel.is_reviewed() && self.is_quest() {
            context.redirect(links::CONSEQUENCES);
        }
        if duel.log().events.starts_with(&self.duel.log().events) {
            self.clock = 0.0;
        } else {
            (self.clock, self.is_reviewing) = (-DEAL_SECONDS, false);
            context.show(Sight::NewDeal);
        }
        (self.duel, self.refusal, self.preferred_front) = (duel, None, None);
        self.hint = if self.is_in_play() { None } else { context.progress().hint(self.slot) };
    }
}
