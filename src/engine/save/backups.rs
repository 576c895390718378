//! Copies of saves that were damaged or displaced, which the settings can export.

use super::store::{Store, StoreError};

pub const BACKUP_KEY: &str = "pocket-arcade.backup";
/// After this many, the newest takes the last place. The first is the likeliest to be whole.
const MAX_BACKUPS: usize = 5;

fn key(place: usize) -> String {
    if place == 0 { BACKUP_KEY.to_owned() } else { format!("{BACKUP_KEY}.{}", place + 1) }
}

/// Oldest first.
pub fn stored(store: &dyn Store) -> Vec<String> {
    (0..MAX_BACKUPS).map_while(|place| store.get(&key(place)).ok().flatten()).collect()
}

pub fn add(store: &dyn Store, text: &str) -> Result<(), StoreError> {
    let earlier = stored(store);
    if earlier.iter().any(|backup| backup == text) {
        return Ok(());
    }
    store.set(&key(earlier.len().min(MAX_BACKUPS - 1)), text)
}
