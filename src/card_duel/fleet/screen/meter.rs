//! A flagship's hull, with the part that it is about to lose.

use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! { pub struct Meter in markup::fleet_meter { meter, left, loss } }

impl Meter {
    pub fn show(&mut self, name: impl std::fmt::Display, hull: u8, full_hull: u8, loss: u8) {
        let share = |hull: u8| f32::from(hull) / f32::from(full_hull.max(1));
        self.meter.gauge("--left", share(hull));
        self.meter.gauge("--after", share(hull.saturating_sub(loss)));
        self.meter.attribute("aria-label", text::fleet_table_hull(name, hull, full_hull));
        self.left.text(hull);
        self.loss.text(if loss > 0 { format!("−{loss}") } else { String::new() });
    }
}
