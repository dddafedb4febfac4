//! Any text as `shapes.txt`. What is accepted must make a game.

#![no_main]

use walris_core::{Config, Setup, text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    if let Some(repertoire) = walris_fuzz::accepted(text::read_shapes(input, Config::default())) {
        Setup::new(Config::default(), repertoire).unwrap();
    }
});
