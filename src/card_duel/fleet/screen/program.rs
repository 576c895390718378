//! Fleet Battle as a program of its own, and its line on the hub.

use crate::card_duel::fleet::controls::Key;
use crate::card_duel::fleet::progress::Progress;
use crate::engine::keymap::Control;
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::screen::{Mode, Playable, Summary};
use crate::text::card_duel as text;

pub const MODE: Mode = Mode {
    game: "card-duel",
    program: "card-duel-fleet-battle",
    pages: &["fleet-battle"],
    name: text::FLEET_NAME,
    actions: Some(Key::ACTIONS),
    settings: None,
};

pub const PLAYABLE: Playable = Playable {
    slug: MODE.program,
    actions: Key::ACTIONS,
    help: markup::fleet_help::MARKUP,
    styles: minified!(
        "card-console.css",
        "fleet-parts.css",
        "fleet-table.css",
        "fleet-harbour.css",
        "fleet-builder.css"
    ),
    open: super::open,
};

pub fn summary(save: &mut Save) -> Summary {
    Summary { best: None, unfinished: save.read::<Progress>().unfinished() }
}
