//! A part of a file that remembers where it is.

use std::ops::Range;

/// A line, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    /// The line's number, from 1.
    pub line: usize,
    /// All of that line.
    pub row: &'a str,
    /// A slice of `row`.
    pub text: &'a str,
}

impl<'a> Piece<'a> {
    /// Where a problem goes when the file has no data to point at.
    pub const NOTHING: Self = Self::whole_line(1, "");

    pub const fn whole_line(line: usize, row: &'a str) -> Self {
        Self { line, row, text: row }
    }

    /// Another slice of the same line.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// Its bytes within the line.
    pub fn span(self) -> Range<usize> {
        if self.text.is_empty() {
            return self.row.len()..self.row.len();
        }
        let start = self.text.as_ptr().addr() - self.row.as_ptr().addr();
        start..start + self.text.len()
    }

    /// The parts between separators, without the empty ones.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let parts = self.text.split(is_separator).filter(|part| !part.is_empty());
        parts.map(move |part| self.part(part))
    }
}
