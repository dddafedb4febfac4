//! The one folder that holds all of the games' files, as text.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use walris_core::text::Problems;
use walris_text::tr;

use crate::decode::{READ_LIMIT, decode};
use crate::{FileError, LoadError, Lock, Storage};

/// The games' files, in some [`Storage`]. Clones share it.
///
/// A name such as `Shapes.TXT` serves wherever `shapes.txt` is missing.
#[derive(Clone, Debug)]
pub struct DataDir {
    storage: Arc<dyn Storage>,
    clock: fn() -> SystemTime,
}

impl DataDir {
    /// `clock` tells the time, which goes into the names of replays and picks the daily game.
    pub fn new(storage: impl Storage + 'static, clock: fn() -> SystemTime) -> Self {
        Self { storage: Arc::new(storage), clock }
    }

    /// The time, by the clock that it was given.
    pub fn now(&self) -> SystemTime {
        (self.clock)()
    }

    /// Where the folder is, to show in a message.
    pub fn location(&self) -> PathBuf {
        self.storage.location("")
    }

    /// Where a file is, to show in a message.
    pub fn location_of(&self, name: &str) -> PathBuf {
        self.storage.location(&self.actual_name(name))
    }

    /// Whether anything has this name, even something that cannot be read.
    pub fn exists(&self, name: &str) -> bool {
        self.storage.exists(&self.actual_name(name))
    }

    /// The names directly inside a folder, in order. The empty name is the top folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder)
    }

    /// `name`, or if that is missing, the first name in the top folder that differs only in case.
    pub(crate) fn actual_name(&self, name: &str) -> String {
        if !self.storage.exists(name)
            && let Some(alike) = self.list("").into_iter().find(|it| it.eq_ignore_ascii_case(name))
        {
            return alike;
        }
        name.to_owned()
    }

    /// A file's text, or `None` if there is no such file.
    pub fn read_text(&self, name: &str) -> Result<Option<String>, FileError> {
        let Some(bytes) = self.read_bytes(name)? else { return Ok(None) };
        decode(&bytes).map(Some).map_err(|error| error.in_file(&self.location_of(name)))
    }

    /// Reads a file with one of the core's readers. A missing file reads as `default`.
    pub fn read_or<T>(
        &self,
        name: &str,
        default: &str,
        reader: impl FnOnce(&str) -> Result<T, Problems>,
    ) -> Result<T, FileError> {
        let text = self.read_text(name)?;
        reader(text.as_deref().unwrap_or(default))
            .map_err(|problems| FileError::in_text(&self.location_of(name), &problems))
    }

    fn read_bytes(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        let bytes = self.storage.read(&self.actual_name(name), READ_LIMIT);
        bytes.map_err(|error| FileError::unreadable(&self.location_of(name), &error))
    }

    /// Keeps other copies of the program from changing any file, until the lock is dropped.
    ///
    /// `name` is the file that is about to be changed, which an error names. The error's reason
    /// names the lock. See [`Storage::lock`] for how long it waits.
    pub fn lock(&self, name: &str) -> Result<Lock, FileError> {
        self.storage.lock().map_err(|error| FileError::unwritable(&self.location_of(name), &error))
    }

    /// Claims a file for this copy of the program, or gives `None` if another has claimed it.
    ///
    /// See [`Storage::try_claim`].
    pub fn try_claim(&self, name: &str) -> Result<Option<Lock>, FileError> {
        let claim = self.storage.try_claim(name);
        claim.map_err(|error| FileError::unwritable(&self.location_of(name), &error))
    }

    /// Replaces a file in one step. If that fails, the old file is as it was. Hold the lock.
    pub fn write_text(&self, name: &str, text: &str) -> Result<(), FileError> {
        let written = self.storage.write(&self.actual_name(name), text.as_bytes());
        written.map_err(|error| FileError::unwritable(&self.location_of(name), &error))
    }

    /// Removes a file. Hold the lock.
    pub fn remove(&self, name: &str) -> Result<(), FileError> {
        let removed = self.storage.remove(&self.actual_name(name));
        removed.map_err(|error| FileError::unremovable(&self.location_of(name), &error))
    }

    /// The name for a file's backup: its own with `.bak` added.
    pub fn backup_name(&self, name: &str) -> String {
        format!("{}.bak", self.actual_name(name))
    }

    /// A name that nothing has: the file's own with `.suffix` added, and then `-2`, `-3` and so on.
    pub fn unused_name(&self, name: &str, suffix: &str) -> String {
        let first = format!("{}.{suffix}", self.actual_name(name));
        let mut candidate = first.clone();
        let mut number = 1;
        while self.exists(&candidate) {
            number += 1;
            candidate = format!("{first}-{number}");
        }
        candidate
    }

    /// Reads a file that the program wrote. A damaged one is renamed, so that it is not in the way.
    pub(crate) fn load_or_set_aside<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, LoadError>,
    ) -> Result<Option<T>, FileError> {
        let Some(bytes) = self.read_bytes(name)? else { return Ok(None) };
        match decode(&bytes).and_then(|text| parse(&text)) {
            Ok(value) => Ok(Some(value)),
            Err(LoadError::Damaged(reason)) => Err(self.set_aside(name, reason)),
            Err(newer) => Err(newer.in_file(&self.location_of(name))),
        }
    }

    /// Renames a damaged file if that is possible, and returns the error that tells of it.
    pub(crate) fn set_aside(&self, name: &str, mut reason: String) -> FileError {
        let location = self.location_of(name);
        let aside = self.unused_name(name, "damaged");
        if self.storage.rename(&self.actual_name(name), &aside).is_ok() {
            reason = tr!("file-set-aside", name = aside, reason = reason);
        }
        LoadError::Damaged(reason).in_file(&location)
    }

    /// Succeeds if a file may be replaced: it is missing, or valid, or has just been set aside.
    /// Returns what a valid one holds.
    pub(crate) fn prepare_to_replace<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, LoadError>,
    ) -> Result<Option<T>, FileError> {
        match self.load_or_set_aside(name, parse) {
            Err(_) if !self.exists(name) => Ok(None),
            result => result,
        }
    }
}
