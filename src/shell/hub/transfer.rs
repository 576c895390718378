//! Exports backups, and looks over a file that is to be imported.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;

use super::games::GAMES;
use super::settings_form::forms;
use super::summary;
use crate::elements;
use crate::engine::input::Input;
use crate::engine::request::Request;
use crate::engine::save::{Save, SaveProblem};
use crate::engine::save_file::{self, MAX_FILE_BYTES, Sections};
use crate::markup::shell as markup;
use crate::platform::screen::{Game, Summary};
use crate::platform::slot::Slot;
use crate::platform::{dom, files};
use crate::shell::routes::displayed_name;
use crate::shell::settings_dialog::Reply;
use crate::text::shell as text;

elements! { struct Page in markup::settings { backups, file } }
elements! { struct Preview in markup::dialogs { comparison, damage } }
elements! { struct Row in markup::comparison_row { game, now, in_file } }

pub struct Transfer {
    page: Page,
    /// A file that has been read since the last frame, or why it was refused.
    arrived: Rc<Cell<Option<Result<Sections, String>>>>,
}

impl Transfer {
    pub fn new(settings: &Slot) -> Self {
        Self { page: Page::find(settings.element()), arrived: Rc::default() }
    }

    pub fn list_backups(&self, save: &mut Save) {
        for place in 0..save.backups().len() {
            let mut button = self.page.backups.append_tag("button");
            button.attribute("class", "button small");
            button.text(text::transfer_export_backup(place + 1));
            button.sends(&Request::ExportBackup(place));
        }
    }

    /// `offered` is a file that the player was being asked about before a reload.
    pub fn update(&self, input: &Input, offered: Option<String>, save: &mut Save, reply: &mut Reply) {
        for request in input.messages() {
            match request {
                Request::ExportBackup(place) => {
                    let name = format!("pocket-arcade-backup-{}.json", place + 1);
                    save.backups().get(place).inspect(|backup| files::download(&name, backup));
                    reply.message = Some(text::transfer_exported(name));
                }
                Request::ChooseFile => self.page.file.element().click(),
                Request::FileChosen(_) => self.read_file(),
                _ => {}
            }
        }
        match self.arrived.take().or_else(|| offered.map(|file| parse(file.as_bytes()))) {
            Some(Ok(file)) => {
                (reply.offered, reply.message) = (Some(preview(file, save)), Some(String::new()))
            }
            Some(Err(cause)) => reply.message = Some(text::import_refused(cause)),
            None => {}
        }
    }

    fn read_file(&self) {
        let arrived = Rc::clone(&self.arrived);
        // One byte past the limit is enough to refuse a file of any size.
        files::read_chosen(self.page.file.element().unchecked_ref(), MAX_FILE_BYTES + 1, move |bytes| {
            arrived.set(Some(
                bytes.map_or_else(|| Err(text::UNREADABLE_BY_BROWSER.to_string()), |bytes| parse(&bytes)),
            ));
        });
    }
}

fn parse(file: &[u8]) -> Result<Sections, String> {
    save_file::parse_file(file).map_err(|cause| cause.to_string())
}

/// Sets the file beside the present save, and returns its text. Reading each section is also what mends it.
fn preview(file: Sections, present: &mut Save) -> String {
    let mut file = Save::scratch(file);
    let mut present = Save::scratch(save_file::parse(&present.export()).unwrap_or_default());
    forms().for_each(|form| _ = form.values(&mut file));
    let mut preview = Preview::find(&dom::find(&dom::root(), "#dialogs"));
    preview.comparison.empty();
    for game in GAMES {
        let mut row = Row::append_to(&preview.comparison);
        row.game.text(displayed_name(game.slug));
        row.now.text(describe(game, &mut present));
        row.in_file.text(describe(game, &mut file));
    }
    preview.damage.text(match file.take_problem() {
        Some(SaveProblem::Damaged(parts)) => text::import_damaged(parts.join("; ")),
        _ => String::new(),
    });
    file.export()
}

fn describe(game: &Game, save: &mut Save) -> String {
    let Summary { best, unfinished } = summary(game, save);
    let best = best.unwrap_or_else(|| text::NO_RECORD.to_string());
    if unfinished.is_empty() { best } else { text::import_with_games(unfinished.len() as u32, best) }
}
