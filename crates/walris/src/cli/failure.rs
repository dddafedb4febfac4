//! Why the program could not do what it was asked, and its exit status.

use std::process::ExitCode;

use walris_storage::FileError;

use crate::stderr::warn;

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
            Self::Files(errors) => {
                for error in errors {
                    warn(error);
                }
            }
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
