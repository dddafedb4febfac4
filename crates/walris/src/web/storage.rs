//! The games' files, in the page's `localStorage`.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use walris_storage::{BrowserStorage, DataDir, KeyValueStore, MemoryStorage};

use super::page;

/// With no `tab_id`, the files are only in memory.
pub(super) fn open(tab_id: Option<&str>) -> DataDir {
    match tab_id {
        Some(id) => DataDir::new(BrowserStorage::new(Arc::new(LocalStorage), id), now),
        None => DataDir::new(MemoryStorage::default(), now),
    }
}

/// `SystemTime::now` panics in a browser.
fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(page::now() as u64)
}

#[derive(Debug)]
struct LocalStorage;

impl KeyValueStore for LocalStorage {
    fn keys(&self) -> Vec<String> {
        page::stored_keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        page::get_stored(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        page::set_stored(key, value)
    }

    fn remove(&self, key: &str) {
        page::remove_stored(key);
    }
}
