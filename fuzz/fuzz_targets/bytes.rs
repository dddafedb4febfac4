//! Any bytes as a file: decoded, read, and their problems drawn for the terminal.

#![no_main]

use tempfile::NamedTempFile;
use walris_core::{Entry, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(file.path(), bytes).unwrap();
    if let Err(error) = walris_storage::disk::read(file.path(), text::read_script) {
        assert!(error.to_string().chars().all(|c| c == '\n' || Entry::allows(c)));
    }
});
