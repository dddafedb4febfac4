//! A file outside the data folder: one that was dropped, picked, linked to, or is to be handed out.

use std::path::{Path, PathBuf};

use walris_core::text::{self, Problems};
use walris_core::{Entry, Stage};

use crate::decode::{READ_LIMIT, decode};
use crate::{FileError, Stored, stored, text_files};

/// The most characters of a name that are kept, before its extension.
const LONGEST_STEM: usize = 48;

/// A file's name and text, neither of which has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LooseFile {
    path: PathBuf,
    text: String,
}

/// What a [`LooseFile`] is meant to be. It may still prove bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// The one of the five text files that has this name.
    TextFile(&'static str),
    /// All of a data folder.
    Backup,
    /// A replay or a saved game.
    Replay,
    /// A stage.
    Stage,
}

impl LooseFile {
    /// Reading more bytes of a file than this is of no use.
    pub const READ_LIMIT: usize = READ_LIMIT;

    /// A file that the program has made.
    pub fn new(name: &str, text: String) -> Self {
        Self { path: name.into(), text }
    }

    /// Decodes a file's bytes, with the same encodings and size limit as in the data folder.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        // Messages show the name, and it must not command a terminal.
        let path = PathBuf::from(path.to_string_lossy().replace(|c| !Entry::allows(c), " "));
        let text = decode(bytes).map_err(|error| error.in_file(&path))?;
        Ok(Self { path, text })
    }

    /// What it holds.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error that names this file.
    pub fn error(&self, reason: String) -> FileError {
        FileError::from_parser(&self.path, &[reason])
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Its name, with nothing that a file system could take for more than a name.
    pub fn plain_name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        // A browser numbers a second download of one name: `config (1).txt`.
        let stem = stem.split(" (").next().unwrap_or_default().trim();
        let plain = |c: char| if c.is_alphanumeric() || " -_".contains(c) { c } else { '-' };
        let stem: String = stem.chars().take(LONGEST_STEM).map(plain).collect();
        let is_txt = self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        format!(
            "{}.{}",
            if stem.is_empty() { "-" } else { &stem },
            if is_txt { "txt" } else { "ron" }
        )
    }

    /// Tells the five text files by their names, and the others by a field that only they have.
    pub fn contents(&self) -> Result<Contents, FileError> {
        let name = self.plain_name();
        if let Some(known) = text_files::NAMES.iter().find(|it| it.eq_ignore_ascii_case(&name)) {
            return Ok(Contents::TextFile(known));
        }
        // By line and not by parsing, so that a file with a fault still gets its own reader's message.
        let has_field = |field| self.text.lines().any(|line| line.trim_start().starts_with(field));
        if has_field("files:") {
            Ok(Contents::Backup)
        } else if has_field("game:") || self.game().is_ok() {
            Ok(Contents::Replay)
        } else if self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron")) {
            Ok(Contents::Stage)
        } else {
            let names = text_files::NAMES.join(", ");
            Err(self.error(walris_text::tr!("file-of-unknown-kind", names = names)))
        }
    }

    /// Reads it with one of the core's readers.
    pub fn read<T>(
        &self,
        reader: impl FnOnce(&str) -> Result<T, Problems>,
    ) -> Result<T, FileError> {
        reader(&self.text).map_err(|problems| FileError::in_text(&self.path, &problems))
    }

    /// Reads it as a stage, whose id is the [plain name](Self::plain_name).
    pub fn read_stage(&self) -> Result<Stage, FileError> {
        let id = Path::new(&self.plain_name()).with_extension("ron");
        self.read(|it| text::read_stage(&id.to_string_lossy(), it))
    }

    /// The id of the game that it is a replay of.
    pub fn game(&self) -> Result<String, FileError> {
        stored::game_of(&self.text).map_err(|error| error.in_file(&self.path))
    }

    /// Reads it as a replay.
    pub fn read_replay<G: Stored>(&self) -> Result<G, FileError> {
        G::parse(&self.text).map_err(|error| error.in_file(&self.path))
    }
}
