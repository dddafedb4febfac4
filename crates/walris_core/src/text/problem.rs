//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use walris_text::tr;

use super::printable::revealed;
use super::span::Span;

/// One fault in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line, from 1. For something missing, the line where the data ends.
    pub line: usize,
    /// What is wrong, and what was expected.
    pub message: String,
    /// The line around the fault, short and safe to print. Empty if there is nothing to show.
    pub excerpt: String,
    /// The bytes of the excerpt that are at fault.
    pub span: Range<usize>,
}

impl Problem {
    fn new(at: Span, message: String) -> Self {
        /// How many characters are shown on each side of the fault.
        const CONTEXT: usize = 32;
        let before = &at.whole_line[..at.range().start];
        let after = &at.whole_line[at.range().end..];
        let cut = before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(index, _)| index);
        let mut excerpt = String::new();
        if cut > 0 {
            excerpt.push('…');
        }
        excerpt += &revealed(&before[cut..], CONTEXT);
        let start = excerpt.len();
        excerpt += &revealed(at.text, 2 * CONTEXT);
        let span = start..excerpt.len();
        excerpt += &revealed(after, CONTEXT);
        Self { line: at.line_number, message, excerpt, span }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("problem-on-line", line = self.line, message = self.message.as_str()))
    }
}

/// The faults found in a file, in the order of the lines. A long list is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    const MAX_LISTED: usize = 100;

    /// The faults. If there are too many to list, the last one says so.
    pub fn as_slice(&self) -> &[Problem] {
        &self.0
    }

    /// A list of just this problem.
    pub(super) fn one(at: Span, message: String) -> Self {
        Self(vec![Problem::new(at, message)])
    }

    /// Adds a problem in the order of the lines. A file can hold millions, so `message` is called
    /// only for those that are listed.
    pub(super) fn add(&mut self, at: Span, message: impl FnOnce() -> String) {
        let index = self.0.partition_point(|problem| problem.line <= at.line_number);
        if index > Self::MAX_LISTED {
            return;
        }
        self.0.insert(index, Problem::new(at, message()));
        self.0.truncate(Self::MAX_LISTED + 1);
        if let Some(first_unlisted) = self.0.get_mut(Self::MAX_LISTED) {
            first_unlisted.message = tr!("problem-more-follow", count = Self::MAX_LISTED);
        }
    }

    /// The result's value, or `None` with its error added as a problem at `at`.
    pub(super) fn check<T>(&mut self, at: Span, result: Result<T, impl fmt::Display>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.add(at, || error.to_string());
                None
            }
        }
    }

    /// A reader's result: the value if there is one and no problem was found, or else the problems.
    pub(super) fn into_result<T>(self, value: Option<T>) -> Result<T, Self> {
        match value {
            Some(value) if self.0.is_empty() => Ok(value),
            _ => Err(self),
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}
