//! Any text as `scores.txt`.

#![no_main]

use walris_core::{Entry, text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (top_ten, problems) = text::read_scores(input);
    walris_fuzz::check(&problems);
    assert!(top_ten.entries().iter().all(|entry| entry.name().chars().all(Entry::allows)));
});
