//! The settings dialog, as the program that has the page sees it. Its rows need every game's keys and
//! save, so the hub's program works them, and is lent the input and the save on each frame.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::chrome::Notices;
use super::dialogs::Dialogs;
use super::handover;
use super::loader::Loader;
use crate::engine::input::Input;
use crate::engine::request::{Dialog, Request};
use crate::engine::save::{Held, Save};
use crate::engine::save_file;
use crate::platform::files;
use crate::text::shell as text;

const EXPORT_NAME: &str = "pocket-arcade-save.json";

#[derive(Serialize, Deserialize)]
pub struct Errand {
    /// Whether this is the first since the dialog opened.
    pub opens: bool,
    /// Whether something other than the dialog may have changed a setting.
    pub is_stale: bool,
    pub messages: Vec<String>,
    /// As they were recorded, before any keymap.
    pub presses: Vec<String>,
    pub save: Held,
    /// A file to ask about again, after a reload.
    pub offered: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Reply {
    /// Only if it was changed.
    pub save: Option<Held>,
    pub notices: Vec<String>,
    pub message: Option<String>,
    pub waits_for_key: bool,
    /// The text of a file that is fit to import, and is now in the dialog that asks about it.
    pub offered: Option<String>,
}

/// What a frame did to the save.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Nothing,
    Setting,
    Everything,
}

#[derive(Clone, Copy, PartialEq)]
enum Rows {
    Closed,
    Loading,
    Open { waits_for_key: bool },
    Failed,
}

pub struct SettingsDialog {
    loader: Loader,
    rows: Rows,
    pub is_stale: bool,
    /// The text of the file that the player is being asked about.
    pub offered: Option<String>,
}

impl SettingsDialog {
    pub fn new(loader: Loader) -> Self {
        Self { loader, rows: Rows::Closed, is_stale: false, offered: None }
    }

    pub fn is_waiting_for_key(&self) -> bool {
        self.rows == Rows::Open { waits_for_key: true }
    }

    /// Takes input that no keymap has renamed.
    pub fn update(
        &mut self,
        input: &Input,
        dialogs: &mut Dialogs,
        save: &mut Save,
        notices: &mut Notices,
    ) -> Change {
        // This must work even when the hub's program cannot be fetched.
        if input.was_sent(&Request::Export) {
            files::download(EXPORT_NAME, &save.export());
            dialogs.page.message.text(text::transfer_exported(EXPORT_NAME));
        }
        if input.was_sent(&Request::Replace) {
            return self.replace(dialogs, save);
        }
        match dialogs.top() {
            Some(Dialog::Settings) if self.rows != Rows::Failed => {
                self.run_errand(input, dialogs, save, notices)
            }
            Some(Dialog::Settings | Dialog::Import) => Change::Nothing,
            _ => {
                (self.rows, self.offered) = (Rows::Closed, None);
                Change::Nothing
            }
        }
    }

    fn run_errand(
        &mut self,
        input: &Input,
        dialogs: &mut Dialogs,
        save: &mut Save,
        notices: &mut Notices,
    ) -> Change {
        let opens = !matches!(self.rows, Rows::Open { .. });
        let errand = Errand {
            opens,
            is_stale: std::mem::take(&mut self.is_stale),
            messages: input.spellings().to_vec(),
            presses: input.codes().map(str::to_owned).collect(),
            save: save.held(),
            offered: self.offered.clone().filter(|_| opens),
        };
        let reply: Reply = match self.loader.work_settings(&json!(errand).to_string()).map(handover::read) {
            Ok(Some(reply)) => reply,
            Ok(None) => return self.stand_in(Rows::Loading, dialogs, text::SETTINGS_LOADING.to_string()),
            Err(cause) => {
                return self.stand_in(
                    Rows::Failed,
                    dialogs,
                    text::settings_unloaded(cause.as_string().unwrap_or_default()),
                );
            }
        };
        self.rows = Rows::Open { waits_for_key: reply.waits_for_key };
        reply.notices.iter().for_each(|notice| notices.tell(notice));
        if let Some(message) = reply.message.or(opens.then(String::new)) {
            dialogs.page.message.text(message);
        }
        if reply.offered.is_some() {
            self.offered = reply.offered;
            dialogs.open(Dialog::Import);
        }
        reply.save.map_or(Change::Nothing, |held| {
            save.take_over(held);
            Change::Setting
        })
    }

    fn stand_in(&mut self, rows: Rows, dialogs: &mut Dialogs, message: String) -> Change {
        self.rows = rows;
        dialogs.page.message.text(message);
        Change::Nothing
    }

    fn replace(&mut self, dialogs: &mut Dialogs, save: &mut Save) -> Change {
        let Some(Ok(sections)) = self.offered.take().as_deref().map(save_file::parse) else {
            return Change::Nothing;
        };
        dialogs.close_top();
        let (message, change) = match save.replace(sections) {
            Ok(()) => (text::IMPORT_DONE.to_string(), Change::Everything),
            Err(problem) => (text::import_failed(problem), Change::Nothing),
        };
        dialogs.page.message.text(message);
        change
    }
}
