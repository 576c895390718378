//! The settings dialog as a whole: its form, its keys, and export and import.

use super::dialogs::Dialogs;
use super::key_chooser::KeyChooser;
use super::loader::Loader;
use super::settings_form::{self, SettingsForm};
use super::transfer::{self, Transfer};
use crate::engine::input::Input;
use crate::engine::request::Dialog;
use crate::engine::save::Save;
use crate::platform::prompts::Prompts;

/// What a frame did to the save.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Change {
    Nothing,
    Setting,
    Everything,
}

pub struct SettingsDialog {
    /// Built when the dialog first opens, so that no game's start waits for them.
    rows: Option<(SettingsForm, KeyChooser)>,
    pub transfer: Transfer,
    was_open: bool,
}

impl SettingsDialog {
    pub fn new(loader: Loader) -> Self {
        Self { rows: None, transfer: Transfer::new(loader), was_open: false }
    }

    pub fn is_waiting_for_key(&self) -> bool {
        self.rows.as_ref().is_some_and(|(_, keys)| keys.is_waiting())
    }

    /// Takes input that no keymap has renamed.
    pub fn update(
        &mut self,
        input: &Input,
        dialogs: &mut Dialogs,
        save: &mut Save,
        prompts: &Prompts,
    ) -> Change {
        let mut changed = false;
        if let Some(message) = self.rows.as_mut().and_then(|(_, keys)| keys.update(input, save, prompts)) {
            dialogs.page.message.text(message);
            changed = true;
        }
        for request in input.messages() {
            changed |= settings_form::handle(&request, save);
        }
        match (self.transfer.update(input, dialogs, save), changed) {
            (true, _) => Change::Everything,
            (_, true) => Change::Setting,
            _ => Change::Nothing,
        }
    }

    /// `changed` is whether any setting may have, since the last call.
    pub fn draw(&mut self, changed: bool, dialogs: &mut Dialogs, save: &mut Save, prompts: &Prompts) {
        let is_open = matches!(dialogs.top(), Some(Dialog::Settings | Dialog::Import));
        let was_open = std::mem::replace(&mut self.was_open, is_open);
        if is_open && !was_open {
            dialogs.page.message.text("");
            transfer::list_backups(&mut dialogs.page.backups, save);
        }
        if is_open && (changed || !was_open) {
            let root = &dialogs.page.root;
            let (form, keys) =
                self.rows.get_or_insert_with(|| (SettingsForm::new(root), KeyChooser::new(root)));
            form.show(save);
            keys.show(&save.read(), prompts);
        } else if let (false, Some((_, keys))) = (is_open, &mut self.rows) {
            keys.cancel();
        }
    }
}
