//! The two sides of the table, and who wins between them.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
}

/// One of something for each side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PerSide<T> {
    pub player: T,
    pub opponent: T,
}

impl<T> PerSide<T> {
    pub const fn new(player: T, opponent: T) -> Self {
        Self { player, opponent }
    }

    /// Asks for the player's first.
    pub fn from_fn(mut of: impl FnMut(Side) -> T) -> Self {
        Self::new(of(Side::Player), of(Side::Opponent))
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Opponent => &self.opponent,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Opponent => &mut self.opponent,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Player,
    Opponent,
    Draw,
}

impl Winner {
    /// Whoever has more.
    pub fn by<T: Ord>(figures: PerSide<T>) -> Self {
        match figures.player.cmp(&figures.opponent) {
            Ordering::Greater => Self::Player,
            Ordering::Less => Self::Opponent,
            Ordering::Equal => Self::Draw,
        }
    }

    pub fn side(self) -> Option<Side> {
        match self {
            Self::Player => Some(Side::Player),
            Self::Opponent => Some(Side::Opponent),
            Self::Draw => None,
        }
    }

    /// A round's winner leads the next. After a draw the lead changes sides.
    pub fn next_leader(self, leader: Side) -> Side {
        self.side().unwrap_or(leader.other())
    }

    /// A tie eliminates both cards.
    pub fn eliminates(self, side: Side) -> bool {
        self.side() != Some(side)
    }
}
