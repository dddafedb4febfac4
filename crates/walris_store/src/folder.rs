//! The one folder that holds all of the game's files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::FileError;

/// Where the files are. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn new(path: &Path) -> Self {
        Self(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// The platform's usual place for the user's game data, if the user has a home.
    pub fn usual() -> Option<Self> {
        let places = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self(places.data_dir().join("walris")))
    }

    /// Its path.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The path of a file in it. A name such as `Shapes.TXT` serves where `shapes.txt` is missing.
    pub fn file(&self, name: &str) -> PathBuf {
        let exact = self.0.join(name);
        if exact.exists() {
            return exact;
        }
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
        alike.map(|entry| entry.path()).min().unwrap_or(exact)
    }

    /// Runs `change` on the path of a file while no other copy of the game is changing any.
    pub fn change<T>(
        &self,
        name: &str,
        change: impl FnOnce(&Path) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let lock = fs::create_dir_all(&self.0)
            .and_then(|()| File::options().create(true).append(true).open(self.0.join(".lock")))
            .map_err(|error| FileError::io(&self.file(name), "written", &error))?;
        // Some network file systems cannot lock. The write is atomic all the same.
        _ = lock.lock();
        change(&self.file(name))
    }
}
