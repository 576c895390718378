//! Exports the save to a file, and imports one after showing what it holds.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::dialogs::Dialogs;
use super::loader::Loader;
use crate::engine::input::Input;
use crate::engine::request::{Dialog, Request};
use crate::engine::save::Save;
use crate::engine::save_file::{self, MAX_FILE_BYTES};
use crate::platform::files;
use crate::platform::slot::Slot;
use crate::text::shell as text;

#[derive(Clone)]
pub struct Transfer {
    loader: Loader,
    /// The text of a file that has been looked over since the last frame, or why it was not taken.
    arrived: Rc<Cell<Option<Result<String, String>>>>,
    /// The text that the player is being asked about.
    pub offered: Option<String>,
}

impl Transfer {
    pub fn new(loader: Loader) -> Self {
        Self { loader, arrived: Rc::default(), offered: None }
    }

    /// Returns whether the save was replaced.
    pub fn update(&mut self, input: &Input, dialogs: &mut Dialogs, save: &mut Save) -> bool {
        let mut replaced = false;
        for request in input.messages() {
            let mut export = |name: &str, text: &str| {
                files::download(name, text);
                dialogs.page.message.text(text::transfer_exported(name));
            };
            match request {
                Request::Export => export("pocket-arcade-save.json", &save.export()),
                Request::ExportBackup(place) => {
                    if let Some(backup) = save.backups().get(place) {
                        export(&format!("pocket-arcade-backup-{}.json", place + 1), backup);
                    }
                }
                Request::ChooseFile => dialogs.page.file.element().click(),
                Request::FileChosen(_) => self.read_file(&dialogs.page.file, save.export()),
                Request::Replace => replaced |= self.replace(dialogs, save),
                _ => {}
            }
        }
        match self.arrived.take() {
            Some(Ok(file)) => {
                self.offered = Some(file);
                dialogs.page.message.text("");
                dialogs.open(Dialog::Import);
            }
            Some(Err(message)) => dialogs.page.message.text(message),
            None => {}
        }
        replaced
    }

    fn replace(&mut self, dialogs: &mut Dialogs, save: &mut Save) -> bool {
        let Some(Ok(sections)) = self.offered.take().as_deref().map(save_file::parse) else { return false };
        dialogs.close_top();
        let outcome = save.replace(sections);
        match &outcome {
            Ok(()) => dialogs.page.message.text(text::IMPORT_DONE),
            Err(problem) => dialogs.page.message.text(text::import_failed(problem)),
        }
        outcome.is_ok()
    }

    fn read_file(&self, input: &Slot, present: String) {
        let reader = self.clone();
        // One byte past the limit is enough to refuse a file of any size.
        files::read_chosen(input.element().unchecked_ref(), MAX_FILE_BYTES + 1, move |file| {
            reader.offer(file, present)
        });
    }

    /// Has a file looked over, and then asks the player about it.
    pub fn offer(&self, file: Option<Vec<u8>>, present: String) {
        let (arrived, loader) = (Rc::clone(&self.arrived), self.loader.clone());
        spawn_local(async move { arrived.set(Some(look_over(&loader, file, &present).await)) });
    }
}

async fn look_over(loader: &Loader, file: Option<Vec<u8>>, present: &str) -> Result<String, String> {
    let file = file.ok_or_else(|| text::import_refused(text::UNREADABLE_BY_BROWSER))?;
    match JsFuture::from(loader.inspect(file, present)).await {
        Ok(text) => Ok(text.as_string().unwrap_or_default()),
        Err(cause) => Err(match cause.as_string() {
            Some(cause) => text::import_refused(cause),
            None => text::import_unchecked(String::from(cause.unchecked_into::<js_sys::Error>().message())),
        }),
    }
}

/// Gives the settings a button for each backup.
pub fn list_backups(list: &mut Slot, save: &Save) {
    list.empty();
    for place in 0..save.backups().len() {
        let mut button = list.append_tag("button");
        button.attribute("class", "button small");
        button.text(text::transfer_export_backup(place + 1));
        button.sends(&Request::ExportBackup(place));
    }
}
