//! What shows one mode of the session. A page changes nothing: its buttons carry messages.

use crate::card_duel::session::{Mode, Sight};
use crate::platform::slot::Slot;
use crate::text::Text;

pub trait Page {
    /// Writes the mode into the elements. Called whenever it may have changed.
    fn show(&mut self, mode: &Mode);

    fn see(&mut self, _sight: &Sight, _mode: &Mode) {}

    /// Called every frame, except while paused.
    fn animate(&mut self, _mode: &Mode, _seconds: f32, _calm: bool) {}

    fn draw(&mut self, mode: &Mode, paused: bool);
}

/// Names the page in the browser's tab.
pub fn entitle(root: &mut Slot, title: Text) {
    root.attribute("data-title", title);
}
