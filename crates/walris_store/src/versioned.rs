//! RON files that carry their format's version.

use std::fs;
use std::path::{Path, PathBuf};

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::disk::{read_text, write};
use crate::{FileError, Folder};

/// No file of ours nests half as deep.
const MOST_NESTING: usize = 32;

/// Something kept as a RON struct with a `version` field.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The format that this release writes, and the newest that it reads.
    const VERSION: u32;
    /// Anything nested deeper is written on one line.
    const LINE_DEPTH: usize = MOST_NESTING;
}

/// Just enough of any version's file to tell which it is.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Why a file's text could not be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A later release can read it, so it must stay where it is.
    Newer(String),
    Damaged(String),
}

impl Refusal {
    pub(crate) fn newer(what: &str, found: u32, newest: u32) -> Self {
        Self::Newer(format!(
            "its {what} is version {found}, from a newer Walris; expected up to {newest}"
        ))
    }

    pub(crate) fn into_error(self, path: &Path) -> FileError {
        let (Self::Newer(reason) | Self::Damaged(reason)) = self;
        // The reason may quote the file at length, and the game's font cannot draw a backtick.
        FileError::new(path, reason.chars().take(300).collect::<String>().replace('`', "\""))
    }
}

pub(crate) fn parse<T: Versioned>(text: &str) -> Result<T, Refusal> {
    let Header { version } = parse_part(text)?;
    if version > T::VERSION {
        return Err(Refusal::newer("format", version, T::VERSION));
    }
    parse_part(text)
}

/// Reads the fields that `T` has, whatever the file's version.
pub(crate) fn parse_part<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let options = ron::Options::default().with_recursion_limit(2 * MOST_NESTING);
    let damaged = |error: ron::error::SpannedError| {
        let reason = match error.code {
            ron::Error::Eof => "the file stops short; expected more".to_owned(),
            // It is some other kind of file, and the parser's words would mean nothing to a player.
            _ if !text.contains("version") => {
                "found no version; expected a file that the game saved".to_owned()
            }
            code => code.to_string(),
        };
        Refusal::Damaged(format!("line {}: {reason}", error.span.start.line))
    };
    options.from_str(text).map_err(damaged)
}

/// Reads a RON file, if there is one, and leaves it as it is whatever it holds.
///
/// # Errors
///
/// If it is unreadable, damaged or from a newer release.
pub fn read_ron<T: Versioned>(path: &Path) -> Result<Option<T>, FileError> {
    read_text(path)?.as_deref().map(parse).transpose().map_err(|refusal| refusal.into_error(path))
}

/// Replaces a RON file in one step.
///
/// # Errors
///
/// If it cannot be written. The old file is then as it was.
pub fn write_ron<T: Versioned>(path: &Path, value: &T) -> Result<(), FileError> {
    let text =
        ron::ser::to_string_pretty(value, PrettyConfig::default().depth_limit(T::LINE_DEPTH));
    write(path, &(text.map_err(|error| FileError::new(path, error))? + "\n"))
}

/// Reads one of the program's own files. A damaged one is renamed, so that it is not in the way.
pub(crate) fn load_or_set_aside<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, FileError> {
    let refusal = match read_text(path) {
        Ok(text) => match text.as_deref().map(read).transpose() {
            Ok(value) => return Ok(value),
            Err(refusal) => refusal,
        },
        // It can be opened, so the fault is in its bytes.
        Err(error) if path.is_file() && fs::File::open(path).is_ok() => {
            Refusal::Damaged(error.reasons().concat())
        }
        Err(error) => return Err(error),
    };
    let aside = free_name(path, "damaged");
    Err(match refusal {
        Refusal::Damaged(reason) if fs::rename(path, &aside).is_ok() => {
            let name = aside.file_name().unwrap_or_default().display();
            Refusal::Damaged(format!("set aside as {name}, because it is damaged: {reason}"))
        }
        refusal => refusal,
    }
    .into_error(path))
}

/// `path` with `.suffix` added, and then a number if that is taken.
pub fn free_name(path: &Path, suffix: &str) -> PathBuf {
    let name = |number| {
        path.with_added_extension(if number == 1 {
            suffix.to_owned()
        } else {
            format!("{suffix}-{number}")
        })
    };
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).unwrap_or_else(|| name(0))
}

impl Folder {
    /// Reads a RON file, if there is one.
    ///
    /// # Errors
    ///
    /// If it is unreadable or from a newer release, or is damaged: that one is set aside.
    pub fn load<T: Versioned>(&self, name: &str) -> Result<Option<T>, FileError> {
        load_or_set_aside(&self.file(name), parse)
    }

    /// Writes a RON file.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or if the one there is from a newer release.
    pub fn save<T: Versioned>(&self, name: &str, value: &T) -> Result<(), FileError> {
        self.change(name, |path| {
            make_way(path, parse::<T>)?;
            write_ron(path, value)
        })
    }
}

/// Succeeds if `path` may be replaced: it is missing, or sound, or has just been set aside.
pub(crate) fn make_way<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, FileError> {
    load_or_set_aside(path, read).or_else(|error| if path.exists() { Err(error) } else { Ok(None) })
}
