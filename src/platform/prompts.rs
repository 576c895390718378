//! Shows the controls of the device in hand: `<kbd data-key="fire">` names that action's key.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;

use super::dom;
use crate::engine::keymap::{self, Keymap};

#[wasm_bindgen]
extern "C" {
    /// Only Chromium has it, and elsewhere the call throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn keyboard_layout() -> Result<Promise, JsValue>;
}

#[derive(Debug, Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Device {
    #[default]
    Keys,
    Touch,
    Pad,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Keys, Self::Touch, Self::Pad];
}

thread_local! {
    static HAS_NEW_PROMPT: Cell<bool> = const { Cell::new(false) };
}

/// Has the next frame fill in a prompt that was made after its screen opened.
pub fn note_new_prompt() {
    HAS_NEW_PROMPT.set(true);
}

pub struct Prompts {
    /// What is printed on each key, once a browser that knows has said so.
    layout: Rc<RefCell<Option<Map>>>,
    /// The device that the page shows, and whether the layout was known by then.
    shown: Option<(Device, bool)>,
}

impl Default for Prompts {
    fn default() -> Self {
        let layout = Rc::<RefCell<Option<Map>>>::default();
        let answer = Rc::clone(&layout);
        dom::when_settled(keyboard_layout(), move |map| {
            *answer.borrow_mut() = map.map(JsCast::unchecked_into)
        });
        Self { layout, shown: None }
    }
}

impl Prompts {
    /// Call when the keymap or the markup has changed.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    pub fn draw(&mut self, device: Device, keymap: &Keymap) {
        let wanted = Some((device, self.knows_layout()));
        let has_new_prompt = HAS_NEW_PROMPT.take();
        if std::mem::replace(&mut self.shown, wanted) == wanted && !has_new_prompt {
            return;
        }
        // The layout's late arrival must not restyle the whole page.
        let name: &str = device.into();
        if dom::root().get_attribute("data-device").as_deref() != Some(name) {
            dom::set_attribute(&dom::root(), "data-device", name);
        }
        for prompt in dom::all(&dom::root(), "[data-key]") {
            let action = prompt.get_attribute("data-key").unwrap_or_default();
            let label = keymap.code_for(&action, device == Device::Pad).map(|code| self.label(code));
            // Writing the same words would still have the page laid out again.
            if prompt.text_content().unwrap_or_default() != label.as_deref().unwrap_or_default() {
                prompt.set_text_content(label.as_deref());
            }
        }
    }

    pub fn knows_layout(&self) -> bool {
        self.layout.borrow().is_some()
    }

    pub fn label(&self, code: &str) -> String {
        // AZERTY's number row reads "&é" without Shift, but its keys are still printed with digits.
        let printed = self.layout.borrow().as_ref().and_then(|layout| layout.get(&code.into()).as_string());
        printed
            .filter(|_| !code.starts_with("Digit"))
            .map_or_else(|| keymap::label(code), |key| key.to_ascii_uppercase())
    }
}
