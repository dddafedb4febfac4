//! RON files that carry their format's version.

use ron::error::{SpannedError, SpannedResult};
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use walris_text::tr;

use crate::{DataDir, FileError, LoadError};

/// Bounds how deeply a RON file may nest. No file that the program writes nests half as deep.
const MOST_NESTING: usize = 32;

/// Something kept as a RON struct with a `version` field.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The newest version of the format that this release reads and writes.
    const VERSION: u32;
    /// Anything nested deeper than this is written on one line.
    const LINE_DEPTH: usize = MOST_NESTING;
}

/// Just enough of any version's file to tell which version it is.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub(crate) fn parse<T: Versioned>(text: &str) -> Result<T, LoadError> {
    check_version::<T>(text)?;
    parse_any_version(text)
}

/// Refuses a file from a newer release, whatever else it holds.
pub(crate) fn check_version<T: Versioned>(text: &str) -> Result<(), LoadError> {
    let Header { version } = parse_any_version(text)?;
    if version > T::VERSION {
        return Err(LoadError::Newer(tr!(
            "file-newer-format",
            found = version,
            newest = T::VERSION
        )));
    }
    Ok(())
}

/// Reads the fields that `T` has, without looking at the file's version.
pub(crate) fn parse_any_version<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    from_ron(text).map_err(|error| {
        if error.code != ron::Error::Eof && !text.contains("version") {
            // It is some other kind of file, and the parser's words would mean nothing to a player.
            LoadError::Damaged(tr!("file-has-no-version", line = error.span.start.line))
        } else {
            LoadError::Damaged(syntax_reason(&error))
        }
    })
}

/// Parses RON, with a limit on its depth.
pub(crate) fn from_ron<'a, T: Deserialize<'a>>(text: &'a str) -> SpannedResult<T> {
    ron::Options::default().with_recursion_limit(2 * MOST_NESTING).from_str(text)
}

/// The parser's error as a reason to show, with its line.
pub(crate) fn syntax_reason(error: &SpannedError) -> String {
    let line = error.span.start.line;
    match &error.code {
        ron::Error::Eof => tr!("file-stops-short", line = line),
        code => tr!("file-syntax", line = line, detail = code.to_string()),
    }
}

/// The text of a file that holds `value`, or the serialiser's reason why there is none.
pub(crate) fn to_text<T: Versioned>(value: &T) -> Result<String, String> {
    match ron::ser::to_string_pretty(value, PrettyConfig::default().depth_limit(T::LINE_DEPTH)) {
        Ok(text) => Ok(text + "\n"),
        Err(error) => Err(error.to_string()),
    }
}

impl DataDir {
    /// Reads a RON file, if there is one, and leaves it as it is whatever it holds.
    pub fn read_ron<T: Versioned>(&self, name: &str) -> Result<Option<T>, FileError> {
        let Some(text) = self.read_text(name)? else { return Ok(None) };
        parse(&text).map(Some).map_err(|error| error.in_file(&self.location_of(name)))
    }

    /// Replaces a RON file in one step, whatever it held. Hold the lock.
    pub fn write_ron<T: Versioned>(&self, name: &str, value: &T) -> Result<(), FileError> {
        let text = to_text(value).map_err(|why| FileError::new(&self.location_of(name), why))?;
        self.write_text(name, &text)
    }

    /// Reads a RON file, if there is one. A damaged one is an error, and is set aside.
    pub fn load<T: Versioned>(&self, name: &str) -> Result<Option<T>, FileError> {
        self.load_or_set_aside(name, parse)
    }

    /// Writes a RON file, unless the one there is from a newer release.
    pub fn save<T: Versioned>(&self, name: &str, value: &T) -> Result<(), FileError> {
        let _lock = self.lock(name)?;
        self.prepare_to_replace(name, parse::<T>)?;
        self.write_ron(name, value)
    }
}
