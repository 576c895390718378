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

/// The keys that the player has chosen, by [`KeySlot::name`].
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

/// One of an action's places for a key. It has as many as it has default keys.
#[derive(Debug, Clone, Copy)]
pub struct KeySlot {
    pub action: &'static Action,
    pub place: usize,
    default: &'static str,
}

impl KeySlot {
    /// Its name in [`ChosenKeys`]: `forward` for the first key, and `forward#2` for the second.
    pub fn name(self) -> String {
        match self.place {
            0 => self.action.name.to_owned(),
            place => format!("{}#{}", self.action.name, place + 1),
        }
    }

    fn is(self, other: Self) -> bool {
        (self.action.name, self.place) == (other.action.name, other.place)
    }
}

impl Action {
    pub fn slots(&'static self) -> impl Iterator<Item = KeySlot> {
        let keys = self.defaults.iter().filter(|code| !is_pad(code));
        keys.enumerate().map(move |(place, default)| KeySlot { action: self, place, default })
    }
}

/// A save has given one key two meanings, and `moved` has had to do without it.
#[derive(Debug, Clone)]
pub struct KeyClash {
    pub code: String,
    pub kept: KeySlot,
    pub moved: KeySlot,
}

#[derive(Debug, Clone, Default)]
pub struct Keymap {
    keys: Vec<(String, KeySlot)>,
    actions: &'static [Action],
    /// The first that a player would notice.
    pub clash: Option<KeyClash>,
}

impl Keymap {
    /// A chosen key comes before a default one, and a choice that is taken gives way to its default.
    pub fn new(actions: &'static [Action], chosen: &ChosenKeys) -> Self {
        let mut keymap = Self { actions, ..Self::default() };
        let slots = || Everywhere::ACTIONS.iter().chain(actions).flat_map(Action::slots);
        for slot in slots() {
            if let Some(code) = chosen.get(&slot.name()).filter(|code| !is_reserved(code)) {
                keymap.bind(slot, code, true);
            }
        }
        for slot in slots() {
            if keymap.key_in(slot).is_none() {
                let is_only_key = keymap.code_for(slot.action.name, false).is_none();
                keymap.bind(slot, slot.default, is_only_key);
            }
        }
        keymap
    }

    fn bind(&mut self, slot: KeySlot, code: &str, would_be_missed: bool) {
        match self.holder(code) {
            None => self.keys.push((code.to_owned(), slot)),
            Some(kept) if would_be_missed && kept.action.name != slot.action.name => {
                self.clash.get_or_insert(KeyClash { code: code.to_owned(), kept, moved: slot });
            }
            Some(_) => {}
        }
    }

    fn holder(&self, code: &str) -> Option<KeySlot> {
        self.keys.iter().find(|(bound, _)| bound == code).map(|&(_, slot)| slot)
    }

    fn all_actions(&self) -> impl Iterator<Item = &'static Action> + use<> {
        Everywhere::ACTIONS.iter().chain(self.actions)
    }

    pub fn key_in(&self, slot: KeySlot) -> Option<&str> {
        self.keys.iter().find(|(_, bound)| bound.is(slot)).map(|(code, _)| &**code)
    }

    pub fn action_for(&self, code: &str) -> Option<&'static Action> {
        if is_pad(code) {
            return self.all_actions().find(|action| action.defaults.contains(&code));
        }
        self.holder(code).map(|slot| slot.action)
    }

    /// The key, or else the gamepad button, that a prompt should show for an action.
    pub fn code_for(&self, name: &str, on_pad: bool) -> Option<&str> {
        let action = self.all_actions().find(|action| action.name == name)?;
        if on_pad {
            return action.defaults.iter().copied().find(|code| is_pad(code));
        }
        action.slots().find_map(|slot| self.key_in(slot))
    }

    /// Whether `code` may go in `slot`.
    pub fn check(&self, slot: KeySlot, code: &str) -> Result<(), KeyConflict> {
        match self.holder(code) {
            Some(other) if !other.is(slot) => Err(KeyConflict::Taken(other.action.label)),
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
        "Space" => text::KEYCAP_SPACE.words(),
        "Escape" => text::KEYCAP_ESCAPE.words(),
        "ShiftLeft" => text::KEYCAP_SHIFT.words(),
        "ShiftRight" => text::KEYCAP_RIGHT_SHIFT.words(),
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
