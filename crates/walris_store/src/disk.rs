//! Text from a file, and text to a file in one piece.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, WINDOWS_1252};
use walris_core::text::Problems;

use crate::FileError;

/// Days of recorded play fit in this.
const MOST_MEGABYTES: u64 = 64;
const MOST_BYTES: u64 = MOST_MEGABYTES << 20;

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
pub fn read_text(path: &Path) -> Result<Option<String>, FileError> {
    let unreadable = |error| FileError::io(path, "read", &error);
    let too_big =
        || FileError::new(path, format!("it is too big; expected at most {MOST_MEGABYTES} MB"));
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(unreadable(error)),
        // Opening a pipe or a device could wait for ever.
        Ok(metadata) if !metadata.is_file() => {
            return Err(FileError::new(path, "it is a folder or a device; expected a text file"));
        }
        Ok(metadata) if metadata.len() > MOST_BYTES => return Err(too_big()),
        Ok(_) => {}
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    // A file can be longer than it said, and its start must not pass for all of it.
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > MOST_BYTES {
        return Err(too_big());
    }
    let text = decode(&bytes).filter(|text| !text.contains('\0'));
    text.map(Some).ok_or_else(|| FileError::new(path, "it is not plain text; expected UTF-8"))
}

fn decode(bytes: &[u8]) -> Option<String> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        return text.map(Cow::into_owned);
    }
    // Line by line, since an old editor may have added a name to a file that the game wrote.
    let decode_line = |line| match str::from_utf8(line) {
        Ok(line) => Cow::Borrowed(line),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    Some(bytes.split_inclusive(|byte| b"\n\r".contains(byte)).map(decode_line).collect())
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
