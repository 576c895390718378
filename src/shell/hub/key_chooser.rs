//! The part of the settings that shows every key, and changes any of them.

use super::games::{GAMES, MODES};
use crate::elements;
use crate::engine::input::Input;
use crate::engine::keymap::{Action, Control, Everywhere, KeyConflict, KeySlot, Keymap, is_pad};
use crate::engine::request::Request;
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::markup::shell as markup;
use crate::platform::prompts::Prompts;
use crate::platform::slot::Slot;
use crate::shell::routes::displayed_name;
use crate::text::shell as text;

elements! { struct Page in markup::settings { keys } }
elements! { struct Group in markup::key_group { heading, list } }
elements! { struct Row in markup::key_row { label } }
elements! { struct Button in markup::key_button { key } }

pub struct KeyChooser {
    /// Each with the actions that are in use beside its own.
    buttons: Vec<(&'static [Action], KeySlot, Button)>,
    /// Which button the next key is for.
    waiting: Option<usize>,
}

impl KeyChooser {
    pub fn new(settings: &Slot) -> Self {
        let (page, mut buttons) = (Page::find(settings.element()), Vec::new());
        let sets = action_sets().into_iter().map(|(name, actions)| (name, actions, actions));
        for (name, actions, beside) in
            sets.chain([(text::KEYS_EVERYWHERE.to_string(), Everywhere::ACTIONS, &[][..])])
        {
            let mut group = Group::append_to(&page.keys);
            group.heading.text(text::keys_heading(name));
            for action in actions.iter().filter(|action| action.slots().next().is_some()) {
                let mut row = Row::append_to(&group.list);
                row.label.text(action.label);
                for slot in action.slots() {
                    let mut button = Button::append_to(&row.root);
                    button.root.sends(&Request::Rebind(buttons.len()));
                    buttons.push((beside, slot, button));
                }
            }
        }
        Self { buttons, waiting: None }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    fn cancel(&mut self) {
        self.waiting = None;
    }

    pub fn show(&mut self, settings: &Settings, prompts: &Prompts) {
        let mut index = 0..;
        for set in self.buttons.chunk_by_mut(|a, b| std::ptr::eq(a.0, b.0)) {
            let keymap = Keymap::new(set[0].0, &settings.keys);
            for (_, slot, button) in set {
                let waiting = self.waiting == index.next();
                let key = keymap
                    .key_in(*slot)
                    .map_or_else(|| text::KEYS_NONE.to_string(), |code| prompts.label(code));
                button.key.text(if waiting { "…" } else { &key });
                button.root.attribute("aria-label", text::keys_slot(slot.action.label, key));
                button.root.attribute("aria-pressed", waiting);
            }
        }
    }

    /// Takes input that no keymap has renamed. Returns what to tell the player, if anything changed.
    pub fn update(&mut self, input: &Input, save: &mut Save, prompts: &Prompts) -> Option<String> {
        match input.messages().last() {
            Some(Request::Rebind(index)) => {
                let (_, slot, _) = self.buttons.get(index)?;
                self.waiting = Some(index);
                Some(text::keys_ask(slot.action.label))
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
        let &(beside, slot, _) = &self.buttons[self.waiting?];
        // Keys have capitals, which a key that the browser could not place may lack.
        if code == "Escape" || is_pad(code) || !code.starts_with(|first: char| first.is_ascii_uppercase()) {
            self.cancel();
            return Some(String::new());
        }
        // Pause and Mute must be free in every game.
        let sets =
            if beside.is_empty() { action_sets().iter().map(|set| set.1).collect() } else { vec![beside] };
        let key = prompts.label(code);
        Some(save.update(|settings: &mut Settings| {
            match sets.iter().try_for_each(|actions| Keymap::new(actions, &settings.keys).check(slot, code)) {
                Err(KeyConflict::Taken(other)) => text::keys_taken(key, other),
                Err(KeyConflict::Reserved) => text::keys_reserved(key),
                Ok(()) => {
                    settings.keys.insert(slot.name(), code.to_owned());
                    self.waiting = None;
                    text::keys_chosen(slot.action.label, key)
                }
            }
        }))
    }
}

/// Each set of actions that are in use together, with the name of its game or mode.
fn action_sets() -> Vec<(String, &'static [Action])> {
    let games = GAMES.iter().map(|game| (displayed_name(game.slug), game.actions));
    games.chain(MODES.iter().filter_map(|mode| Some((mode.name.to_string(), mode.actions?)))).collect()
}
