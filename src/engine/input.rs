//! What the player's keys, fingers and gamepads did since the last frame.
//!
//! Keys and gamepad buttons are recorded by position (`Digit1`, `Pad1A`), and a keymap renames them
//! to actions (`fire`), which is what on-screen controls are called too. What menu buttons
//! send is kept apart, as messages.

use glam::Vec2;
use serde::de::DeserializeOwned;

use super::keymap::{Control, Keymap};
use super::message;

/// A finger or mouse button that went down on a control and is still down. Places are CSS pixels.
#[derive(Debug, Clone)]
pub struct Finger {
    id: i32,
    control: String,
    pub origin: Vec2,
    pub at: Vec2,
}

#[derive(Debug, Clone, Default)]
pub struct Input {
    presses: Vec<String>,
    messages: Vec<String>,
    keys: Vec<String>,
    fingers: Vec<Finger>,
    /// How far fingers moved on each control since the last frame, even if they have lifted since.
    drags: Vec<(String, Vec2)>,
    /// The first gamepad's left and right sticks, with y down.
    pub sticks: [Vec2; 2],
}

impl Input {
    /// This frame's presses of a game's controls, oldest first.
    pub fn controls<C: Control>(&self) -> impl Iterator<Item = C> {
        self.presses.iter().filter_map(|name| C::from_name(name))
    }

    pub fn just_pressed(&self, control: impl Control) -> bool {
        self.presses.iter().any(|name| name == control.name())
    }

    /// Counts a press that was over within the frame, so that no tap is too short.
    pub fn is_held(&self, control: impl Control) -> bool {
        self.keys.iter().any(|name| name == control.name())
            || self.finger(control).is_some()
            || self.just_pressed(control)
    }

    /// The first finger still down of those that landed on `control`.
    pub fn finger(&self, control: impl Control) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.control == control.name())
    }

    pub fn has_finger_down(&self) -> bool {
        !self.fingers.is_empty()
    }

    pub fn drag(&self, control: impl Control) -> Vec2 {
        self.drags.iter().filter(|(name, _)| name == control.name()).map(|(_, moved)| moved).sum()
    }

    /// What buttons and fields sent in this frame that is an `M`, oldest first.
    pub fn messages<M: DeserializeOwned>(&self) -> impl Iterator<Item = M> {
        self.messages.iter().filter_map(|spelling| message::read(spelling))
    }

    pub fn was_sent<M: DeserializeOwned + PartialEq>(&self, message: &M) -> bool {
        self.messages::<M>().any(|sent| sent == *message)
    }

    /// This frame's presses as they were recorded, for input that no keymap has renamed.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.presses.iter().map(String::as_str)
    }

    /// This frame's messages, as markup spells them.
    pub fn spellings(&self) -> &[String] {
        &self.messages
    }

    /// Records a message, as markup spells it.
    pub fn send(&mut self, spelling: &str) {
        self.messages.push(spelling.to_owned());
    }

    pub fn apply(&mut self, keymap: &Keymap) {
        for name in self.presses.iter_mut().chain(&mut self.keys) {
            if let Some(action) = keymap.action_for(name) {
                action.name.clone_into(name);
            }
        }
    }

    pub fn press(&mut self, name: &str) {
        self.presses.push(name.to_owned());
    }

    /// Repeats of a held key are not presses, but they do restore a hold that a pause released.
    pub fn key_down(&mut self, code: &str, repeat: bool) {
        if !repeat {
            self.press(code);
        }
        self.key_up(code);
        self.keys.push(code.to_owned());
    }

    pub fn key_up(&mut self, code: &str) {
        self.keys.retain(|held| held != code);
    }

    pub fn finger_down(&mut self, id: i32, control: &str, at: Vec2) {
        self.finger_up(id);
        self.press(control);
        self.fingers.push(Finger { id, control: control.to_owned(), origin: at, at });
    }

    pub fn finger_moved(&mut self, id: i32, at: Vec2) {
        if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) {
            self.drags.push((finger.control.clone(), at - finger.at));
            finger.at = at;
        }
    }

    pub fn finger_up(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.id != id);
    }

    pub fn release_all(&mut self) {
        self.keys.clear();
        self.fingers.clear();
    }

    /// Hands over this frame's input, and keeps only what is still held.
    pub fn take_frame(&mut self) -> Self {
        let frame = self.clone();
        self.presses.clear();
        self.messages.clear();
        self.drags.clear();
        frame
    }
}
