//! Messages for the terminal that are shown whatever the log's level.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}
