//! A pick and a duel against a friend, which `online` plays and this only shows.

use serde_json::Value;

use super::context::Seeds;
use super::pool::Pool;
use super::table::Table;
use super::{Mode, Purpose, Session, Sight, snapshot};
use crate::card_duel::duel::{Duel, Side};
use crate::card_duel::progress::Progress;
use crate::engine::cue::Cue;
use crate::engine::save::Save;

impl Session {
    /// At the pick. Nothing in it is left to a seed.
    pub fn with_friend(is_host: bool, save: &mut Save) -> Self {
        let mode = Mode::Pool(Pool::new(Purpose::Friend { is_host }, &save.read(), 0));
        Self { mode, seeds: Seeds { linked: None, fresh: || 0 }, cues: vec![Cue::Show(Sight::NewPage)] }
    }

    /// Whether the pick is for a duel with fronts, once any `ruling` has been followed.
    pub fn pick_with_fronts(&mut self, ruling: Option<bool>) -> bool {
        let Mode::Pool(pool) = &mut self.mode else { return false };
        if let Some(with_fronts) = ruling.filter(|&ruling| ruling != pool.with_fronts) {
            pool.with_fronts = with_fronts;
            self.cues.push(Cue::Show(Sight::Followed));
        }
        pool.with_fronts
    }

    /// Takes up the duel as it now stands, unless a roll is still on show.
    pub fn follow(&mut self, duel: Duel, save: &mut Save) {
        self.act(save, |mode, context| match mode {
            Mode::Table(table) => table.follow(duel, context),
            _ => {
                *mode = Mode::Table(Box::new(Table::new(duel, None, &context.save.read::<Progress>())));
                context.show(Sight::NewPage);
            }
        });
    }

    pub fn snapshot_as_seen_by(&self, side: Side) -> Value {
        match self.mode.table().map(Table::duel) {
            Some(duel) => snapshot::at_table(&duel.seen_by(side, duel.log().continued)),
            None => self.snapshot(),
        }
    }
}
