//! What outlives a switch from one program to another. They share no memory, so it is a JavaScript object.

use js_sys::{Array, Object};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    pub type Handover;

    /// The audio device, which only a gesture could open again.
    #[wasm_bindgen(method, getter)]
    pub fn speaker(this: &Handover) -> Option<Array>;
    #[wasm_bindgen(method, setter)]
    pub fn set_speaker(this: &Handover, speaker: Option<Array>);

    /// The save as it is in memory, which is the only copy when storage is blocked.
    #[wasm_bindgen(method, getter)]
    pub fn save(this: &Handover) -> String;
    #[wasm_bindgen(method, setter)]
    pub fn set_save(this: &Handover, save: &str);

    /// The device in hand, as its place in `Device::ALL`.
    #[wasm_bindgen(method, getter)]
    pub fn device(this: &Handover) -> usize;
    #[wasm_bindgen(method, setter)]
    pub fn set_device(this: &Handover, device: usize);

    #[wasm_bindgen(method, getter)]
    pub fn notice_seconds(this: &Handover) -> f64;
    #[wasm_bindgen(method, setter)]
    pub fn set_notice_seconds(this: &Handover, seconds: f64);
}

impl Default for Handover {
    fn default() -> Self {
        Object::new().unchecked_into()
    }
}
