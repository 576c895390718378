//! What needs to know every game: the hub's tiles, and the rows of the settings. Only the hub's program
//! holds it, so that no game waits for another's code.

mod key_chooser;
pub mod settings;
mod settings_form;
mod transfer;

use self::settings_form::forms;
use super::games::{self, GAMES};
use super::routes::displayed_name;
use crate::elements;
use crate::engine::save::Save;
use crate::markup::shell as markup;
use crate::platform::dom;
use crate::platform::screen::{Game, Summary};
use crate::platform::slot::Slot;
use crate::records::Career;
use crate::records::nearest::{self, Prospect};
use crate::records::screen::glance;
use crate::text::shell as text;

type Summarise = fn(&mut Save) -> Summary;

/// By the slug of the game. A mode with a section of its own adds a line.
static SUMMARIES: &[(&str, Summarise)] = &[
    ("wizard-duels", crate::wizard_duels::screen::summary),
    ("card-duel", crate::card_duel::screen::summary),
    ("card-duel", crate::card_duel::fleet::screen::program::summary),
    ("card-duel", crate::card_duel::expedition::screen::program::summary),
    ("cloverloft", crate::cloverloft::screen::summary),
    ("cloverloft", crate::cloverloft::voyage::screen::program::summary),
];

elements! { struct Page in markup::index { unfinished } }
elements! { struct Shortcut in markup::shortcut { words, game } }

fn summary(game: &Game, save: &mut Save) -> Summary {
    let parts = SUMMARIES.iter().filter(|(slug, _)| *slug == game.slug).map(|(_, summarise)| summarise(save));
    parts.fold(Summary::default(), |mut whole, part| {
        whole.best =
            whole.best.into_iter().chain(part.best).reduce(|first, next| format!("{first} · {next}"));
        whole.unfinished.extend(part.unfinished);
        whole
    })
}

pub fn refresh(save: &mut Save) {
    // All of the save is read at once, so that one notice and one backup cover all that is damaged.
    forms().for_each(|form| _ = form.values(save));
    let mut list = Page::find(&dom::root()).unfinished;
    list.empty();
    let (summaries, career) =
        (Vec::from_iter(GAMES.iter().map(|game| summary(game, save))), Career::read(save));
    let has_any_record = summaries.iter().any(|summary| summary.best.is_some());
    let mut runs = Vec::new();
    for (game, Summary { best, unfinished }) in GAMES.iter().zip(summaries) {
        let lack = if has_any_record { text::NO_RECORD.words() } else { "" };
        Slot::find(&dom::root(), game.slug).text(best.as_deref().unwrap_or(lack));
        runs.extend(unfinished.into_iter().map(|run| (game.slug, run)));
    }
    // The reward comes second, where it is in view however much is unfinished.
    let (first, rest) = runs.split_at(runs.len().min(1));
    let add_run =
        |(slug, (words, link)): &(&str, (String, String))| _ = add_shortcut(&list, slug, words, link);
    first.iter().for_each(add_run);
    if let Some(Prospect { game, words, link, .. }) = nearest::of(&career) {
        add_shortcut(&list, game.slug(), &words, link).flag("data-reward", true);
    }
    rest.iter().for_each(add_run);
    glance::show(&career);
}

fn add_shortcut(list: &Slot, slug: &str, words: &str, link: &str) -> Slot {
    let mut shortcut = Shortcut::append_to(list);
    shortcut.root.attribute("href", link);
    shortcut.root.attribute("class", format_args!("button shortcut {slug}"));
    shortcut.words.text(words);
    shortcut.game.text(displayed_name(slug));
    // A phone has no room to show it.
    shortcut.root.attribute("aria-description", displayed_name(slug));
    shortcut.root
}
