//! How the last two rivals foresee a spell that the player leans on.

use crate::wizard_duels::tuning::Shot;

const LONGEST_MEMORY: usize = 6;
/// A shot is foreseen when it is already this many of those remembered.
const TELLING: usize = 2;

/// It lasts the whole match.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Foresight {
    /// The player's last shots, newest first, of which the first `memory` count.
    shots: [Option<Shot>; LONGEST_MEMORY],
    memory: usize,
}

impl Foresight {
    pub(super) fn new(memory: usize) -> Self {
        Self { shots: [None; LONGEST_MEMORY], memory }
    }

    pub fn foresees(&self, shot: Shot) -> bool {
        self.shots.iter().take(self.memory).filter(|&&seen| seen == Some(shot)).count() >= TELLING
    }

    /// Returns whether it was foreseen. A signature never is, and is not remembered.
    pub(super) fn note(&mut self, shot: Shot) -> bool {
        let was_foreseen = self.foresees(shot);
        if shot.is_common() {
            self.shots.rotate_right(1);
            self.shots[0] = Some(shot);
        }
        was_foreseen
    }
}
