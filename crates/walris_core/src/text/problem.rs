//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use super::piece::Piece;
use super::words::printable;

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
    fn new(at: Piece, message: String) -> Self {
        const CONTEXT: usize = 32;
        let (before, after) = (&at.row[..at.span().start], &at.row[at.span().end..]);
        let cut = before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(index, _)| index);
        let mut excerpt = if cut > 0 { "…" } else { "" }.to_owned();
        excerpt += &printable(&before[cut..], CONTEXT);
        let start = excerpt.len();
        excerpt += &printable(at.text, 2 * CONTEXT);
        let span = start..excerpt.len();
        excerpt += &printable(after, CONTEXT);
        Self { line: at.line, message, excerpt, span }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// The faults found in a file, in the order of the lines. A long list is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    const MOST: usize = 100;

    /// The faults. If there are too many to list, the last one says so.
    pub fn as_slice(&self) -> &[Problem] {
        &self.0
    }

    pub(super) fn one(at: Piece, message: impl fmt::Display) -> Self {
        Self(vec![Problem::new(at, message.to_string())])
    }

    pub(super) fn add(&mut self, at: Piece, message: impl fmt::Display) {
        let index = self.0.partition_point(|problem| problem.line <= at.line);
        if index > Self::MOST {
            return;
        }
        self.0.insert(index, Problem::new(at, message.to_string()));
        self.0.truncate(Self::MOST + 1);
        if let Some(rest) = self.0.get_mut(Self::MOST) {
            rest.message = format!(
                "more problems follow; expected the first {} to be mended before they are listed",
                Self::MOST
            );
        }
    }

    /// The value, or `None` with the error noted against `at`.
    pub(super) fn check<T>(
        &mut self,
        at: Piece,
        result: Result<T, impl fmt::Display>,
    ) -> Option<T> {
        result.map_err(|error| self.add(at, error)).ok()
    }

    /// The value, if there is one and nothing was wrong on the way to it.
    pub(super) fn or<T>(self, value: Option<T>) -> Result<T, Self> {
        value.filter(|_| self.0.is_empty()).ok_or(self)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}
