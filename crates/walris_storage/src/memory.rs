//! A storage that lasts only as long as the program.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use crate::storage::Patience;
use crate::{Lock, Storage};

/// Files in memory. Clones share them, as two copies of the program share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    is_locked: Mutex<bool>,
    unlocked: Condvar,
    patience: Patience,
    claims: Mutex<BTreeSet<String>>,
}

impl MemoryStorage {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn location(&self, name: &str) -> PathBuf {
        Path::new("memory").join(name)
    }

    fn exists(&self, name: &str) -> bool {
        self.files().contains_key(name) || !self.list(name).is_empty()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        children(self.files().keys().map(String::as_str), folder)
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).map(|bytes| bytes[..bytes.len().min(limit)].to_vec()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut files = self.files();
        let bytes = files.remove(from).ok_or(io::ErrorKind::NotFound)?;
        files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(())
    }

    fn lock(&self) -> io::Result<Lock> {
        self.0.patience.wait(|time| {
            let mut is_locked = self.0.is_locked.lock().unwrap_or_else(PoisonError::into_inner);
            // A timed wait panics in a browser even if there is nothing to wait for.
            if *is_locked {
                let waited = self.0.unlocked.wait_timeout_while(is_locked, time, |it| *it);
                is_locked = waited.unwrap_or_else(PoisonError::into_inner).0;
            }
            if *is_locked {
                return Ok(None);
            }
            *is_locked = true;
            Ok(Some(Box::new(Unlock(Arc::clone(&self.0)))))
        })
    }

    fn try_claim(&self, name: &str) -> io::Result<Option<Lock>> {
        if !self.0.claims.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned()) {
            return Ok(None);
        }
        Ok(Some(Box::new(Unclaim { shared: Arc::clone(&self.0), name: name.to_owned() })))
    }
}

/// What is directly inside a folder, in order, where only the full names of files are known.
pub(crate) fn children<'a>(files: impl Iterator<Item = &'a str>, folder: &str) -> Vec<String> {
    let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    let mut names = BTreeSet::new();
    for file in files {
        if let Some(inside) = file.strip_prefix(&prefix) {
            let child = inside.split_once('/').map_or(inside, |(subfolder, _)| subfolder);
            names.insert(child.to_owned());
        }
    }
    names.into_iter().collect()
}

/// Gives a claim up when it is dropped.
struct Unclaim {
    shared: Arc<Shared>,
    name: String,
}

impl Drop for Unclaim {
    fn drop(&mut self) {
        self.shared.claims.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.name);
    }
}

/// Gives the lock back when it is dropped.
struct Unlock(Arc<Shared>);

impl Drop for Unlock {
    fn drop(&mut self) {
        *self.0.is_locked.lock().unwrap_or_else(PoisonError::into_inner) = false;
        self.0.unlocked.notify_one();
    }
}
