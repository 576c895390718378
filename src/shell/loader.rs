//! The page's loader, `www/boot.js`, as a program sees it.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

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

    /// Has the hub's program run `hub::settings::work`. There is no reply while it is being fetched, and
    /// the error is why it could not be.
    #[wasm_bindgen(method, catch, js_name = workSettings)]
    pub fn work_settings(this: &Loader, errand: &str) -> Result<Option<String>, JsValue>;

    /// Call on each frame in which the page could be opened afresh at no cost. If the language should be
    /// another, the loader fetches it, and then does so. The error is why it could not, and comes once.
    #[wasm_bindgen(method, catch, js_name = offerToChangeLanguage)]
    pub fn offer_to_change_language(this: &Loader, setting: Option<&str>) -> Result<(), JsValue>;

    /// From now on the setting holds, and not the link's `lang`.
    #[wasm_bindgen(method, js_name = overruleLinkedLanguage)]
    pub fn overrule_linked_language(this: &Loader);
}
