//! A canvas in the page that shows a rival.

use crate::card_duel::rivals::{Mood, Rival};
use crate::card_duel::view::{picture, portrait};
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;

/// A portrait that is hidden for now cannot be measured, and none is much larger than this.
const UNMEASURED_WIDTH: f32 = 160.0;

pub struct Portrait {
    element: Slot,
    painter: Painter,
    shown: Option<(&'static Rival, Mood)>,
}

impl Portrait {
    pub fn new(canvas: &Slot) -> Self {
        let element = canvas.element();
        Self { element: Slot::new(element.clone()), painter: Painter::new(element.clone()), shown: None }
    }

    pub fn show(&mut self, rival: Option<&'static Rival>, mood: Mood) {
        self.element.flag("hidden", rival.is_none());
        self.element.attribute("data-mood", mood);
        let wanted = rival.map(|rival| (rival, mood));
        if std::mem::replace(&mut self.shown, wanted) != wanted {
            self.paint();
        }
    }

    pub fn repaint_if_lost(&mut self) {
        if picture::was_lost(&mut self.painter) {
            self.paint();
        }
    }

    fn paint(&mut self) {
        let Some((rival, mood)) = self.shown else { return };
        let width = (self.element.element().client_width() as f32).max(UNMEASURED_WIDTH);
        picture::paint(&mut self.painter, portrait::SIZE, width, |painter| {
            portrait::draw(painter, rival, mood)
        });
    }
}
