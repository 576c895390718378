//! Which key or gamepad button does what. Keys go by position (`KeyboardEvent.code`).

use std::collections::BTreeMap;

use crate::text::{Text, shell as text};

/// Something that a player can do. An on-screen control of the same name does it too.
#[derive(Debug)]
pub struct Action {
    /// Unique across the arcade, because saves and markup refer to it.
    pub name: &'static str,
    pub label: Text,
    /// Keys and gamepad buttons. The first of each kind is the one that prompts show.
    pub defaults: &'static [&'static str],
}

/// A game's enum of what its keys, gamepad buttons and on-screen controls do. See [`controls!`].
pub trait Control: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// The same list, as the shell reads it.
    const ACTIONS: &'static [Action];

    fn name(self) -> &'static str;

    fn label(self) -> Text;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|control| control.name() == name)
    }
}

/// Declares a [`Control`]. Each line gives the name in saves and markup, the label, and the default keys.
#[macro_export]
macro_rules! controls {
    ($(#[$meta:meta])* $visibility:vis enum $control:ident {
        $($(#[$doc:meta])* $variant:ident($name:literal, $label:expr, $defaults:expr)),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility enum $control {
            $($(#[$doc])* $variant),+
        }

        impl $crate::engine::keymap::Control for $control {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const ACTIONS: &'static [$crate::engine::keymap::Action] =
                &[$($crate::engine::keymap::Action { name: $name, label: $label, defaults: &$defaults }),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }

            fn label(self) -> $crate::text::Text {
                match self {
                    $(Self::$variant => $label),+
                }
            }
        }
    };
}

/// The keys that the player has chosen, by the name of the action.
pub type ChosenKeys = BTreeMap<String, String>;

controls! {
    /// The shell's controls, which work on every page.
    pub enum Everywhere {
        Pause("pause", text::KEY_PAUSE, ["Escape", "KeyP", "Pad1Start", "Pad2Start"]),
        Mute("mute", text::KEY_MUTE, ["KeyM"]),
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum KeyConflict {
    /// With the label of the action that has the key.
    Taken(Text),
    /// The browser or the menus need it.
    Reserved,
}

#[derive(Debug, Clone, Default)]
pub struct Keymap(Vec<(String, &'static Action)>);

impl Keymap {
    pub fn new(actions: &'static [Action], chosen: &ChosenKeys) -> Self {
        let mut bindings = Vec::new();
        for action in Everywhere::ACTIONS.iter().chain(actions) {
            let key = chosen.get(action.name).filter(|key| !is_reserved(key));
            let defaults = action.defaults.iter().filter(|code| key.is_none() || is_pad(code));
            bindings.extend(key.map(|key| (key.clone(), action)));
            bindings.extend(defaults.map(|&code| (code.to_owned(), action)));
        }
        Self(bindings)
    }

    pub fn action_for(&self, code: &str) -> Option<&'static Action> {
        self.0.iter().find(|(bound, _)| bound == code).map(|&(_, action)| action)
    }

    /// The key, or else the gamepad button, that a prompt should show for an action.
    pub fn code_for(&self, name: &str, on_pad: bool) -> Option<&str> {
        self.0
            .iter()
            .find(|(code, action)| action.name == name && is_pad(code) == on_pad)
            .map(|(code, _)| &**code)
    }

    /// Whether `code` may become the key for the action of this name.
    pub fn check(&self, name: &str, code: &str) -> Result<(), KeyConflict> {
        match self.action_for(code) {
            Some(other) if other.name != name => Err(KeyConflict::Taken(other.label)),
            _ if is_reserved(code) => Err(KeyConflict::Reserved),
            _ => Ok(()),
        }
    }
}

pub fn is_pad(code: &str) -> bool {
    code.starts_with("Pad")
}

fn is_reserved(code: &str) -> bool {
    let function_key = code.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
    let prefixes =
        ["Tab", "Enter", "NumpadEnter", "Escape", "Control", "Alt", "Meta", "Caps", "ContextMenu", "Pad"];
    function_key || code.is_empty() || prefixes.iter().any(|prefix| code.starts_with(prefix))
}

/// What is printed on a key of an American keyboard, or on a gamepad button.
pub fn label(code: &str) -> String {
    let label = match code {
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "Escape" => "Esc",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "R Shift",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "Semicolon" => ";",
        "Quote" => "'",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Minus" => "-",
        "Equal" => "=",
        "Backquote" => "`",
        _ => ["Key", "Digit", "Pad1", "Pad2"]
            .iter()
            .find_map(|prefix| code.strip_prefix(prefix))
            .unwrap_or(code),
    };
    label.to_owned()
}

/// The position of a key, from its character. Remote desktops and on-screen keyboards send no other.
pub fn code_from_character(key: &str) -> String {
    match key.as_bytes() {
        [b' '] => "Space".to_owned(),
        [digit] if digit.is_ascii_digit() => format!("Digit{key}"),
        [letter] if letter.is_ascii_alphabetic() => format!("Key{}", key.to_ascii_uppercase()),
        b"Shift" => "ShiftLeft".to_owned(),
        _ => key.to_owned(),
    }
}
