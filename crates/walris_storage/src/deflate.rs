//! Compression, for where room is short: in a browser's storage, and in a link.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::DeflateEncoder;

pub(crate) fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut deflated = Vec::new();
    DeflateEncoder::new(bytes, Compression::default()).read_to_end(&mut deflated)?;
    Ok(deflated)
}
