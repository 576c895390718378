//! The part of the settings that gives an action another key.

use super::games::{GAMES, displayed_name};
use crate::engine::input::Input;
use crate::engine::keymap::{Action, Keymap, is_pad};
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::platform::prompts::Prompts;
use crate::platform::screen::Game;
use crate::platform::ui::{ROOT, Ui};

const GROUP: &str = r#"<div><h3 data-slot="game"></h3><div class="bindings" data-slot="list"></div></div>"#;
const BUTTON: &str = r#"<button><span data-slot="label"></span> <kbd data-slot="key"></kbd></button>"#;

pub struct KeyChooser {
    buttons: Vec<(&'static Game, &'static Action, Ui)>,
    /// Which button's action the next key is for.
    waiting: Option<usize>,
}

impl KeyChooser {
    pub fn new(ui: &Ui) -> Self {
        let mut buttons = Vec::new();
        for game in GAMES {
            let mut group = ui.append("keys", GROUP);
            group.text("game", format_args!("Keys: {}", displayed_name(game)));
            for action in
                game.actions.iter().filter(|action| !action.defaults.iter().all(|code| is_pad(code)))
            {
                let mut button = group.append("list", BUTTON);
                button.text("label", action.label);
                button.attribute(ROOT, "data-action", format_args!("rebind:{}", buttons.len()));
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
            button.text("key", key.map_or("…".to_owned(), |code| prompts.label(code)));
            button.attribute(ROOT, "aria-pressed", waiting);
        }
    }

    /// Takes input that no keymap has renamed. Returns what to tell the player, if anything changed.
    pub fn update(&mut self, input: &Input, save: &mut Save, prompts: &Prompts) -> Option<String> {
        if let Some(index) = input.choices("rebind").find_map(|index| index.parse::<usize>().ok()) {
            self.waiting = Some(index);
            return Some(format!("Press a key for “{}”, or Esc to keep it.", self.buttons[index].1.label));
        }
        if input.pressed("reset-keys") {
            self.waiting = None;
            save.update(|settings: &mut Settings| settings.keys.clear());
            return Some("Every key is back to its default.".to_owned());
        }
        let (game, action, _) = &self.buttons[self.waiting?];
        let code = input.presses().next()?;
        // Keys have capitals. Anything else is another button of the dialog.
        if code == "Escape" || is_pad(code) || !code.starts_with(|first: char| first.is_ascii_uppercase()) {
            self.waiting = None;
            return Some(String::new());
        }
        let key = prompts.label(code);
        Some(save.update(|settings: &mut Settings| {
            if let Err(conflict) = Keymap::new(game.actions, &settings.keys).check(action.name, code) {
                return format!("{key} {conflict}");
            }
            settings.keys.insert(action.name.to_owned(), code.to_owned());
            self.waiting = None;
            format!("“{}” is now {key}.", action.label)
        }))
    }
}
