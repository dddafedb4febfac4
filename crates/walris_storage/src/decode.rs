//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};
use walris_text::tr;

use crate::LoadError;

/// The largest file that is read. Days of recorded play fit in this.
const MOST_MEGABYTES: usize = 64;
const MOST_BYTES: usize = MOST_MEGABYTES << 20;
/// One byte more than a file may have, so that the start of a longer one cannot pass for all of it.
pub(crate) const READ_LIMIT: usize = MOST_BYTES + 1;

/// The text of a file in UTF-8, in UTF-16 with a byte order mark, or in Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, LoadError> {
    if bytes.len() > MOST_BYTES {
        return Err(LoadError::Damaged(tr!("file-too-big", megabytes = MOST_MEGABYTES)));
    }
    match to_text(bytes) {
        Some(text) if !text.contains('\0') => Ok(text),
        _ => Err(LoadError::Damaged(tr!("file-not-text"))),
    }
}

fn to_text(bytes: &[u8]) -> Option<String> {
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
