//! Exports the save to a file, and imports one after showing what it holds.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;

use super::dialogs::Dialogs;
use super::games::{GAMES, NO_PROGRESS, displayed_name};
use crate::engine::input::Input;
use crate::engine::save::{Save, SaveProblem};
use crate::engine::save_file::{self, MAX_FILE_BYTES, Sections};
use crate::engine::settings::Settings;
use crate::platform::files;
use crate::platform::screen::Game;
use crate::platform::ui::Ui;

const ROW: &str =
    r#"<tr><th scope="row" data-slot="game"></th><td data-slot="now"></td><td data-slot="file"></td></tr>"#;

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
        if input.pressed("export") {
            files::download("pocket-arcade-save.json", &save.export());
        }
        if input.pressed("export-backup") {
            files::download("pocket-arcade-damaged.txt", &save.backup().unwrap_or_default());
        }
        if input.pressed("choose-file") {
            dialogs.ui.element("file").click();
        }
        if input.choices("file").next().is_some() {
            self.read_file(&dialogs.ui);
        }
        match self.arrived.take().map(|file| preview(&dialogs.ui, file?, save)) {
            Some(Ok(sections)) => {
                self.offered = Some(sections);
                dialogs.ui.text("message", "");
                dialogs.open("import");
            }
            Some(Err(cause)) => {
                dialogs.ui.text(
                    "message",
                    format_args!("That file cannot be imported: {cause}. Your save is unchanged."),
                );
            }
            None => {}
        }
        let Some(sections) = self.offered.take_if(|_| input.pressed("replace")) else { return false };
        dialogs.close_top();
        let outcome = save.replace(sections);
        dialogs.ui.text(
            "message",
            match &outcome {
                Ok(()) => "The save was imported.".to_owned(),
                Err(problem) => format!("Nothing was imported. {problem}"),
            },
        );
        outcome.is_ok()
    }

    fn read_file(&self, ui: &Ui) {
        let arrived = Rc::clone(&self.arrived);
        // One byte past the limit is enough to refuse a file of any size.
        files::read_chosen(ui.element("file").unchecked_ref(), MAX_FILE_BYTES + 1, move |bytes| {
            arrived.set(Some(match bytes {
                Some(bytes) => save_file::parse_file(&bytes).map_err(|cause| cause.to_string()),
                None => Err("the browser could not read it".to_owned()),
            }));
        });
    }
}

/// Sets the file beside the present save. Reading each section is also what checks it.
fn preview(ui: &Ui, sections: Sections, present: &mut Save) -> Result<Sections, String> {
    let mut file = Save::scratch(sections.clone());
    file.read::<Settings>();
    ui.empty("comparison");
    for game in GAMES {
        let mut row = ui.append("comparison", ROW);
        row.text("game", displayed_name(game));
        row.text("now", describe(game, present));
        row.text("file", describe(game, &mut file));
    }
    match file.take_problem() {
        Some(SaveProblem::Damaged(cause)) => Err(cause.to_string()),
        _ => Ok(sections),
    }
}

fn describe(game: &Game, save: &mut Save) -> String {
    let summary = (game.summary)(save);
    let best = summary.best.unwrap_or_else(|| NO_PROGRESS.to_owned());
    if summary.resume.is_some() { format!("{best}, and a game to continue") } else { best }
}
