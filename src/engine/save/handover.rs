//! Carries what the store has refused from one program to another, and across a reload.

use serde::{Deserialize, Serialize};

use super::Save;
use crate::engine::save_file;

/// Saves are held as text, in the format that every release reads.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Held {
    /// The save in memory, and the one that it grew from.
    unstored: Option<(String, String)>,
    backups: Vec<String>,
    /// The problems that last, and that the player has been told of.
    failing: bool,
    newer: Option<u64>,
}

impl Held {
    /// After a reload, the player is told again of a problem that is still there.
    pub fn untold(self) -> Self {
        Self { failing: false, newer: None, ..self }
    }
}

impl Save {
    pub fn held(&self) -> Held {
        Held {
            unstored: self.base.as_ref().map(|base| (save_file::text(&self.sections), save_file::text(base))),
            backups: self.unstored_backups.clone(),
            failing: self.failing,
            newer: self.newer,
        }
    }

    /// Goes on from where another stood, in place of whatever this one held.
    pub fn take_over(&mut self, held: Held) {
        (self.unstored_backups, self.failing, self.newer) = (held.backups, held.failing, held.newer);
        (self.sections, self.base, self.stored) = Default::default();
        if let Some((sections, base)) = held.unstored
            && let (Ok(sections), Ok(base)) = (save_file::parse(&sections), save_file::parse(&base))
        {
            (self.sections, self.base) = (sections, Some(base));
        }
    }
}
