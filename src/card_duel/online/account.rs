//! All that one side has done in a duel. It is sent whole at each change, so a reload needs no other catching up.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::card_duel::duel::Front;

pub type Secret = [u8; 32];

pub fn promise_of(secret: &Secret) -> [u8; 32] {
    Sha256::digest(secret).into()
}

/// What a round's dice are drawn from. Either secret alone makes it unforeseeable.
pub fn seed_of(hosts: &Secret, guests: &Secret) -> u32 {
    let digest = Sha256::new().chain_update(hosts).chain_update(guests).finalize();
    u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]])
}

/// Each round has one of each, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Lay { card: u8, front: Front, promise: [u8; 32] },
    Reveal(Secret),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Foul {
    /// A card that could not be played, or an account that was rewritten.
    BrokenRule,
    FalseReveal,
    MissingReveal,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// Tells a friend who has reloaded from one who has come afresh.
    pub visit: u32,
    /// The visit that it is being played against.
    pub against: Option<u32>,
    /// How many duels the two have begun before it.
    pub number: u32,
    /// How often the host has turned fronts on or off. A pick holds only for the choice that it was made under.
    pub choice: u32,
    /// By the cards' ids.
    pub pick: Option<[String; 3]>,
    pub deeds: Vec<Deed>,
    /// Why this side holds that the other has forfeited.
    pub complaint: Option<Foul>,
}

impl Account {
    pub fn with_fronts(&self) -> bool {
        self.choice % 2 == 1
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        (&self.pick, self.choice) == (&earlier.pick, earlier.choice) && self.deeds.starts_with(&earlier.deeds)
    }
}
