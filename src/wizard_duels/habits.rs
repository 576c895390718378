//! What a watchful rival learns about the player in the course of a match.

use std::collections::VecDeque;

use super::rules::{Duel, Event, Side};
use super::sight::REACTION_TICKS;
use super::tactics::is_heavy;
use super::tuning::Shot;

const REMEMBERED_SHOTS: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Habits {
    /// Events that are still too new to act on, each with the match's tick.
    unseen: VecDeque<(u32, Event)>,
    /// The player's last shots, newest first.
    shots: VecDeque<Shot>,
    /// How many shots the player has blocked and suffered: the cheap ones, then the heavy.
    blocked: [u32; 2],
    suffered: [u32; 2],
}

impl Habits {
    /// Call once before each tick.
    pub fn study(&mut self, duel: &Duel) {
        self.unseen.extend(duel.events().iter().map(|&event| (duel.tick, event)));
        while let Some((_, event)) = self.unseen.pop_front_if(|(tick, _)| *tick + REACTION_TICKS <= duel.tick)
        {
            match event {
                Event::Cast(Side::Player, shot) => {
                    self.shots.truncate(REMEMBERED_SHOTS - 1);
                    self.shots.push_front(shot);
                }
                Event::Blocked(Side::Player, shot) => self.blocked[usize::from(is_heavy(shot))] += 1,
                Event::Hit(Side::Player, shot, _) => self.suffered[usize::from(is_heavy(shot))] += 1,
                _ => {}
            }
        }
    }

    /// Whether the player has cast one shot `repeats` times `within` their last few, or goes round the same four.
    pub fn is_repeating(&self, (repeats, within): (usize, usize)) -> bool {
        let recent = || self.shots.iter().take(within);
        let leans = recent().any(|shot| recent().filter(|&other| other == shot).count() >= repeats);
        let circles =
            self.shots.len() == REMEMBERED_SHOTS && (0..4).all(|at| self.shots[at] == self.shots[at + 4]);
        leans || circles
    }

    /// Whether a heavy shot has lately followed `shot` more often than not.
    pub fn expects_heavy_after(&self, shot: Shot) -> bool {
        let sequels =
            || self.shots.iter().zip(self.shots.iter().skip(1)).filter(|&(_, &first)| first == shot);
        2 * sequels().filter(|&(&next, _)| is_heavy(next)).count() > sequels().count()
    }

    pub fn never_blocks(&self) -> bool {
        self.blocked == [0; 2] && self.suffered[0] + self.suffered[1] >= 3
    }

    pub fn rarely_blocks(&self) -> bool {
        self.suffered[1] > 4 * (self.blocked[0] + self.blocked[1])
    }

    /// Whether a cheap shot is likely to draw the player's shield.
    pub fn takes_bait(&self) -> bool {
        2 * self.blocked[0] >= self.suffered[0]
    }
}
