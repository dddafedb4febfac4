//! RON files that carry their format's version.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::disk::{read_text, write};
use crate::{FileError, Folder};

/// Something kept in a RON file of its own, as a struct with a `version` field.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The file's name.
    const FILE: &str;
    /// The format that this release writes, and the newest that it reads.
    const VERSION: u32;
}

/// Just enough of any version's file to tell which it is.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Folder {
    /// Reads `T`'s file, if there is one.
    ///
    /// # Errors
    ///
    /// If it is unreadable, damaged, or from a newer release.
    pub fn load<T: Versioned>(&self) -> Result<Option<T>, FileError> {
        load(&self.file(T::FILE))
    }

    /// Writes `T`'s file.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or if the file there cannot be loaded: that one is left alone.
    pub fn save<T: Versioned>(&self, value: &T) -> Result<(), FileError> {
        self.change(T::FILE, |path| {
            load::<T>(path)?;
            let text = ron::ser::to_string_pretty(value, PrettyConfig::default());
            write(path, &(text.map_err(|error| FileError::new(path, error))? + "\n"))
        })
    }
}

fn load<T: Versioned>(path: &Path) -> Result<Option<T>, FileError> {
    let Some(text) = read_text(path)? else { return Ok(None) };
    let damaged = |error: ron::error::SpannedError| {
        FileError::new(path, format!("line {}: {}", error.span.start.line, error.code))
    };
    let Header { version } = ron::from_str(&text).map_err(damaged)?;
    if version > T::VERSION {
        let reason =
            format!("it is version {version}, from a newer Walris; expected up to {}", T::VERSION);
        return Err(FileError::new(path, reason));
    }
    ron::from_str(&text).map(Some).map_err(damaged)
}
