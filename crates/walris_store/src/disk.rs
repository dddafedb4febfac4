//! Text from a file, and text to a file in one piece.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{UTF_8, WINDOWS_1252};
use walris_core::text::Problems;

use crate::FileError;

/// Days of recorded play fit in this.
const MOST_MEGABYTES: u64 = 64;

/// Reads a file that must exist, with one of the core's readers.
///
/// # Errors
///
/// If it is missing or unreadable, or if `reader` finds problems.
pub fn read<T>(
    path: &Path,
    reader: impl FnOnce(&str) -> Result<T, Problems>,
) -> Result<T, FileError> {
    let text = read_text(path)?.ok_or_else(|| FileError::new(path, "there is no such file"))?;
    reader(&text).map_err(|problems| FileError::in_text(path, &problems))
}

/// A file's text in whichever common encoding it has, or `None` if there is no such file.
pub(crate) fn read_text(path: &Path) -> Result<Option<String>, FileError> {
    let unreadable = |error| FileError::io(path, "read", &error);
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(unreadable(error)),
        // Opening a pipe or a device could wait for ever.
        Ok(metadata) if !metadata.is_file() => {
            return Err(FileError::new(path, "it is a folder or a device; expected a text file"));
        }
        Ok(metadata) if metadata.len() > MOST_MEGABYTES << 20 => {
            return Err(FileError::new(
                path,
                format!("it is too big; expected at most {MOST_MEGABYTES} MB"),
            ));
        }
        Ok(_) => {}
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MOST_MEGABYTES << 20).read_to_end(&mut bytes).map_err(unreadable)?;

    // A byte order mark overrides this guess.
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, _, is_damaged) = encoding.decode(&bytes);
    if is_damaged || text.contains('\0') {
        return Err(FileError::new(path, "it is not plain text; expected UTF-8"));
    }
    Ok(Some(text.into_owned()))
}

/// Replaces a file in one step, so that a crash leaves either the old text or the new.
///
/// # Errors
///
/// If it cannot be written. The old file is then as it was.
pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    with_draft(path, |mut draft| {
        draft.write_all(text.as_bytes())?;
        draft.commit()
    })
}

/// Finds out now whether [`write()`] is likely to succeed later, and changes nothing.
///
/// # Errors
///
/// If the file could not be written.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    with_draft(path, AtomicWriteFile::discard)
}

fn with_draft(
    path: &Path,
    finish: impl FnOnce(AtomicWriteFile) -> io::Result<()>,
) -> Result<(), FileError> {
    // Write through a link, and never put a file in the place of a device.
    let target: PathBuf = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if target.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(FileError::new(path, "cannot be written: it is a folder or a device"));
    }
    AtomicWriteFile::open(target)
        .and_then(finish)
        .map_err(|error| FileError::io(path, "written", &error))
}
