//! Any text as `demo.txt`. What is accepted must read back once written.

#![no_main]

use walris_core::text;

libfuzzer_sys::fuzz_target!(|input: &str| {
    if let Some(script) = walris_fuzz::accepted(text::read_script(input)) {
        assert_eq!(text::read_script(&text::write_script(&script)), Ok(script));
    }
});
