//! What commands print.

use std::io::{self, Write};

use super::failure::Failure;

/// Prints a command's whole output. A reader that stops early, such as `head`, is no error.
pub fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Machine(format!("The output could not be written: {error}.")))
        }
        _ => Ok(()),
    }
}
