//! Any text spliced into a sound replay, which is then played.

#![no_main]

const SOUND: &str = include_str!("../../crates/walris_storage/tests/version_1/replay.ron");

libfuzzer_sys::fuzz_target!(|edits: Vec<(u16, u8, &str)>| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, walris_fuzz::spliced(SOUND, edits)).unwrap();
    if let Ok(replay) = walris_storage::disk::read_replay::<walris_core::Replay>(file.path())
        && replay.outcome.ticks < 100_000
    {
        replay.play();
    }
});
