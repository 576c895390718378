//! A rival's face.

use crate::card_duel::fleet::view::art;
use crate::card_duel::rivals::{Mood, Rival};
use crate::platform::slot::Slot;

/// Painted only when it changes.
#[derive(Default)]
pub struct Face(Option<(&'static str, Mood)>);

impl Face {
    pub fn show(&mut self, canvas: &mut Slot, rival: Option<&'static Rival>, mood: Mood) {
        canvas.flag("hidden", rival.is_none());
        if let Some(rival) = rival.filter(|rival| self.0.replace((rival.id, mood)) != Some((rival.id, mood)))
        {
            art::paint_face(canvas, rival, mood);
        }
    }
}
