//! What a watchful rival learns about the player in the course of a match.

use super::rules::{Event, Side};
use super::tuning::Shot;

const SHOTS: [Shot; 5] = [Shot::Fire, Shot::Ice, Shot::Lightning, Shot::Steam, Shot::Explosion];

fn place(shot: Shot) -> usize {
    SHOTS.iter().position(|&known| known == shot).expect("every shot is listed")
}

#[derive(Debug, Clone, Default)]
pub struct Habits {
    /// How often each shot has been followed by each other, in the order of [`SHOTS`].
    sequels: [[u32; SHOTS.len()]; SHOTS.len()],
    last: Option<Shot>,
    blocked: u32,
    suffered: u32,
}

impl Habits {
    /// Call for each of the player's shots, once it has been in sight for a while.
    pub fn note_shot(&mut self, shot: Shot) {
        if let Some(last) = self.last.replace(shot) {
            self.sequels[place(last)][place(shot)] += 1;
        }
    }

    pub fn note_outcome(&mut self, event: Event) {
        self.blocked += u32::from(matches!(event, Event::Blocked(Side::Player, _)));
        self.suffered += u32::from(matches!(event, Event::Hit(Side::Player, _)));
    }

    /// What has followed `shot` more often than not.
    pub fn expected_after(&self, shot: Shot) -> Option<Shot> {
        let counts = self.sequels[place(shot)];
        SHOTS.into_iter().find(|&next| 2 * counts[place(next)] > counts.iter().sum())
    }

    pub fn rarely_blocks(&self) -> bool {
        self.suffered >= 2 + 4 * self.blocked
    }
}
