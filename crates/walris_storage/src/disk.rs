//! The file system: the data folder as a [`Storage`], and single files that the command line names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use walris_core::text::Problems;

use crate::decode::{READ_LIMIT, decode};
use crate::{DataDir, FileError, Lock, Storage, Stored, stored};

const LOCK_FILE: &str = ".lock";

/// A folder on disk. It is created at the first write.
#[derive(Clone, Debug)]
pub struct DiskStorage {
    folder: PathBuf,
}

impl DiskStorage {
    /// The folder at `path`.
    pub fn new(path: &Path) -> Self {
        Self { folder: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()) }
    }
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
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        write_bytes(&path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.location(from), self.location(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.location(name))
    }

    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.folder)?;
        let file = File::options().create(true).append(true).open(self.location(LOCK_FILE))?;
        // Some network file systems cannot lock. Each write is atomic all the same.
        _ = file.lock();
        Ok(Box::new(file))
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
    reader(&read_text(path)?).map_err(|problems| FileError::in_text(path, &problems))
}

/// Reads a replay, and leaves the file as it is whatever it holds.
pub fn read_replay<G: Stored>(path: &Path) -> Result<G, FileError> {
    G::parse(&read_text(path)?).map_err(|error| error.in_file(path))
}

/// The id of the game that a replay file belongs to.
pub fn game_of_replay(path: &Path) -> Result<String, FileError> {
    stored::game_of(&read_text(path)?).map_err(|error| error.in_file(path))
}

/// Replaces a file in one step. If that fails, the old file is as it was.
pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    write_bytes(path, text.as_bytes()).map_err(|error| FileError::unwritable(path, &error))
}

/// Finds out now whether [`write()`] is likely to succeed later, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let discarded = open_draft(path).and_then(AtomicWriteFile::discard);
    discarded.map_err(|error| FileError::unwritable(path, &error))
}

fn read_text(path: &Path) -> Result<String, FileError> {
    match read_bytes(path, READ_LIMIT) {
        Ok(Some(bytes)) => decode(&bytes).map_err(|error| error.in_file(path)),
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

fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = open_draft(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// A temporary file beside `path`, which takes its place when it is committed.
fn open_draft(path: &Path) -> io::Result<AtomicWriteFile> {
    // Write through a link, and never put a file in the place of a device.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if target.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    AtomicWriteFile::open(target)
}
