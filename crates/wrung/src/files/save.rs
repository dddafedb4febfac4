//! `NAME.RNG`: a game that is under way.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use walris_core::Entry;
use walris_storage::{DataDir, FileError, Versioned};
use walris_text::tr;

use super::{Name, damage};
use crate::rules::Game;

/// Why a game cannot be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResumeError {
    /// That name has no save.
    Unknown {
        /// The name that was asked for.
        name: String,
        /// Where it was looked for.
        folder: PathBuf,
        /// The names that have a save.
        saved: Vec<Name>,
    },
    /// Another running copy of the program is playing under this name.
    InUse(Name),
    /// The save or the autosave cannot be read, or is damaged.
    File(FileError),
}

impl ResumeError {
    pub(super) fn unknown(dir: &DataDir, name: &str) -> Self {
        Self::Unknown {
            name: name.replace(|c| !Entry::allows(c), " "),
            folder: dir.location(),
            saved: saved_names(dir),
        }
    }
}

impl fmt::Display for ResumeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { name, folder, saved } => {
                f.write_str(&no_such_save(name, &folder.display().to_string(), saved))
            }
            Self::InUse(name) => f.write_str(&tr!("wrung-resume-in-use", name = name.as_str())),
            Self::File(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ResumeError {}

impl From<FileError> for ResumeError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

fn no_such_save(name: &str, folder: &str, saved: &[Name]) -> String {
    if saved.is_empty() {
        return tr!("wrung-resume-no-saves", name = name, folder = folder);
    }
    let names: Vec<&str> = saved.iter().map(Name::as_str).collect();
    tr!("wrung-resume-unknown", name = name, folder = folder, names = names.join(", "))
}

/// The names that have a save or an autosave, in capitals and in order.
pub fn saved_names(dir: &DataDir) -> Vec<Name> {
    let mut names = Vec::new();
    for file in dir.list("") {
        if let Some(name) = Name::of_file(&file).or_else(|| Name::of_autosave_file(&file)) {
            names.push(name);
        }
    }
    names.sort_by(|a, b| a.as_str().cmp(b.as_str()));
    names.dedup();
    names
}

/// A number that differs from call to call, even for equal games.
fn unique_number(game: &Game) -> u32 {
    // A browser gives `RandomState` no entropy. There the game's random seed makes the difference.
    RandomState::new().hash_one(format!("{game:?}")) as u32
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
    /// The score that the game had when its save was resumed. `NAME.RNG` does not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) resumed_at: Option<i64>,
}

impl Versioned for Save {
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 3;
}

impl Save {
    /// A new game, which is not yet in any file.
    pub fn new(name: Name, game: Game) -> Self {
        Self { version: Self::VERSION, id: unique_number(&game), name, game, resumed_at: None }
    }

    /// Reads a player's save, if there is one, and leaves the file as it is.
    ///
    /// # Errors
    ///
    /// If the save is unreadable, damaged or from a newer release.
    pub fn read(dir: &DataDir, name: &Name) -> Result<Option<Self>, FileError> {
        let Some(mut save) = Self::read_file(dir, &name.file_name())? else { return Ok(None) };
        if !save.is_of(name) {
            // A copy under another name must not be written back over its original.
            return Ok(Some(Self::new(name.clone(), save.game)));
        }
        save.resumed_at = Some(save.game.score());
        Ok(Some(save))
    }

    /// Reads the save for a name in any letter case, or for the name of its file.
    ///
    /// # Errors
    ///
    /// If there is none, or if [`read`](Self::read) fails.
    pub fn find(dir: &DataDir, name: &str) -> Result<Self, ResumeError> {
        for name in Name::meant_by(name) {
            if let Some(save) = Self::read(dir, &name)? {
                return Ok(save);
            }
        }
        Err(ResumeError::unknown(dir, name))
    }

    /// Whether this is that player's game, in any letter case.
    pub(super) fn is_of(&self, name: &Name) -> bool {
        self.name.file_name() == name.file_name()
    }

    /// Whether two saves hold one game after the same turn.
    pub(super) fn is_same_moment(&self, other: &Self) -> bool {
        self.id == other.id && self.game == other.game
    }

    fn read_file(dir: &DataDir, file: &str) -> Result<Option<Self>, FileError> {
        let Some(save) = dir.read_ron::<Self>(file)? else { return Ok(None) };
        match damage::reason_not_to_resume(&save.game) {
            Some(reason) => Err(FileError::new(&dir.location_of(file), reason)),
            None => Ok(Some(save)),
        }
    }

    /// Writes the player's save. If that holds another game, it is first kept as `NAME.RNG.old`.
    ///
    /// # Errors
    ///
    /// If it cannot be written, if this game could not be resumed, or if the file there is
    /// damaged or from a newer release. That file is then as it was.
    pub fn write(&self, dir: &DataDir) -> Result<(), FileError> {
        self.write_keeping(dir, |old| old.id != self.id)
    }

    /// As [`write`](Self::write), but `must_keep` says whether the save there is kept.
    pub(super) fn write_keeping(
        &self,
        dir: &DataDir,
        must_keep: impl FnOnce(&Self) -> bool,
    ) -> Result<(), FileError> {
        let file = self.name.file_name();
        if damage::reason_not_to_resume(&self.game).is_some() {
            return Err(FileError::new(&dir.location_of(&file), tr!("wrung-save-not-resumable")));
        }
        let _lock = dir.lock(&file)?;
        if let Some(old) = Self::read_file(dir, &file)?
            && must_keep(&old)
        {
            copy(dir, &file, &dir.unused_name(&file, "old"))?;
        }
        dir.write_ron(&file, &Self { resumed_at: None, ..self.clone() })
    }
}

/// Copies a file, if there is one. Hold the lock, or the claim on the player's name.
pub(super) fn copy(dir: &DataDir, from: &str, to: &str) -> Result<(), FileError> {
    match dir.read_text(from)? {
        Some(text) => dir.write_text(to, &text),
        None => Ok(()),
    }
}
