//! The two ends of the arena.

use std::ops::{Index, IndexMut};

use crate::wizard_duels::tuning::WIZARD_X;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Side {
    Player,
    Opponent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }

    pub fn x(self) -> i32 {
        WIZARD_X[self]
    }

    /// 1 for facing right, and -1 for left.
    pub fn facing(self) -> i32 {
        match self {
            Self::Player => 1,
            Self::Opponent => -1,
        }
    }
}

/// A pair holds the player's first.
impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match (side, self) {
            (Side::Player, [item, _]) | (Side::Opponent, [_, item]) => item,
        }
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match (side, self) {
            (Side::Player, [item, _]) | (Side::Opponent, [_, item]) => item,
        }
    }
}
