//! The hub's glance at today's challenges and the streak.

use crate::elements;
use crate::markup::shell as markup;
use crate::platform::dom;
use crate::records::Career;
use crate::records::challenges::{self, State};
use crate::text::records as text;

elements! {
    struct Strip in markup::index {
        streak, streak_days, gauntlet, gauntlet_state, expedition, expedition_state, chase, chase_state,
    }
}

pub fn show(career: &Career) {
    let (mut strip, Some(today)) = (Strip::find(&dom::root()), dom::today()) else { return };
    let days = career.streak.length(today);
    strip.streak.flag("data-lit", days > 0);
    strip.streak_days.text(text::streak_days(days));
    let chips = [
        (strip.gauntlet, strip.gauntlet_state),
        (strip.expedition, strip.expedition_state),
        (strip.chase, strip.chase_state),
    ];
    for ((mut link, mut words), challenge) in chips.into_iter().zip(challenges::of(career, today)) {
        link.attribute("data-state", <&str>::from(&challenge.state));
        link.attribute(
            "href",
            match challenge.state {
                // That page says why, and shares a result.
                State::Locked | State::Finished(_) => "#/records",
                _ => &challenge.link,
            },
        );
        words.text(match challenge.state {
            State::Locked => text::TODAY_LOCKED.to_string(),
            State::Open => text::TODAY_OPEN.to_string(),
            State::UnderWay { done, all } => text::today_under_way(done, all),
            State::Finished(_) => text::TODAY_SHARE.to_string(),
        });
    }
}
