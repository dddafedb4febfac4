//! The file system: the data folder as a [`Storage`], and single files that the command line names.

mod draft;
mod lock;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use walris_core::text::Problems;

use self::draft::{Draft, remove_stale_drafts};
use self::lock::lock_file;
use crate::decode::READ_LIMIT;
use crate::storage::{Culprit, LOCK_NAME, Patience};
use crate::{DataDir, FileError, Lock, LooseFile, Storage, Stored};

/// A folder on disk. It is created at the first write.
///
/// Its lock is the file `.lock`, and a claim on `saved.ron` is a lock on `.saved.ron.claim`. These
/// files are never removed, since another copy of the program may have opened them.
#[derive(Clone, Debug)]
pub struct DiskStorage {
    folder: PathBuf,
    patience: Arc<Patience>,
}

impl DiskStorage {
    /// The folder at `path`.
    pub fn new(path: &Path) -> Self {
        let folder = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { folder, patience: Arc::default() }
    }

    fn lock_file(&self, name: &str, patience: Duration) -> io::Result<Option<Lock>> {
        create_folder(&self.folder)?;
        lock_file(&self.location(name), patience).map_err(|error| {
            if self.exists(name) {
                Culprit::blame(name, error)
            } else {
                Culprit::blame(self.folder.display(), error)
            }
        })
    }
}

/// Creates a folder and those above it. An error blames the nearest thing above that does exist.
fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| {
        let nearest = folder.ancestors().find(|path| path.symlink_metadata().is_ok());
        Culprit::blame(nearest.unwrap_or(folder).display(), error)
    })
}

impl Storage for DiskStorage {
    fn location(&self, name: &str) -> PathBuf {
        if name.is_empty() { self.folder.clone() } else { self.folder.join(name) }
    }

    fn exists(&self, name: &str) -> bool {
        self.location(name).symlink_metadata().is_ok()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.location(folder)) else { return Vec::new() };
        let mut names: Vec<_> =
            entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        read_bytes(&self.location(name), limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.location(name);
        let folder = path.parent().unwrap_or(&self.folder);
        create_folder(folder)?;
        remove_stale_drafts(folder);
        match Draft::open(&path) {
            Ok(draft) => draft.commit(bytes),
            // A draft is a new file, so only its folder can deny permission.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                let target = path.canonicalize().unwrap_or_else(|_| path.clone());
                Err(Culprit::blame(target.parent().unwrap_or(folder).display(), error))
            }
            Err(error) => Err(error),
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.location(from), self.location(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.location(name))
    }

    fn lock(&self) -> io::Result<Lock> {
        self.patience.wait(|time| self.lock_file(LOCK_NAME, time))
    }

    fn try_claim(&self, name: &str) -> io::Result<Option<Lock>> {
        self.lock_file(&format!(".{name}.claim"), Duration::ZERO)
    }
}

impl DataDir {
    /// The folder at `path`, with the system's clock.
    pub fn on_disk(path: &Path) -> Self {
        Self::new(DiskStorage::new(path), SystemTime::now)
    }

    /// The platform's usual folder for the user's game data, if the user has a home.
    pub fn usual() -> Option<Self> {
        let places = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self::on_disk(&places.data_dir().join("walris")))
    }
}

/// Reads a file that must exist, with one of the core's readers.
pub fn read<T>(
    path: &Path,
    reader: impl FnOnce(&str) -> Result<T, Problems>,
) -> Result<T, FileError> {
    read_file(path)?.read(reader)
}

/// Reads a replay, and leaves the file as it is whatever it holds.
pub fn read_replay<G: Stored>(path: &Path) -> Result<G, FileError> {
    read_file(path)?.read_replay()
}

/// Replaces a file in one step. If that fails, the old file is as it was.
pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    let written = Draft::open(path).and_then(|draft| draft.commit(text.as_bytes()));
    written.map_err(|error| FileError::unwritable(path, &error))
}

/// Finds out now whether [`write()`] is likely to succeed later, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    Draft::open(path).map(drop).map_err(|error| FileError::unwritable(path, &error))
}

/// Reads a file that must exist, whatever it holds.
pub fn read_file(path: &Path) -> Result<LooseFile, FileError> {
    match read_bytes(path, READ_LIMIT) {
        Ok(Some(bytes)) => LooseFile::from_bytes(path, &bytes),
        Ok(None) => Err(FileError::missing(path)),
        Err(error) => Err(FileError::unreadable(path, &error)),
    }
}

fn read_bytes(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
        // Opening a pipe or a device could wait for ever.
        Ok(metadata) if !metadata.is_file() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) => {}
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
