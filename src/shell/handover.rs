//! What outlives a switch from one program to another, which share no memory, or a reload.

use js_sys::{Array, Object};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;

use super::chrome::Notices;
use crate::engine::press_guard::PressGuard;
use crate::engine::request::Dialog;
use crate::engine::save::Held;

#[wasm_bindgen]
extern "C" {
    pub type Handover;

    /// The audio device, which only a gesture could open again.
    #[wasm_bindgen(method, getter)]
    pub fn speaker(this: &Handover) -> Option<Array>;
    #[wasm_bindgen(method, setter)]
    pub fn set_speaker(this: &Handover, speaker: Option<Array>);

    /// A [`Switch`], as postcard, which will do because both programs are of one release.
    #[wasm_bindgen(method, getter)]
    pub fn switch(this: &Handover) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, setter)]
    pub fn set_switch(this: &Handover, switch: Vec<u8>);

    /// A [`Reload`], as JSON. It may be from another release.
    #[wasm_bindgen(method, getter)]
    pub fn reload(this: &Handover) -> Option<String>;
}

impl Default for Handover {
    fn default() -> Self {
        Object::new().unchecked_into()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Switch {
    pub save: Held,
    /// The device in hand, as its place in `Device::ALL`.
    pub device: usize,
    pub seats: [Option<u32>; 2],
    pub guard: PressGuard,
    pub notices: Notices,
}

#[derive(Serialize, Deserialize)]
pub struct Reload {
    pub save: Held,
    /// The rest holds only for this link.
    pub fragment: String,
    pub screen: Value,
    pub dialogs: Vec<Dialog>,
    /// The text of a file that the player is being asked about.
    pub offered: Option<String>,
}

/// By way of `Value`, so that each type needs only one of serde's readers.
pub fn read<T: for<'a> Deserialize<'a>>(json: Option<String>) -> Option<T> {
    T::deserialize(&serde_json::from_str::<Value>(&json?).ok()?).ok()
}
