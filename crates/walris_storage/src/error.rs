//! What went wrong with a file, in words for a player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use walris_core::Entry;
use walris_core::text::{Problem, Problems};
use walris_text::tr;

/// The most characters of a [`LoadError`] that are shown. A parser may quote the file at length.
const LONGEST_REASON: usize = 300;

/// Why the text of a file that the program wrote could not be used.
#[derive(Debug, PartialEq, Eq)]
pub enum LoadError {
    /// A later release wrote it and can read it, so it must stay where it is.
    Newer(String),
    /// No release could have written it.
    Damaged(String),
}

impl LoadError {
    /// The same error, naming the file that it was found in.
    pub(crate) fn in_file(self, path: &Path) -> FileError {
        let (Self::Newer(reason) | Self::Damaged(reason)) = self;
        let short: String = reason.chars().take(LONGEST_REASON).collect();
        // The game's font cannot draw a backtick.
        FileError::new(path, short.replace('`', "\""))
    }
}

/// A file that could not be read or written, with one line for each reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: PathBuf,
    reasons: Vec<String>,
    /// The problem behind each reason, if the reasons are faults in the file's text.
    problems: Vec<Problem>,
}

impl FileError {
    /// An error with one reason, which names its line if it has one.
    pub fn new(path: &Path, reason: impl fmt::Display) -> Self {
        // A reason may quote the file, and the file must not command a terminal.
        let reason = reason.to_string().replace(|c| !Entry::allows(c), " ");
        Self { path: path.to_owned(), reasons: vec![reason], problems: Vec::new() }
    }

    pub(crate) fn missing(path: &Path) -> Self {
        Self::new(path, tr!("file-missing"))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::IsADirectory {
            return Self::new(path, tr!("file-unreadable-folder"));
        }
        Self::new(path, tr!("file-unreadable", cause = cause(error)))
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::IsADirectory {
            return Self::new(path, tr!("file-unwritable-folder"));
        }
        Self::new(path, tr!("file-unwritable", cause = cause(error)))
    }

    pub(crate) fn unremovable(path: &Path, error: &io::Error) -> Self {
        Self::new(path, tr!("file-unremovable", cause = cause(error)))
    }

    pub(crate) fn in_text(path: &Path, problems: &Problems) -> Self {
        let reasons = problems.as_slice().iter().map(ToString::to_string).collect();
        Self { path: path.to_owned(), reasons, problems: problems.as_slice().to_vec() }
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

/// The system's own words for an error, without the "(os error 13)" that tells a player nothing.
fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, reason) in self.reasons.iter().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            let headline = format!("{}: {reason}", self.path.display());
            match self.problems.get(index) {
                Some(problem) if !problem.excerpt.is_empty() => {
                    f.write_str(&annotated(&headline, problem))?;
                }
                _ => f.write_str(&headline)?,
            }
        }
        Ok(())
    }
}

/// The headline, then the line of the file with the fault underlined.
fn annotated(headline: &str, problem: &Problem) -> String {
    let fault = AnnotationKind::Primary.span(problem.span.clone());
    let snippet = Snippet::source(&problem.excerpt).line_start(problem.line).annotation(fault);
    let report = Level::ERROR.no_name().primary_title(headline).element(snippet);
    // The excerpt is short already, and the renderer need not cut it again.
    Renderer::plain().term_width(usize::from(u16::MAX)).render(&[report])
}

impl std::error::Error for FileError {}
