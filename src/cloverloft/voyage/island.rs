//! All that the rest of the Voyage knows of an island.

use super::rules::course::Level;
use super::scene::Setting;
use crate::engine::synth::Sound;
use crate::engine::tune::Tune;
use crate::text::Text;

pub struct Island {
    /// From 1 to 5. Island 2 has levels 3 and 4.
    pub number: u32,
    pub name: Text,
    /// Each with its file's name, as `level!` gives it.
    pub levels: [(&'static str, &'static Level); 2],
    pub setting: Setting,
    pub tune: &'static Tune,
    /// Its own effects and instruments, which are rendered before they are needed.
    pub sounds: &'static [&'static Sound],
}

/// A level, and where it is in the Voyage.
#[derive(Clone, Copy)]
pub struct Leg {
    pub number: u32,
    pub file: &'static str,
    pub level: &'static Level,
    pub island: &'static Island,
}

impl Island {
    /// The level of this number, if it is here.
    pub fn leg(&'static self, number: u32) -> Option<Leg> {
        let &(file, level) = self.levels.get(number.checked_sub(2 * self.number - 1)? as usize)?;
        Some(Leg { number, file, level, island: self })
    }

    pub fn first_leg(&'static self) -> Leg {
        let (file, level) = self.levels[0];
        Leg { number: 2 * self.number - 1, file, level, island: self }
    }
}

impl Leg {
    /// Which of its island's two levels it is.
    pub fn index(&self) -> usize {
        (self.number as usize - 1) % 2
    }
}
