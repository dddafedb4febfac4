//! Any text as `keys.txt`. What is accepted must read back once written.

#![no_main]

use walris_core::text;

libfuzzer_sys::fuzz_target!(|input: &str| {
    if let Some(keys) = walris_fuzz::accepted(text::read_keys(input)) {
        assert_eq!(text::read_keys(&text::write_keys(&keys)), Ok(keys));
    }
});
