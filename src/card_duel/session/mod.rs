//! A visit to one of the game's pages, without the browser. A link opens it, messages change it, and
//! it leaves cues. It is all that reads or writes this game's part of the save.

mod bookmark;
pub mod collection;
pub mod consequences;
mod context;
mod following;
pub mod map;
mod mode;
mod opening;
pub mod pool;
mod purpose;
mod scene;
mod sight;
mod snapshot;
pub mod table;
pub mod title;

pub use bookmark::Bookmark;
use context::{Context, Seeds};
pub use mode::{Message, Mode};
pub use purpose::Purpose;
pub use scene::Scene;
use serde_json::Value;
pub use sight::Sight;

use crate::engine::cue::Cue;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;

pub struct Session {
    mode: Mode,
    seeds: Seeds,
    cues: Vec<Cue<Sight>>,
}

impl Session {
    /// `fresh_seed` is asked whenever a duel needs a seed and the link has none.
    pub fn open(link: &Link, save: &mut Save, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        let (seeds, mut cues) = (Seeds { linked: link.seed()?, fresh: fresh_seed }, Vec::new());
        let mode = opening::open(link, &mut Context { save, seeds, cues: &mut cues })?;
        Ok(Self { mode, seeds, cues })
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The link's seed, which goes along to the next page.
    pub fn linked_seed(&self) -> Option<u32> {
        self.seeds.linked
    }

    /// A message for any mode but the present one is ignored.
    pub fn handle(&mut self, message: Message, save: &mut Save) {
        self.act(save, |mode, context| mode.handle(message, context));
    }

    /// Lets time pass, in which rolls play out and the computer moves.
    pub fn advance(&mut self, seconds: f32, save: &mut Save) {
        self.act(save, |mode, context| mode.advance(seconds, context));
    }

    /// Follows what another tab has written to the save.
    pub fn catch_up(&mut self, save: &mut Save) {
        self.act(save, Mode::catch_up);
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        Bookmark::of(&self.mode)
    }

    /// After a reload of the same link.
    pub fn return_to(&mut self, bookmark: Bookmark, save: &mut Save) {
        self.act(save, |mode, context| bookmark.restore(mode, context));
    }

    /// Time changes nothing that a page writes without leaving a cue.
    pub fn has_cues(&self) -> bool {
        !self.cues.is_empty()
    }

    /// What has happened since this was last called.
    pub fn take_cues(&mut self) -> Vec<Cue<Sight>> {
        std::mem::take(&mut self.cues)
    }

    /// This game's part of `window.arcade.state()`.
    pub fn snapshot(&self) -> Value {
        snapshot::of(&self.mode)
    }

    fn act(&mut self, save: &mut Save, action: impl FnOnce(&mut Mode, &mut Context)) {
        action(&mut self.mode, &mut Context { save, seeds: self.seeds, cues: &mut self.cues });
    }
}
