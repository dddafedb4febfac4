//! A file in the fragment of a link, which no server ever sees.
//!
//! The fragment is `v1=`, then in Base64 for URLs the deflated name, a line end and the text.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use walris_text::tr;

use crate::deflate::{deflate, inflate};
use crate::{FileError, LooseFile};

/// The most characters in a fragment. Browsers take more, but mail and chat programs may not.
pub const LONGEST_FRAGMENT: usize = 16_000;
/// The most bytes that a fragment may stand for.
const MOST_BYTES: usize = 1 << 20;
const VERSION: &str = "v1=";

impl LooseFile {
    /// The part of a link after `#`, or `None` if the file is too long for one.
    pub fn to_fragment(&self) -> Option<String> {
        let plain = format!("{}\n{}", self.plain_name(), self.text());
        let deflated = deflate(plain.as_bytes()).ok()?;
        let fragment = format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(deflated));
        (plain.len() <= MOST_BYTES && fragment.len() <= LONGEST_FRAGMENT).then_some(fragment)
    }

    /// The file that a link holds.
    pub fn from_fragment(fragment: &str) -> Result<Self, FileError> {
        let error = |reason| FileError::new(Path::new(&tr!("link")), reason);
        if fragment.len() > LONGEST_FRAGMENT {
            return Err(error(tr!("link-too-long", most = LONGEST_FRAGMENT)));
        }
        let encoded = fragment.strip_prefix(VERSION).ok_or_else(|| error(tr!("link-unknown")))?;
        let plain = decode(encoded).ok_or_else(|| error(tr!("link-damaged")))?;
        let (name, text) = plain.split_once('\n').ok_or_else(|| error(tr!("link-damaged")))?;
        Self::from_bytes(Path::new(name), text.as_bytes())
    }
}

fn decode(encoded: &str) -> Option<String> {
    let deflated = URL_SAFE_NO_PAD.decode(encoded).ok()?;
    let plain = String::from_utf8(inflate(&deflated, MOST_BYTES + 1).ok()?).ok()?;
    (plain.len() <= MOST_BYTES).then_some(plain)
}
