//! Any text as a board.

#![no_main]

use walris_core::{Config, text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    walris_fuzz::accepted(text::read_board(input, Config::new(10, 4, 2, 20, 1).unwrap()));
});
