//! Messages for the terminal that are shown whatever the log's level.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl Display) {
    if cfg!(target_arch = "wasm32") {
        // A browser has no standard error, but its console shows the log.
        bevy::log::warn!("{message}");
    } else {
        _ = writeln!(io::stderr(), "{message}");
    }
}
