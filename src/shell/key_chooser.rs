//! The part of the settings that gives an action another key.

use super::games::{GAMES, displayed_name};
use crate::elements;
use crate::engine::input::Input;
use crate::engine::keymap::{Action, KeyConflict, Keymap, is_pad};
use crate::engine::request::Request;
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::markup::shell as markup;
use crate::platform::prompts::Prompts;
use crate::platform::screen::Game;
use crate::platform::slot::Slot;
use crate::text::shell as text;

elements! { struct Page in markup::dialogs { keys } }
elements! { struct Group in markup::key_group { heading, list } }
elements! { struct Button in markup::key_button { label, key } }

pub struct KeyChooser {
    buttons: Vec<(&'static Game, &'static Action, Button)>,
    /// Which button's action the next key is for.
    waiting: Option<usize>,
}

impl KeyChooser {
    pub fn new(dialogs: &Slot) -> Self {
        let (page, mut buttons) = (Page::find(dialogs.element()), Vec::new());
        for game in GAMES {
            let mut group = Group::append_to(&page.keys);
            group.heading.text(text::keys_heading(displayed_name(game)));
            for action in
                game.actions.iter().filter(|action| !action.defaults.iter().all(|code| is_pad(code)))
            {
                let mut button = Button::append_to(&group.list);
                button.label.text(action.label);
                button.root.sends(&Request::Rebind(buttons.len()));
                buttons.push((game, action, button));
            }
        }
        Self { buttons, waiting: None }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn cancel(&mut self) {
        self.waiting = None;
    }

    pub fn show(&mut self, settings: &Settings, prompts: &Prompts) {
        for (index, (game, action, button)) in self.buttons.iter_mut().enumerate() {
            let keymap = Keymap::new(game.actions, &settings.keys);
            let waiting = self.waiting == Some(index);
            let key = keymap.code_for(action.name, false).filter(|_| !waiting);
            button.key.text(key.map_or("…".to_owned(), |code| prompts.label(code)));
            button.root.attribute("aria-pressed", waiting);
        }
    }

    /// Takes input that no keymap has renamed. Returns what to tell the player, if anything changed.
    pub fn update(&mut self, input: &Input, save: &mut Save, prompts: &Prompts) -> Option<String> {
        match input.messages().last() {
            Some(Request::Rebind(index)) => {
                let (_, action, _) = self.buttons.get(index)?;
                self.waiting = Some(index);
                Some(text::keys_ask(action.label))
            }
            Some(Request::ResetKeys) => {
                self.cancel();
                save.update(|settings: &mut Settings| settings.keys.clear());
                Some(text::KEYS_WERE_RESET.to_string())
            }
            // Any other button of the dialog ends the wait.
            Some(_) => self.waiting.take().map(|_| String::new()),
            None => self.choose(input.codes().next()?, save, prompts),
        }
    }

    fn choose(&mut self, code: &str, save: &mut Save, prompts: &Prompts) -> Option<String> {
        let (game, action, _) = &self.buttons[self.waiting?];
        // Keys have capitals, which a key that the browser could not place may lack.
        if code == "Escape" || is_pad(code) || !code.starts_with(|first: char| first.is_ascii_uppercase()) {
            self.cancel();
            return Some(String::new());
        }
        let key = prompts.label(code);
        Some(save.update(|settings: &mut Settings| {
            match Keymap::new(game.actions, &settings.keys).check(action.name, code) {
                Err(KeyConflict::Taken(other)) => text::keys_taken(key, other),
                Err(KeyConflict::Reserved) => text::keys_reserved(key),
                Ok(()) => {
                    settings.keys.insert(action.name.to_owned(), code.to_owned());
                    self.waiting = None;
                    text::keys_chosen(action.label, key)
                }
            }
        }))
    }
}
