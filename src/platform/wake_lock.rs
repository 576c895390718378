//! Keeps the screen lit during play. A gamepad does not count as use of the device.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::dom;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    /// The call throws where there is no such API.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn release(this: &Sentinel) -> Result<Promise, JsValue>;
}

/// Held until it is dropped. The browser also lets go when the tab is hidden, which pauses play.
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    pub fn ask() -> Self {
        let asked = request("screen");
        // A refusal, as on low battery, is no fault.
        dom::when_settled(asked.clone(), |_| {});
        Self(asked.ok())
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        dom::when_settled(self.0.take().ok_or(JsValue::NULL), |granted| {
            if let Some(sentinel) = granted {
                dom::when_settled(sentinel.unchecked_into::<Sentinel>().release(), |_| {});
            }
        });
    }
}
