//! A part of a file that remembers where it is, so that a problem can point at it.

use std::ops::Range;

/// A line of a file, or a part of one line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    /// The number of the line, from 1.
    pub line_number: usize,
    pub whole_line: &'a str,
    /// The text of the span, which must be a slice of `whole_line`.
    pub text: &'a str,
}

impl<'a> Span<'a> {
    /// Where a problem goes when the file has no data to point at.
    pub const NOWHERE: Self = Self::of_line(1, "");

    pub const fn of_line(line_number: usize, whole_line: &'a str) -> Self {
        Self { line_number, whole_line, text: whole_line }
    }

    /// The span of `text`, which must be a slice of the same line.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The span's bytes within its line. An empty span is at the line's end.
    pub fn range(self) -> Range<usize> {
        if self.text.is_empty() {
            return self.whole_line.len()..self.whole_line.len();
        }
        let start = self.text.as_ptr().addr() - self.whole_line.as_ptr().addr();
        start..start + self.text.len()
    }

    /// The parts between separators, without the empty ones.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let parts = self.text.split(is_separator).filter(|part| !part.is_empty());
        parts.map(move |part| self.part(part))
    }
}
