//! The page's loader, `www/boot.js`, as a program sees it.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;

/// The name of the hub's program.
pub const HUB: &str = "pocket-arcade";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Loader;

    /// Hears of every link that is opened: the program that should have the page, or nothing if this
    /// one will do. It does not call back before it has returned.
    #[wasm_bindgen(method, js_name = askFor)]
    pub fn ask_for(this: &Loader, program: Option<&str>);

    /// Has the hub's program run [`super::hub::inspect`]. A refusal rejects with text, and a failure to
    /// fetch that program with an `Error`.
    #[wasm_bindgen(method)]
    pub fn inspect(this: &Loader, file: Vec<u8>, present: &str) -> Promise;
}
