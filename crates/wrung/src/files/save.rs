//! `NAME.RNG`: a game that is under way.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walris_core::Entry;
use walris_storage::{
    FileError, Folder, Versioned, free_name, read_ron, read_text, write, write_ron,
};

use super::Name;
use crate::rules::{Game, State};

/// Why a game cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResumeError {
    /// That name has no save.
    #[error("there is no saved game for \"{name}\" in {}; {}", folder.display(), listed(saved))]
    Unknown {
        /// The name that was asked for.
        name: String,
        /// Where it was looked for.
        folder: PathBuf,
        /// The names that have one.
        saved: Vec<Name>,
    },
    /// Its save cannot be read, or is damaged.
    #[error(transparent)]
    File(#[from] FileError),
}

fn listed(names: &[Name]) -> String {
    if names.is_empty() {
        return "nobody has one yet".to_owned();
    }
    format!("these have one: {}", names.iter().map(Name::as_str).collect::<Vec<_>>().join(", "))
}

/// The names that have a save, in capitals and in order.
pub fn saved_names(folder: &Folder) -> Vec<Name> {
    let files = fs::read_dir(folder.path()).into_iter().flatten().flatten();
    let mut names: Vec<Name> =
        files.filter_map(|file| Name::of_file(file.file_name().to_str()?)).collect();
    names.sort_by(|a, b| a.as_str().cmp(b.as_str()));
    names.dedup();
    names
}

/// A game, and whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// Tells this game from all others, even from those with its name and seed.
    pub(super) id: u32,
    /// The player.
    pub name: Name,
    /// The game.
    pub game: Game,
    /// The score that it was resumed with.
    #[serde(skip)]
    pub(super) resumed_at: Option<i64>,
}

impl Versioned for Save {
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 3;
}

impl Save {
    /// A new game, which is not yet on disk.
    pub fn new(name: Name, game: Game) -> Self {
        let id = RandomState::new().hash_one(name.as_str()) as u32;
        Self { version: Self::VERSION, id, name, game, resumed_at: None }
    }

    /// Reads a player's save, if there is one, and leaves the file as it is.
    ///
    /// # Errors
    ///
    /// If it is unreadable, damaged or from a newer release.
    pub fn read(folder: &Folder, name: &Name) -> Result<Option<Self>, FileError> {
        let Some(save) = Self::read_path(&folder.file(&name.file_name()))? else { return Ok(None) };
        Ok(Some(if save.name.file_name() == name.file_name() {
            Self { resumed_at: Some(save.game.score()), ..save }
        } else {
            // A copy under another name must not be written back over its original.
            Self::new(name.clone(), save.game)
        }))
    }

    /// Reads the save for a name in any letter case, or for the name of its file.
    ///
    /// # Errors
    ///
    /// If there is none, or if [`read`](Self::read) fails.
    pub fn find(folder: &Folder, name: &str) -> Result<Self, ResumeError> {
        for name in [Name::new(name).ok(), Name::of_file(name)].into_iter().flatten() {
            if let Some(save) = Self::read(folder, &name)? {
                return Ok(save);
            }
        }
        Err(ResumeError::Unknown {
            name: name.replace(|c| !Entry::allows(c), " "),
            folder: folder.path().to_owned(),
            saved: saved_names(folder),
        })
    }

    fn read_path(path: &Path) -> Result<Option<Self>, FileError> {
        let save = read_ron::<Self>(path)?;
        match save.as_ref().and_then(Self::fault) {
            Some(fault) => Err(FileError::new(path, format!("it is damaged: {fault}"))),
            None => Ok(save),
        }
    }

    fn fault(&self) -> Option<&'static str> {
        let is_lost = self.game.state() == State::Lost;
        self.game.check().err().or(is_lost.then_some("the player has been eaten"))
    }

    /// Writes the player's save. If that holds another game, it is first kept as `NAME.RNG.old`.
    ///
    /// # Errors
    ///
    /// If it cannot be written, if this game could not be resumed, or if the file there is
    /// damaged or from a newer release. That file is then as it was.
    pub fn write(&self, folder: &Folder) -> Result<(), FileError> {
        folder.change(&self.name.file_name(), |path| {
            if let Some(fault) = self.fault() {
                return Err(FileError::new(path, format!("cannot be written: {fault}")));
            }
            if Self::read_path(path)?.is_some_and(|old| old.id != self.id) {
                write(&free_name(path, "old"), &read_text(path)?.unwrap_or_default())?;
            }
            write_ron(path, self)
        })
    }

    /// Copies the player's save, if there is one, to `NAME.RNG.bak`.
    pub(crate) fn back_up(&self, folder: &Folder) -> Result<(), FileError> {
        folder.change(&self.name.file_name(), |path| match read_text(path)? {
            Some(text) => write(&path.with_added_extension("bak"), &text),
            None => Ok(()),
        })
    }
}
