//! The commands that need no window. None of them writes a file.

mod check;
mod scores;
mod simulate;
mod verify;

use std::io::{self, Write};

pub use check::check;
pub use scores::scores;
pub use simulate::simulate;
pub use verify::verify;

use crate::failure::Failure;

/// Prints a command's whole output. A reader that stops early, such as `head`, is no error.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Machine(format!("The output could not be written: {error}.")))
        }
        _ => Ok(()),
    }
}
