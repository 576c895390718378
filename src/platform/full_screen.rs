//! The whole screen, where the browser offers it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::dom;

#[wasm_bindgen]
extern "C" {
    type Root;

    // The binding in web-sys drops the promise, whose refusal would then be an uncaught error.
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Root) -> Result<Promise, JsValue>;
}

/// An iPhone has no full screen, and a frame has none unless its page allows it.
pub fn is_offered() -> bool {
    let document = dom::document();
    dom::has(&document, "fullscreenEnabled") && document.fullscreen_enabled()
}

pub fn toggle() {
    if dom::document().fullscreen_element().is_some() {
        dom::document().exit_fullscreen();
    } else {
        dom::when_settled(dom::root().unchecked_into::<Root>().request_fullscreen(), |_| {});
    }
}
