//! What the player has marked on a screen, and not yet confirmed.

use serde::{Deserialize, Serialize};

use crate::card_duel::duel::{Duel, Front};
use crate::card_duel::expedition::chart::{self, Stop};
use crate::card_duel::expedition::run::Run;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    /// Its place among those on offer.
    pub prize: usize,
    pub stop: Option<(usize, usize)>,
    /// The ids of the ships for a duel.
    pub trio: Vec<String>,
    pub front: Front,
    pub shows_convoy: bool,
}

impl Picks {
    /// A fourth ship takes the place of the first.
    pub fn toggle(&mut self, id: String) {
        if self.trio.contains(&id) {
            self.trio.retain(|picked| *picked != id);
        } else {
            self.trio.push(id);
            self.trio.drain(..self.trio.len().saturating_sub(3));
        }
    }

    /// The marked stop, or else the first that is open.
    pub fn stop(&self, run: &Run) -> Option<Stop> {
        let marked = self.stop.and_then(|(column, row)| chart::grow(run.seed).get(column)?.get(row).cloned());
        marked.or_else(|| run.open_stops().into_iter().next())
    }

    /// Where the round on show is fought: the marked front, if the player has the choice.
    pub fn front(&self, duel: &Duel) -> Front {
        let open: Vec<_> = duel.state().moves().iter().map(|choice| choice.front).collect();
        let chosen = if open.contains(&self.front) { Some(self.front) } else { open.first().copied() };
        duel.roll_on_show().map(|roll| roll.front.unwrap_or_default()).or(chosen).unwrap_or_default()
    }
}
