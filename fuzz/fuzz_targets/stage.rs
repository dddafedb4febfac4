//! Any text spliced into a sound stage, whose solution is then played.

#![no_main]

const SOUND: &str = include_str!("../../crates/walris_storage/tests/version_1/stage.ron");

libfuzzer_sys::fuzz_target!(|edits: Vec<(u16, u8, &str)>| {
    let bytes = walris_fuzz::spliced(SOUND, edits);
    let read = walris_core::text::read_stage("fuzz", &String::from_utf8_lossy(&bytes));
    if let Some(stage) = walris_fuzz::accepted(read)
        && let Some(solution) = stage.solution()
    {
        stage.play(solution);
    }
});
