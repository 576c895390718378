//! What needs to read every game's progress: the hub, and the look over a file that is to be imported.
//! Only the hub's program holds it, so that no game waits for another's code.

use super::games::{GAMES, displayed_name};
use super::settings_form::forms;
use crate::elements;
use crate::engine::save::{Save, SaveProblem};
use crate::engine::save_file;
use crate::markup::shell as markup;
use crate::platform::dom;
use crate::platform::screen::{Game, Summary};
use crate::platform::slot::Slot;
use crate::text::shell as text;

type Summarise = fn(&mut Save) -> Summary;

/// By the slug of the game. A mode with a section of its own adds a line.
static SUMMARIES: &[(&str, Summarise)] = &[
    ("wizard-duels", crate::wizard_duels::screen::summary),
    ("card-duel", crate::card_duel::screen::summary),
    ("cloverloft", crate::cloverloft::screen::summary),
    ("cloverloft", crate::cloverloft::voyage::screen::summary),
];

elements! { struct Page in markup::index { unfinished } }
elements! { struct Shortcut in markup::shortcut { words, game } }
elements! { struct Preview in markup::dialogs { comparison, damage } }
elements! { struct Row in markup::comparison_row { game, now, in_file } }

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
    for game in GAMES {
        let Summary { best, unfinished } = summary(game, save);
        Slot::find(&dom::root(), game.slug).text(best.as_deref().unwrap_or(text::NO_RECORD.words()));
        for (words, link) in unfinished {
            let mut shortcut = Shortcut::append_to(&list);
            shortcut.root.attribute("href", link);
            shortcut.root.attribute("class", format_args!("button shortcut {}", game.slug));
            shortcut.words.text(words);
            shortcut.game.text(displayed_name(game));
        }
    }
}

/// Sets a file beside the `present` save, in the dialog that asks about it. Returns the file's text with
/// any damage mended, or why it is refused.
pub fn inspect(file: &[u8], present: &str) -> Result<String, String> {
    let mut file = Save::scratch(save_file::parse_file(file).map_err(|cause| cause.to_string())?);
    let mut present = Save::scratch(save_file::parse(present).unwrap_or_default());
    forms().for_each(|form| _ = form.values(&mut file));
    let mut preview = Preview::find(&dom::find(&dom::root(), "#dialogs"));
    preview.comparison.empty();
    for game in GAMES {
        let mut row = Row::append_to(&preview.comparison);
        row.game.text(displayed_name(game));
        row.now.text(describe(game, &mut present));
        row.in_file.text(describe(game, &mut file));
    }
    preview.damage.text(match file.take_problem() {
        Some(SaveProblem::Damaged(parts)) => text::import_damaged(parts.join("; ")),
        _ => String::new(),
    });
    Ok(file.export())
}

fn describe(game: &Game, save: &mut Save) -> String {
    let Summary { best, unfinished } = summary(game, save);
    let best = best.unwrap_or_else(|| text::NO_RECORD.to_string());
    if unfinished.is_empty() { best } else { text::import_with_games(unfinished.len() as u32, best) }
}
