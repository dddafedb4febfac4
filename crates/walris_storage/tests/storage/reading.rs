//! From a file's bytes to its text, and from its problems to the terminal.

use std::fs::{self, File};

use tempfile::TempDir;
use walris_core::text;
use walris_storage::{FileError, disk};

fn read<T>(
    bytes: &[u8],
    reader: impl FnOnce(&str) -> Result<T, text::Problems>,
) -> Result<T, FileError> {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join("config.txt");
    fs::write(&path, bytes).unwrap();
    disk::read(&path, reader)
}

fn decoded(bytes: &[u8]) -> Result<String, FileError> {
    read(bytes, |text| Ok(text.to_owned()))
}

#[test]
fn each_encoding_gives_the_same_text() {
    let text = "Zoë\n–4\u{A0}€";
    let marked = format!("\u{FEFF}{text}");
    for bytes in [
        text.into(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        b"Zo\xEB\n\x964\xA0\x80".to_vec(),
        b"Zo\xC3\xAB\n\x964\xA0\x80".to_vec(),
    ] {
        assert_eq!(decoded(&bytes).as_deref(), Ok(text), "for {bytes:?}");
    }
}

#[test]
fn damaged_or_unmarked_wide_text_is_refused() {
    for bytes in [&b"1\x000\x00"[..], b"\xFF\xFE1\x000", b"\xEF\xBB\xBF\xEB"] {
        assert_eq!(decoded(bytes).unwrap_err().reasons(), ["it is not plain text; expected UTF-8"]);
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let dir = TempDir::new().unwrap();
    let path = dir.path().join("demo.txt");
    File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    let error = disk::read(&path, text::read_script).unwrap_err();
    assert_eq!(error.reasons(), ["it is too big; expected at most 64 MB"]);
}

#[test]
#[cfg(unix)]
fn an_endless_device_is_refused() {
    let error = disk::read("/dev/zero".as_ref(), text::read_script).unwrap_err();
    assert_eq!(error.reasons(), ["it is a folder or a device; expected a text file"]);
}

#[test]
fn the_terminal_gets_each_problem_with_its_place_underlined() {
    let error = read(b"10 3\n\n12\t20 11", text::read_config).unwrap_err();
    let reasons = [
        "line 1: the width is 3; expected 4 to 1024",
        "line 3: the launch speed is 11; expected 1 to 10",
    ];
    assert_eq!(error.reasons(), reasons);
    let shown = error.to_string();
    for (reason, snippet) in
        reasons.iter().zip(["1 | 10 3\n  |    ^", "3 | 12 20 11\n  |       ^^"])
    {
        assert!(shown.contains(&format!("config.txt: {reason}\n  |\n{snippet}")), "{shown}");
    }
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let text = "10 \u{1b}[2J\u{9b}\u{7}\u{202E} 12 20 1 # \u{1b}]0;title";
    let shown = read(text.as_bytes(), text::read_config).unwrap_err().to_string();
    assert!(shown.chars().all(|c| c == '\n' || walris_core::Entry::allows(c)), "{shown:?}");
}
