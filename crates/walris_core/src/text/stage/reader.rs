//! Reads RON one value at a time, so that each problem has its line and says what was expected.

use std::fmt::Display;

use ron::value::RawValue;
use serde::Deserialize;
use walris_text::tr;

use super::syntax;
use crate::text::Problems;
use crate::text::printable::quotation;
use crate::text::span::Span;

/// The parser's recursion limit, which guards the stack. No valid stage nests half as deep.
const MOST_NESTING: usize = 32;

/// A file's text, and the problems found in it so far.
pub(super) struct Reader<'a> {
    text: &'a str,
    /// Where each line begins.
    line_starts: Vec<usize>,
    pub problems: Problems,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(index, _)| index + 1));
        Self { text, line_starts, problems: Problems::default() }
    }

    /// Parses the whole text. Only its first fault can be found.
    pub fn whole_file<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let options = ron::Options::default().with_recursion_limit(MOST_NESTING);
        let error = match options.from_str(self.text) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let stop = error.span.end;
        let line = self.line(stop.line.clamp(1, self.line_starts.len()));
        let mut starts = line.text.char_indices().map(|(index, _)| index);
        let start = starts.nth(stop.col.saturating_sub(1)).unwrap_or(line.text.len());
        let rest = line.part(line.text[start..].trim());
        self.problems.add(rest, || syntax::describe(&error.code, rest.text));
        None
    }

    /// Parses one value of the file. `expected` words what it should have been.
    pub fn value<'r, T: Deserialize<'r>>(
        &mut self,
        raw: &'r RawValue,
        expected: impl FnOnce() -> String,
    ) -> Option<T> {
        self.value_if(raw, |_| true, expected)
    }

    /// As [`value`](Self::value), for a value that must also pass a test.
    pub fn value_if<'r, T: Deserialize<'r>>(
        &mut self,
        raw: &'r RawValue,
        is_valid: impl FnOnce(&T) -> bool,
        expected: impl FnOnce() -> String,
    ) -> Option<T> {
        if let Ok(value) = raw.into_rust()
            && is_valid(&value)
        {
            return Some(value);
        }
        let at = self.span_of(raw);
        self.problems
            .add(at, || tr!("stage-found", found = quotation(at.text), expected = expected()));
        None
    }

    /// The result's value, or `None` with its error reported at `raw`.
    pub fn check<T>(&mut self, raw: &RawValue, result: Result<T, impl Display>) -> Option<T> {
        self.problems.check(self.span_of(raw), result)
    }

    pub fn report(&mut self, raw: &RawValue, message: String) {
        self.problems.add(self.span_of(raw), || message);
    }

    /// The first line of a value, which must be a slice of the text.
    fn span_of(&self, raw: &RawValue) -> Span<'a> {
        let value = raw.trim().get_ron();
        let start = value.as_ptr().addr() - self.text.as_ptr().addr();
        let number = self.line_starts.partition_point(|&line_start| line_start <= start);
        let line = self.line(number);
        let line_end = self.line_starts[number - 1] + line.text.len();
        line.part(&self.text[start..line_end.clamp(start, start + value.len())])
    }

    /// A line without its end, by its number from 1.
    fn line(&self, number: usize) -> Span<'a> {
        let start = self.line_starts[number - 1];
        let end = self.line_starts.get(number).copied().unwrap_or(self.text.len());
        Span::of_line(number, self.text[start..end].trim_end_matches(['\r', '\n']))
    }
}
