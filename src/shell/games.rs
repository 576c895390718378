//! The list of games, and of the modes that are large enough for a program of their own.

use crate::engine::keymap::Action;
use crate::platform::dom;
use crate::platform::screen::{Game, Mode};

pub static GAMES: &[Game] =
    &[crate::wizard_duels::screen::GAME, crate::card_duel::screen::GAME, crate::cloverloft::screen::GAME];

pub static MODES: &[Mode] = &[crate::cloverloft::voyage::screen::MODE];

/// The game that a link calls `name`, and that name: its slug or one of its aliases.
pub fn named(name: &str) -> Option<(&'static Game, &'static str)> {
    let names = |game: &'static Game| game.aliases.iter().chain([&game.slug]).map(move |&name| (game, name));
    GAMES.iter().flat_map(names).find(|&(_, known)| known == name)
}

/// The mode that has `page` of `game`, or any page under it.
pub fn mode_of(game: &Game, page: &str) -> Option<&'static Mode> {
    let first = page.split('/').next()?;
    MODES.iter().find(|mode| mode.game == game.slug && mode.pages.contains(&first))
}

/// Each set of actions that are in use together, with the name of its game or mode.
pub fn action_sets() -> Vec<(String, &'static [Action])> {
    let games = GAMES.iter().map(|game| (displayed_name(game), game.actions));
    games.chain(MODES.iter().filter_map(|mode| Some((mode.name.to_string(), mode.actions?)))).collect()
}

/// A game's name is written once, on its tile, because the hub paints before the program loads.
pub fn displayed_name(game: &Game) -> String {
    let heading = dom::find(&dom::root(), &format!(".hub .{} h2", game.slug));
    heading.text_content().unwrap_or_default()
}
