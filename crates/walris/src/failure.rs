//! Why the program could not do what it was asked, and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use walris_storage::FileError;

pub enum Failure {
    /// Status 1.
    Files(Vec<FileError>),
    /// Status 1: the machine lacks something.
    Machine(String),
    /// Status 2.
    Usage(String),
}

impl Failure {
    /// Fails if there is any error.
    pub fn if_any(errors: Vec<FileError>) -> Result<(), Self> {
        if errors.is_empty() { Ok(()) } else { Err(Self::Files(errors)) }
    }

    pub fn report(self) -> ExitCode {
        match &self {
            Self::Files(errors) => errors.iter().for_each(warn),
            Self::Machine(sentence) | Self::Usage(sentence) => warn(sentence),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Files(vec![error])
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{message}");
}
