//! A storage in a browser, which keeps only strings by key.

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walris_text::tr;

use crate::deflate::{deflate, inflate};
use crate::memory::children;
use crate::{Lock, MemoryStorage, Storage};

/// Other programs on the same host share the keys. These prefixes are a released format.
const FILE_PREFIX: &str = "walris/file/";
const CLAIM_PREFIX: &str = "walris/claim/";

/// Strings by key, as in a browser's `localStorage`.
pub trait KeyValueStore: Debug + Send + Sync {
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;

    /// The value of a key, if it has one.
    fn get(&self, key: &str) -> Option<String>;

    /// Sets a value in one step, and says whether there was room for it.
    fn set(&self, key: &str, value: &str) -> bool;

    /// Removes a key, if it is there.
    fn remove(&self, key: &str);
}

/// Files in a [`KeyValueStore`], as one tab sees them. Clones are the same tab.
///
/// A browser allows about five million characters, so each file is deflated, and each byte of that is
/// one character.
///
/// A tab cannot wait for another, so the lock holds only within the tab. Every change reads its file
/// afresh and writes it in the same few milliseconds, and only in those could two tabs collide.
#[derive(Clone, Debug)]
pub struct BrowserStorage {
    store: Arc<dyn KeyValueStore>,
    /// Stored with each of this tab's claims, so that the page can remove the claims of closed tabs.
    tab_id: String,
    /// Provides the lock within this tab. It holds no files.
    within_tab: MemoryStorage,
}

impl BrowserStorage {
    /// `tab_id` must differ from that of every other tab.
    pub fn new(store: Arc<dyn KeyValueStore>, tab_id: &str) -> Self {
        Self { store, tab_id: tab_id.to_owned(), within_tab: MemoryStorage::default() }
    }

    fn get(&self, name: &str) -> Option<String> {
        self.store.get(&file_key(name))
    }

    fn set(&self, key: &str, value: &str) -> io::Result<()> {
        if self.store.set(key, value) {
            return Ok(());
        }
        Err(io::Error::new(io::ErrorKind::StorageFull, tr!("browser-storage-full")))
    }
}

fn file_key(name: &str) -> String {
    format!("{FILE_PREFIX}{name}")
}

impl Storage for BrowserStorage {
    fn location(&self, name: &str) -> PathBuf {
        Path::new("browser").join(name)
    }

    fn exists(&self, name: &str) -> bool {
        self.get(name).is_some() || !self.list(name).is_empty()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        children(self.store.keys().iter().filter_map(|key| key.strip_prefix(FILE_PREFIX)), folder)
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let deflated: Vec<u8> = value.chars().map(|character| character as u8).collect();
        inflate(&deflated, limit).map(Some)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let value: String = deflate(bytes)?.into_iter().map(char::from).collect();
        self.set(&file_key(name), &value)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.set(&file_key(to), &self.get(from).ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.get(name).ok_or(io::ErrorKind::NotFound)?;
        self.store.remove(&file_key(name));
        Ok(())
    }

    fn lock(&self) -> io::Result<Lock> {
        self.within_tab.lock()
    }

    fn try_claim(&self, name: &str) -> io::Result<Option<Lock>> {
        let key = format!("{CLAIM_PREFIX}{name}");
        if self.store.get(&key).is_some() {
            return Ok(None);
        }
        self.set(&key, &self.tab_id)?;
        Ok(Some(Box::new(Unclaim { store: Arc::clone(&self.store), key })))
    }
}

/// Gives a claim up when it is dropped.
struct Unclaim {
    store: Arc<dyn KeyValueStore>,
    key: String,
}

impl Drop for Unclaim {
    fn drop(&mut self) {
        self.store.remove(&self.key);
    }
}
