//! Any name added to any table changes no other entry and loses no unreadable line.

#![no_main]

use walris_core::{Entry, text};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (table, name) = input.split_once('@').unwrap_or((input, ""));
    let entry = Entry::new(name.len() as i64 - 3, name);
    let (mut top_ten, problems) = text::read_scores(table);
    top_ten.insert(entry.clone());
    let (read_back, kept) = text::read_scores(&text::add_score(table, entry));
    assert_eq!((read_back, kept.as_slice().len()), (top_ten, problems.as_slice().len()));
});
