//! `localStorage`, which may throw on any access.

use super::dom;
use crate::engine::save::{Store, StoreError};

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
