//! What went wrong with a file, in words for a player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use walris_core::text::Problems;

/// A file that could not be read or written, with one line for each reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: PathBuf,
    reasons: Vec<String>,
}

impl FileError {
    /// One reason, which names its line if it has one.
    pub fn new(path: &Path, reason: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), reasons: vec![reason.to_string()] }
    }

    pub(crate) fn io(path: &Path, verb: &str, error: &io::Error) -> Self {
        // The number in "(os error 13)" tells a player nothing.
        let error = error.to_string();
        let cause = error.split(" (os error").next().unwrap_or_default().to_lowercase();
        Self::new(path, format!("cannot be {verb}: {cause}"))
    }

    pub(crate) fn in_text(path: &Path, problems: &Problems) -> Self {
        let reasons = problems.as_slice().iter().map(ToString::to_string).collect();
        Self { path: path.to_owned(), reasons }
    }

    /// The file's name, without its folder.
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).display().to_string()
    }

    /// Each thing that is wrong.
    pub fn reasons(&self) -> &[String] {
        &self.reasons
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |reason| format!("{}: {reason}", self.path.display());
        f.write_str(&self.reasons.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for FileError {}
