//! Any text spliced into a sound replay, which is then played.

#![no_main]

const SOUND: &str = include_str!("../../crates/walris_storage/tests/version_1/replay.ron");

libfuzzer_sys::fuzz_target!(|edits: Vec<(u16, u8, &str)>| {
    // Random text is hardly ever RON, so the input says where to cut a real file and what to put in.
    let mut bytes = SOUND.as_bytes().to_vec();
    for (at, cut, text) in edits.into_iter().take(6) {
        let start = usize::from(at) % (bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + usize::from(cut % 8)), text.bytes());
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    if let Ok(replay) = walris_storage::disk::read_replay::<walris_core::Replay>(file.path())
        && replay.outcome.ticks < 100_000
    {
        replay.play();
    }
});
