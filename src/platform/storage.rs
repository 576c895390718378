//! `localStorage`, which may throw on any access.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::dom;
use crate::engine::save::{Store, StoreError};

#[wasm_bindgen]
extern "C" {
    /// The call throws where there is no such API, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Asks the browser never to clear our storage of its own accord.
pub fn ask_to_persist(if_refused: impl FnOnce() + 'static) {
    dom::when_settled(persist(), |granted| {
        if granted != Some(JsValue::TRUE) {
            if_refused();
        }
    });
}

pub struct LocalStore;

fn storage() -> Result<web_sys::Storage, StoreError> {
    dom::window().local_storage().ok().flatten().ok_or(StoreError)
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        storage()?.get_item(key).map_err(|_| StoreError)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        storage()?.set_item(key, text).map_err(|_| StoreError)
    }
}
