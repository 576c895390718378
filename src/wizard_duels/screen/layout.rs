//! Tells the view where the page has put the arena, the bars and the buttons.

use super::DuelScreen;
use crate::platform::dom;
use crate::platform::slot::Slot;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::session::{Scene, Stage};
use crate::wizard_duels::view::{Bounds, Staging};

pub fn measure(slot: &Slot) -> Bounds {
    let (corner, size) = dom::bounds(slot.element());
    Bounds { corner, size }
}

impl DuelScreen {
    /// Stages the view again if the page has been laid out afresh, or a canvas blanked. Returns whether it has.
    pub(super) fn follow_layout(&mut self) -> bool {
        let (is_blank, room) = (self.view.fit(), measure(&self.page.arena));
        let layout = Some([room, self.hud.landmark()]);
        if std::mem::replace(&mut self.layout, layout) == layout && !is_blank {
            return false;
        }
        let (session, stage) = (&self.session, self.session.stage());
        if is_blank {
            self.menus.show(session, &self.progress);
        }
        self.view.stage(
            is_blank,
            Staging {
                room,
                solo: match session.scene() {
                    Scene::Ladder | Scene::Gauntlet => Some(Side::Opponent),
                    Scene::Wardrobe => Some(Side::Player),
                    _ => None,
                },
                ending: if let Stage::Ending(part) = stage { Some(part) } else { None },
                is_shared: session.mode().is_for_two(),
                seats: stage.is_in_match().then(|| self.hud.seats(session, room)),
                ..Staging::bare(session.mode().guise(), self.progress.worn())
            },
        );
        true
    }
}
