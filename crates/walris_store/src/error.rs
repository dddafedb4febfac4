//! What went wrong with a file, in words for a player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use walris_core::Entry;
use walris_core::text::{Problem, Problems};

/// A file that could not be read or written, with one line for each reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: PathBuf,
    reasons: Vec<String>,
    /// The problem behind each reason, if they are in the text.
    problems: Vec<Problem>,
}

impl FileError {
    /// One reason, which names its line if it has one.
    pub fn new(path: &Path, reason: impl fmt::Display) -> Self {
        // A parser's message may quote the file.
        let reason = reason.to_string().replace(|c| !Entry::allows(c), " ");
        Self { path: path.to_owned(), reasons: vec![reason], problems: Vec::new() }
    }

    pub(crate) fn io(path: &Path, verb: &str, error: &io::Error) -> Self {
        // The number in "(os error 13)" tells a player nothing.
        let error = error.to_string();
        let cause = error.split(" (os error").next().unwrap_or_default().to_lowercase();
        Self::new(path, format!("cannot be {verb}: {cause}"))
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

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = |(index, reason)| {
            let headline = format!("{}: {reason}", self.path.display());
            match self.problems.get(index).filter(|problem: &&Problem| !problem.excerpt.is_empty())
            {
                Some(problem) => annotated(&headline, problem),
                None => headline,
            }
        };
        f.write_str(&self.reasons.iter().enumerate().map(report).collect::<Vec<_>>().join("\n"))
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
