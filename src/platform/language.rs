//! Takes up the language that `www/languages.js` has fetched.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::text::{AREAS, Locale};

#[wasm_bindgen]
extern "C" {
    /// The `Tongue` of `www/program.d.ts`.
    #[derive(Clone, PartialEq)]
    pub type Tongue;

    #[wasm_bindgen(method)]
    fn list(this: &Tongue, area: &str) -> Array;
    #[wasm_bindgen(method, js_name = isOne)]
    fn is_one(this: &Tongue, count: u32) -> bool;
    #[wasm_bindgen(method)]
    fn number(this: &Tongue, number: u32) -> String;
    #[wasm_bindgen(method)]
    fn date(this: &Tongue, day: &str) -> String;
}

thread_local! {
    static SPOKEN: RefCell<Option<Tongue>> = const { RefCell::new(None) };
}

fn ask<R: Default>(question: impl FnOnce(&Tongue) -> R) -> R {
    SPOKEN.with_borrow(|tongue| tongue.as_ref().map(question)).unwrap_or_default()
}

/// Does nothing with the one that is already spoken.
pub fn speak(tongue: Tongue) {
    if SPOKEN.replace(Some(tongue.clone())).as_ref() == Some(&tongue) {
        return;
    }
    let keep = |words: JsValue| &*words.as_string().unwrap_or_default().leak();
    let locale = Locale {
        words: AREAS.map(|area| &*Vec::from_iter(tongue.list(area).iter().map(keep)).leak()),
        is_one: |count| ask(|tongue| tongue.is_one(count)),
        number: |number| ask(|tongue| tongue.number(number)),
        date: |day| ask(|tongue| tongue.date(day)),
    };
    locale.adopt();
}
