//! What went wrong with a file, in words for a player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use walris_core::Entry;
use walris_core::text::{Problem, Problems};
use walris_text::{cause, tr};

use crate::storage::Culprit;

/// The most characters of a parser's reason that are shown. A parser may quote the file at length.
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
        FileError::from_parser(path, &[reason])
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
        let reasons = vec![printable(&reason.to_string())];
        Self { path: path.to_owned(), reasons, problems: Vec::new() }
    }

    /// An error whose reasons may hold a parser's words.
    pub(crate) fn from_parser(path: &Path, reasons: &[String]) -> Self {
        let mut shown = Vec::new();
        for reason in reasons {
            let short: String = reason.chars().take(LONGEST_REASON).collect();
            // The game's font cannot draw a backtick.
            shown.push(printable(&short.replace('`', "\"")));
        }
        Self { path: path.to_owned(), reasons: shown, problems: Vec::new() }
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
        if let Some(Culprit { name, error }) = Culprit::of(error) {
            let reason = match error.kind() {
                io::ErrorKind::TimedOut => tr!("culprit-held", culprit = name),
                io::ErrorKind::IsADirectory => tr!("culprit-not-a-file", culprit = name),
                _ => tr!("culprit-failed", culprit = name, cause = cause(error)),
            };
            return Self::new(path, reason);
        }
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

/// A reason may quote the file, and the file must not command a terminal.
fn printable(reason: &str) -> String {
    reason.replace(|c| !Entry::allows(c), " ")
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
