//! The robes, hats and staffs that marks earn. None of them changes a fight.

use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Robe,
    Hat,
    Staff,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Price {
    Marks(u32),
    Gauntlet,
}

#[derive(Debug)]
pub struct Garment {
    pub name: Text,
    pub kind: Kind,
    /// Its place among the drawings of its kind, which is what the save keeps.
    pub cut: u8,
    pub price: Price,
}

/// In the order in which they are earned.
pub static GARMENTS: &[Garment] = {
    use Kind::*;
    use Price::*;
    crate::content!("wizard-duels/garments")
};

/// The cut of each kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outfit {
    pub robe: u8,
    pub hat: u8,
    pub staff: u8,
}

impl Outfit {
    pub fn with(mut self, garment: &Garment) -> Self {
        *match garment.kind {
            Kind::Robe => &mut self.robe,
            Kind::Hat => &mut self.hat,
            Kind::Staff => &mut self.staff,
        } = garment.cut;
        self
    }

    pub fn includes(self, garment: &Garment) -> bool {
        self.with(garment) == self
    }
}
