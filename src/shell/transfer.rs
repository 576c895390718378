//! Exports the save to a file, and imports one after showing what it holds.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;

use super::dialogs::Dialogs;
use super::games::{GAMES, displayed_name};
use super::settings_form::forms;
use crate::elements;
use crate::engine::input::Input;
use crate::engine::request::{Dialog, Request};
use crate::engine::save::{Save, SaveProblem};
use crate::engine::save_file::{self, MAX_FILE_BYTES, Sections};
use crate::markup::shell as markup;
use crate::platform::files;
use crate::platform::screen::Game;
use crate::platform::slot::Slot;
use crate::text::shell as text;

elements! { struct Row in markup::comparison_row { game, now, in_file } }

#[derive(Default)]
pub struct Transfer {
    /// A file that has been read since the last frame, or why it was refused.
    arrived: Rc<Cell<Option<Result<Sections, String>>>>,
    /// The file that the player is being asked about.
    offered: Option<Sections>,
}

impl Transfer {
    /// Returns whether the save was replaced.
    pub fn update(&mut self, input: &Input, dialogs: &mut Dialogs, save: &mut Save) -> bool {
        let mut replaced = false;
        for request in input.messages() {
            match request {
                Request::Export => files::download("pocket-arcade-save.json", &save.export()),
                Request::ExportBackup => {
                    files::download("pocket-arcade-damaged.txt", &save.backup().unwrap_or_default())
                }
                Request::ChooseFile => dialogs.page.file.element().click(),
                Request::FileChosen(_) => self.read_file(&dialogs.page.file),
                Request::Replace => replaced |= self.replace(dialogs, save),
                _ => {}
            }
        }
        match self.arrived.take().map(|file| preview(&mut dialogs.page.comparison, file?, save)) {
            Some(Ok(sections)) => {
                self.offered = Some(sections);
                dialogs.page.message.text("");
                dialogs.open(Dialog::Import);
            }
            Some(Err(cause)) => dialogs.page.message.text(text::import_refused(cause)),
            None => {}
        }
        replaced
    }

    fn replace(&mut self, dialogs: &mut Dialogs, save: &mut Save) -> bool {
        let Some(sections) = self.offered.take() else { return false };
        dialogs.close_top();
        let outcome = save.replace(sections);
        match &outcome {
            Ok(()) => dialogs.page.message.text(text::IMPORT_DONE),
            Err(problem) => dialogs.page.message.text(text::import_failed(problem)),
        }
        outcome.is_ok()
    }

    fn read_file(&self, input: &Slot) {
        let arrived = Rc::clone(&self.arrived);
        // One byte past the limit is enough to refuse a file of any size.
        files::read_chosen(input.element().unchecked_ref(), MAX_FILE_BYTES + 1, move |bytes| {
            arrived.set(Some(match bytes {
                Some(bytes) => save_file::parse_file(&bytes).map_err(|cause| cause.to_string()),
                None => Err(text::UNREADABLE_BY_BROWSER.to_string()),
            }));
        });
    }
}

/// Sets the file beside the present save. Reading each section is also what checks it.
fn preview(table: &mut Slot, sections: Sections, present: &mut Save) -> Result<Sections, String> {
    let mut file = Save::scratch(sections.clone());
    for form in forms() {
        form.values(&mut file);
    }
    table.empty();
    for game in GAMES {
        let mut row = Row::append_to(table);
        row.game.text(displayed_name(game));
        row.now.text(describe(game, present));
        row.in_file.text(describe(game, &mut file));
    }
    match file.take_problem() {
        Some(SaveProblem::Damaged(cause)) => Err(cause.to_string()),
        _ => Ok(sections),
    }
}

fn describe(game: &Game, save: &mut Save) -> String {
    let summary = (game.summary)(save);
    let best = summary.best.unwrap_or_else(|| text::NO_RECORD.to_string());
    if summary.resume.is_some() { text::import_with_game(best) } else { best }
}
