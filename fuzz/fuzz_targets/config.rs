//! Any text as `config.txt`.

#![no_main]

use walris_core::text;

libfuzzer_sys::fuzz_target!(|input: &str| {
    walris_fuzz::accepted(text::read_config(input));
});
