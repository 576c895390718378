//! Expedition as a program of its own, and its line on the hub.

use crate::card_duel::expedition::progress::Progress;
use crate::card_duel::fleet::controls::Key;
use crate::engine::keymap::Control;
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::screen::{Mode, Playable, Summary};
use crate::text::card_duel as text;

pub const MODE: Mode = Mode {
    game: "card-duel",
    program: "card-duel-expedition",
    pages: &["expedition"],
    name: text::EXPEDITION_NAME,
    // Its keys are listed once, under Fleet Battle.
    actions: None,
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
        "expedition.css"
    ),
    open: super::open,
};

pub fn summary(save: &mut Save) -> Summary {
    let runs = save.read::<Progress>();
    Summary {
        best: (runs.rank_won > 0).then(|| text::expedition_hub_best(runs.rank_won)),
        unfinished: runs.unfinished(),
    }
}
