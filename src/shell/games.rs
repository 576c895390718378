//! The list of games.

use crate::platform::dom;
use crate::platform::screen::Game;

pub static GAMES: &[Game] =
    &[crate::wizard_duels::screen::GAME, crate::card_duel::screen::GAME, crate::cloverloft::screen::GAME];

/// The game that a link calls `name`, and that name: its slug or one of its aliases.
pub fn named(name: &str) -> Option<(&'static Game, &'static str)> {
    let names = |game: &'static Game| game.aliases.iter().chain([&game.slug]).map(move |&name| (game, name));
    GAMES.iter().flat_map(names).find(|&(_, known)| known == name)
}

/// A game's name is written once, on its tile, because the hub paints before the program loads.
pub fn displayed_name(game: &Game) -> String {
    let heading = dom::find(&dom::root(), &format!(".hub .{} h2", game.slug));
    heading.text_content().unwrap_or_default()
}
