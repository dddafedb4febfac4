//! The commands. Only those that play a game write a file unasked.

mod bot;
mod check;
mod position;
mod scores;
mod simulate;
mod verify;
mod wrung;

use std::io::{self, Write};

pub use bot::bot;
pub use check::check;
pub use scores::scores;
pub use simulate::simulate;
pub use verify::verify;
pub use wrung::wrung;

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
