//! How each rival looks, from `content/card-duel/faces.ron`.

use Eyes::{Bright, Lens, Sleepy, Three, Two};

use super::figure::Ink::*;
use super::figure::Part::{self, One, Pair};
use super::rivals::Rival;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Eyes {
    Two,
    Three,
    /// Two that shine.
    Bright,
    /// Shut, unless something startles them.
    Sleepy,
    Lens,
}

#[derive(Debug, PartialEq)]
pub struct Face {
    /// The id of its rival.
    pub rival: &'static str,
    pub skin: u32,
    pub hair: u32,
    pub eyes: Eyes,
    /// Its right half.
    pub head: &'static str,
    pub behind: &'static [Part],
    pub before: &'static [Part],
}

pub static FACES: &[Face] = crate::content!("card-duel/faces");

pub fn of(rival: &Rival) -> &'static Face {
    FACES.iter().find(|face| face.rival == rival.id).expect("every rival has a face")
}
