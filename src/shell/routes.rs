//! Which program has which link. The tables are made as the crate is compiled, so that no program holds
//! more of another game than its names.

use super::games::{GAMES, MODES};
use crate::platform::dom;

/// The one page that is no game's, and the name of its program.
pub const RECORDS: &str = "records";

/// A slug, and its aliases.
type Names = (&'static str, &'static [&'static str]);
/// A game's slug, the pages of one of its modes, and that mode's program.
type Pages = (&'static str, &'static [&'static str], &'static str);

static NAMES: [Names; GAMES.len()] = {
    let (mut names, mut at) = ([("", &[] as &[&str]); GAMES.len()], 0);
    while at < names.len() {
        names[at] = (GAMES[at].slug, GAMES[at].aliases);
        at += 1;
    }
    names
};

static PAGES: [Pages; MODES.len()] = {
    let (mut pages, mut at) = ([("", &[] as &[&str], ""); MODES.len()], 0);
    while at < pages.len() {
        pages[at] = (MODES[at].game, MODES[at].pages, MODES[at].program);
        at += 1;
    }
    pages
};

/// The slug of the game that a link calls `name`, and that name: the slug or one of its aliases.
pub fn game_named(name: &str) -> Option<(&'static str, &'static str)> {
    let names =
        |(slug, aliases): &'static Names| aliases.iter().chain([slug]).map(move |&name| (*slug, name));
    NAMES.iter().flat_map(names).find(|&(_, known)| known == name)
}

/// The program that has `page` of a game. A mode has every page under one of its own.
pub fn program_for(slug: &'static str, page: &str) -> &'static str {
    let first = page.split_once('/').map_or(page, |(first, _)| first);
    PAGES.iter().find(|(game, pages, _)| *game == slug && pages.contains(&first)).map_or(slug, |mode| mode.2)
}

/// A game's name is written once, on its tile, because the hub paints before the program loads.
pub fn displayed_name(slug: &str) -> String {
    dom::find(&dom::root(), &format!(".hub .{slug} h2")).text_content().unwrap_or_default()
}
