//! Real files in a temporary folder.

use std::{fs, thread};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walris_core::{Entry, Keys, Mode, Setup};
use walris_storage::{Folder, Versioned};

fn folder_with(files: &[(&str, &[u8])]) -> (TempDir, Folder) {
    let dir = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    let folder = Folder::new(dir.path());
    (dir, folder)
}

fn text_of(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn missing_files_mean_the_defaults_and_are_written_only_when_asked() {
    let (dir, _) = folder_with(&[]);
    let folder = Folder::new(&dir.path().join("new/walris"));
    let defaults = folder.read_game_files();
    assert_eq!((&defaults.setup, defaults.errors.len()), (&Setup::default(), 0));
    assert!(!folder.path().exists());

    folder.write_missing_files().unwrap();
    assert!(text_of(&folder, "config.txt").ends_with("10 25 12 20 1\n"));
    assert_eq!(folder.read_game_files(), defaults);
}

#[test]
fn a_bad_file_is_named_with_its_line_and_never_overwritten() {
    let (_dir, folder) = folder_with(&[("Config.TXT", b"10 25\n1 20 1"), ("keys.txt", b"abc")]);
    folder.write_missing_files().unwrap();
    assert!(folder.write_keys(&Keys::default()).is_err());

    let files = folder.read_game_files();
    assert_eq!((files.setup, files.keys), (Setup::default(), Keys::default()));
    assert!(
        files.errors[0]
            .to_string()
            .contains("Config.TXT: line 2: the height is 1; expected 2 to 64")
    );
    assert_eq!(files.errors[1].file_name(), "keys.txt");
    assert_eq!(
        [text_of(&folder, "Config.TXT"), text_of(&folder, "keys.txt")],
        ["10 25\n1 20 1", "abc"]
    );
}

#[test]
fn an_area_too_small_for_the_default_patterns_gives_way_with_them() {
    let (_dir, folder) = folder_with(&[("config.txt", b"10 4 2 20 1")]);
    let (setup, errors) = folder.read_setup();
    assert_eq!((setup, errors[0].file_name()), (Setup::default(), "config.txt".to_owned()));
}

#[test]
fn the_common_encodings_read_alike() {
    let utf_16: Vec<u8> = "\u{FEFF}7\tZoë".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["7\tZoë".as_bytes(), "\u{FEFF}7\tZoë".as_bytes(), b"7\tZo\xEB", &utf_16] {
        let (_dir, folder) = folder_with(&[("scores.txt", bytes)]);
        assert_eq!(folder.read_top_ten(Mode::Classic).0.entries(), [Entry::new(7, "Zoë")]);
    }
}

#[test]
fn what_is_not_text_is_refused_and_left_alone() {
    let (dir, folder) = folder_with(&[("scores.txt", b"\x00\x01\x02")]);
    fs::create_dir(dir.path().join("demo.txt")).unwrap();
    let reasons: Vec<_> =
        folder.read_game_files().errors.iter().map(|e| e.reasons().concat()).collect();
    assert_eq!(
        reasons,
        [
            "it is a folder or a device; expected a text file",
            "it is not plain text; expected UTF-8"
        ]
    );
    assert!(folder.add_score(Mode::Classic, Entry::new(1, "A")).is_err());
    assert_eq!(text_of(&folder, "scores.txt"), "\x00\x01\x02");
    assert!(walris_storage::check_writable(&dir.path().join("demo.txt")).is_err());
}

#[test]
fn scores_added_at_once_are_all_kept_and_no_reader_sees_half_a_table() {
    let (_dir, folder) = folder_with(&[("scores.txt", b"100\tFirst\n")]);
    thread::scope(|scope| {
        let folder = &folder;
        let writers: Vec<_> = (0..8)
            .map(|n| {
                scope.spawn(move || folder.add_score(Mode::Classic, Entry::new(n, "N")).unwrap())
            })
            .collect();
        while !writers.iter().all(|writer| writer.is_finished()) {
            let text = text_of(folder, "scores.txt");
            assert!(text.starts_with("100\tFirst\n") && text.ends_with('\n'), "saw {text:?}");
        }
    });
    let scores: Vec<_> =
        folder.read_top_ten(Mode::Classic).0.entries().iter().map(Entry::score).collect();
    assert_eq!(scores, [100, 7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn each_mode_has_its_own_file_of_scores() {
    let (_dir, folder) = folder_with(&[]);
    for (score, &mode) in (1..).zip(Mode::ALL) {
        folder.add_score(mode, Entry::new(score, "A")).unwrap();
    }
    let texts = ["scores.txt", "scores-marathon.txt", "scores-three-minutes.txt"]
        .map(|name| text_of(&folder, name));
    assert_eq!(texts, ["1\tA\n", "2\tA\n", "3\tA\n"]);
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Sample {
    version: u32,
    volume: u8,
}

impl Versioned for Sample {
    const VERSION: u32 = 1;
}

const SAMPLE: Sample = Sample { version: 1, volume: 3 };

#[test]
fn a_versioned_file_reads_back() {
    let (_dir, folder) = folder_with(&[]);
    assert_eq!(folder.load::<Sample>("sample.ron"), Ok(None));
    folder.save("sample.ron", &SAMPLE).unwrap();
    assert_eq!(folder.load("sample.ron"), Ok(Some(SAMPLE)));
}

#[test]
fn a_newer_file_is_refused_and_left_alone() {
    let text = "(version: 2, loudness: [1])";
    let (_dir, folder) = folder_with(&[("sample.ron", text.as_bytes())]);
    assert!(folder.load::<Sample>("sample.ron").unwrap_err().to_string().contains("newer Walris"));
    assert!(folder.save("sample.ron", &SAMPLE).is_err());
    assert_eq!(text_of(&folder, "sample.ron"), text);
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    let (dir, folder) = folder_with(&[("sample.ron", b"(version: 1,\nvolume: x)")]);
    assert!(folder.load::<Sample>("sample.ron").unwrap_err().to_string().contains("line 2"));
    fs::write(dir.path().join("sample.ron"), "\0\0").unwrap();
    folder.save("sample.ron", &SAMPLE).unwrap();
    assert_eq!(folder.load("sample.ron"), Ok(Some(SAMPLE)));
    assert_eq!(
        ["sample.ron.damaged", "sample.ron.damaged-2"].map(|name| text_of(&folder, name)),
        ["(version: 1,\nvolume: x)", "\0\0"]
    );
}
