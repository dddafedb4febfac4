//! Compression, for where room is short: in a browser's storage, in a link and in a message.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

/// Raw DEFLATE, with no header.
pub fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut deflated = Vec::new();
    DeflateEncoder::new(bytes, Compression::default()).read_to_end(&mut deflated)?;
    Ok(deflated)
}

/// The first `most` bytes of what was deflated. A few bytes can stand for gigabytes.
pub fn inflate(deflated: &[u8], most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(deflated).take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
