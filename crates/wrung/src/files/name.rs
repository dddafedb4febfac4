//! A player's name, and the file that it stands for.

use std::fmt;

use serde::{Deserialize, Serialize};
use walris_core::Entry;
use walris_text::tr;

use crate::screen::width;

const EXTENSION: &str = ".RNG";
const AUTOSAVE_SUFFIX: &str = ".auto";
/// The most bytes before the extension. With every suffix, a name then fits any file system.
const LONGEST_STEM: usize = 200;

/// Why a text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// The text shows nothing.
    Empty,
    /// The text is longer than [`Name::LONGEST`].
    TooLong,
    /// The text starts with a dash, which the command line would take for an option or the log.
    Dash,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("wrung-name-empty"),
            Self::TooLong => tr!("wrung-name-too-long", most = Name::LONGEST),
            Self::Dash => tr!("wrung-name-dash"),
        })
    }
}

impl std::error::Error for NameError {}

/// A player's name. Names that differ only in letter case share a save, and no others do.
///
/// ```
/// let file = |name| wrung::files::Name::new(name).unwrap().file_name();
/// assert_eq!(file(" Ann  Lee"), "ANN LEE.RNG");
/// assert_eq!(file("../zoë"), "%2E%2E%2FZO%C3%8B.RNG");
/// assert_eq!(file("nul"), "%4EUL.RNG");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[serde(into = "String")]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 16;
    /// A lost game that waits to be logged has its save's file name, a dot and this.
    pub(super) const LOST_SUFFIX: &str = "lost";

    /// The name in a text, with single spaces between its words.
    ///
    /// # Errors
    ///
    /// If it is empty or too long, or starts with a dash.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let words = text.split(|c: char| c.is_whitespace() || !Entry::allows(c));
        let name = Self(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "));
        if width(name.0.trim()) == 0 {
            Err(NameError::Empty)
        } else if name.0.chars().count() > Self::LONGEST || name.stem().len() > LONGEST_STEM {
            Err(NameError::TooLong)
        } else if name.0.starts_with('-') {
            Err(NameError::Dash)
        } else {
            Ok(name)
        }
    }

    /// The name as the player typed it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name of its save: in capitals, with `%` and a code for each byte that some system
    /// could take for a folder, a device or another letter.
    pub fn file_name(&self) -> String {
        self.stem() + EXTENSION
    }

    pub(super) fn autosave_file_name(&self) -> String {
        self.file_name() + AUTOSAVE_SUFFIX
    }

    fn stem(&self) -> String {
        // Going by way of lower case merges the capitals that share one small letter.
        let capitals = self.0.to_lowercase().to_uppercase();
        let is_device = is_device(&capitals);
        let mut stem = String::new();
        for (index, byte) in capitals.bytes().enumerate() {
            let is_plain = byte.is_ascii_alphanumeric() || b" -_".contains(&byte);
            if is_plain && !(is_device && index == 0) {
                stem.push(char::from(byte));
            } else {
                stem += &format!("%{byte:02X}");
            }
        }
        stem
    }

    /// The names that a text on the command line may mean: itself, or the name whose file it is.
    pub(super) fn meant_by(text: &str) -> Vec<Self> {
        let mut names = Vec::new();
        if let Ok(name) = Self::new(text) {
            names.push(name);
        }
        if let Some(name) = Self::of_file(text) {
            names.push(name);
        }
        names
    }

    /// The name whose autosave this file is.
    pub(super) fn of_autosave_file(file_name: &str) -> Option<Self> {
        Self::of_file(file_name.strip_suffix(AUTOSAVE_SUFFIX)?)
    }

    /// Whether a file is `NAME.RNG.lost`, with or without a number after that.
    pub(super) fn is_lost_game_file(file_name: &str) -> bool {
        let Some((save, suffix)) = file_name.rsplit_once('.') else { return false };
        let suffix = suffix.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
        suffix == Self::LOST_SUFFIX && Self::of_file(save).is_some()
    }

    /// The name whose save this file is.
    pub(super) fn of_file(file_name: &str) -> Option<Self> {
        let file_name = file_name.to_ascii_uppercase();
        let mut parts = file_name.strip_suffix(EXTENSION)?.split('%');
        let mut bytes = parts.next()?.as_bytes().to_vec();
        for part in parts {
            let (code, rest) = part.split_at_checked(2)?;
            bytes.push(u8::from_str_radix(code, 16).ok()?);
            bytes.extend(rest.bytes());
        }
        let name = Self::new(str::from_utf8(&bytes).ok()?).ok()?;
        if name.file_name() == file_name { Some(name) } else { None }
    }
}

/// Whether Windows takes this file name for a device, whatever extension follows.
fn is_device(capitals: &str) -> bool {
    matches!(
        capitals.as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    )
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}
