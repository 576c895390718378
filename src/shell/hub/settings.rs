//! The rows of the settings dialog, which the hub's program works on behalf of whichever has the page.

use std::cell::RefCell;

use serde_json::json;

use super::key_chooser::KeyChooser;
use super::settings_form::{self, SettingsForm};
use super::transfer::Transfer;
use crate::engine::input::Input;
use crate::engine::save::Save;
use crate::markup::shell as markup;
use crate::platform::dom;
use crate::platform::prompts::Prompts;
use crate::platform::slot::Slot;
use crate::platform::storage::LocalStore;
use crate::shell::handover;
use crate::shell::settings_dialog::{Errand, Reply};

thread_local! {
    static ROWS: RefCell<Option<Rows>> = const { RefCell::new(None) };
}

struct Rows {
    form: SettingsForm,
    keys: KeyChooser,
    transfer: Transfer,
    prompts: Prompts,
    /// Whether the keys were shown by the keyboard's own layout, which the browser tells a moment late.
    knew_layout: bool,
}

/// Takes an [`Errand`] and returns a [`Reply`], each as JSON. It is called on every frame of the dialog.
pub fn work(errand: String) -> String {
    let errand: Errand = handover::read(Some(errand)).expect("the errand is from this release");
    ROWS.with_borrow_mut(|rows| {
        rows.take_if(|_| errand.opens);
        json!(rows.get_or_insert_with(Rows::new).work(errand)).to_string()
    })
}

impl Rows {
    fn new() -> Self {
        let root = Slot::new(dom::find(&dom::root(), "#dialogs .settings"));
        root.element().set_inner_html(&markup::settings::MARKUP.html());
        Self {
            form: SettingsForm::new(&root),
            keys: KeyChooser::new(&root),
            transfer: Transfer::new(&root),
            prompts: Prompts::default(),
            knew_layout: false,
        }
    }

    fn work(&mut self, errand: Errand) -> Reply {
        let (mut input, mut save) = (Input::default(), Save::new(Box::new(LocalStore)));
        errand.messages.iter().for_each(|message| input.send(message));
        errand.presses.iter().for_each(|code| input.press(code));
        save.take_over(errand.save);
        let mut reply =
            Reply { message: self.keys.update(&input, &mut save, &self.prompts), ..Reply::default() };
        let mut changed = reply.message.is_some();
        for request in input.messages() {
            changed |= settings_form::handle(&request, &mut save);
        }
        self.transfer.update(&input, errand.offered, &mut save, &mut reply);
        if errand.opens {
            self.transfer.list_backups(&mut save);
        }
        let knew_layout = std::mem::replace(&mut self.knew_layout, self.prompts.knows_layout());
        if changed || errand.opens || errand.is_stale || knew_layout != self.knew_layout {
            self.form.show(&mut save);
            self.keys.show(&save.read(), &self.prompts);
            reply.notices =
                std::iter::from_fn(|| save.take_problem()).map(|problem| problem.to_string()).collect();
        }
        reply.save = (changed || !reply.notices.is_empty()).then(|| save.held());
        Reply { waits_for_key: self.keys.is_waiting(), ..reply }
    }
}
