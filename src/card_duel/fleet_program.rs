//! Fleet Battle and Expedition, as the one program that holds them both.

use web_sys::HtmlElement;

use super::fleet::controls::Key;
use super::{expedition, fleet};
use crate::engine::keymap::Control;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::screen::{Mode, Opened, Playable, Summary};
use crate::text::card_duel as text;

pub const MODE: Mode = Mode {
    game: "card-duel",
    program: "card-duel-fleet-battle",
    pages: &["fleet-battle", "expedition"],
    name: text::FLEET_NAME,
    actions: Some(Key::ACTIONS),
    settings: None,
};

pub const PLAYABLE: Playable = Playable {
    slug: MODE.program,
    actions: Key::ACTIONS,
    help: markup::fleet_help::MARKUP,
    styles: concat!(
        include_str!("../../www/styles/card-console.css"),
        include_str!("../../www/styles/fleet-parts.css"),
        include_str!("../../www/styles/fleet-table.css"),
        include_str!("../../www/styles/fleet-pages.css"),
    ),
    open,
};

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    match link.page() {
        "fleet-battle" => fleet::screen::open(link, root, save),
        "expedition" => expedition::screen::open(link, root, save),
        _ => Err(link.no_such_page().into()),
    }
}

pub fn summary(save: &mut Save) -> Summary {
    let (battles, runs) =
        (save.read::<fleet::progress::Progress>(), save.read::<expedition::progress::Progress>());
    Summary {
        best: (runs.rank_won > 0).then(|| text::expedition_hub_best(runs.rank_won)),
        unfinished: [battles.unfinished(), runs.unfinished()].concat(),
    }
}
