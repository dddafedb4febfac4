//! What is wrong with a file, and where.

use std::fmt;

/// One fault in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line, from 1. For something missing, the line where the data ends.
    pub line: usize,
    /// What is wrong, and what was expected.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// Every fault found in a file, in the order of the lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// The faults.
    pub fn as_slice(&self) -> &[Problem] {
        &self.0
    }

    pub(super) fn add(&mut self, line: usize, message: impl fmt::Display) {
        let at = self.0.partition_point(|problem| problem.line <= line);
        self.0.insert(at, Problem { line, message: message.to_string() });
    }

    /// The value, or `None` with the error noted against `line`.
    pub(super) fn check<T>(
        &mut self,
        line: usize,
        result: Result<T, impl fmt::Display>,
    ) -> Option<T> {
        result.map_err(|error| self.add(line, error)).ok()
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
