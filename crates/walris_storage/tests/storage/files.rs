//! Walris's text files, the files of scores and versioned files.

use std::thread;

use serde::{Deserialize, Serialize};
use walris_core::{Entry, Keys, Mode, Replay, Setup};
use walris_storage::Versioned;

use crate::fixture::{Fixture, classic};

fn missing_files_mean_the_defaults_and_are_written_only_when_asked(fixture: Fixture) {
    let dir = &fixture.dir;
    let defaults = dir.read_walris_files();
    assert_eq!((&defaults.setup, defaults.errors.len()), (&Setup::default(), 0));
    assert!(!fixture.storage.exists(""));

    dir.write_missing_files().unwrap();
    assert!(fixture.text("config.txt").ends_with("10 25 12 20 1\n"));
    assert_eq!(dir.read_walris_files(), defaults);
}

fn a_bad_file_is_named_with_its_line_and_never_overwritten(fixture: Fixture) {
    let dir = &fixture.dir;
    fixture.put("Config.TXT", b"10 25\n1 20 1");
    fixture.put("keys.txt", b"abc");
    dir.write_missing_files().unwrap();
    assert!(dir.write_keys(&Keys::default()).is_err());

    let files = dir.read_walris_files();
    assert_eq!((files.setup, files.keys), (Setup::default(), Keys::default()));
    assert!(
        files.errors[0]
            .to_string()
            .contains("Config.TXT: line 2: the height is 1; expected 2 to 64")
    );
    assert_eq!(files.errors[1].file_name(), "keys.txt");
    assert_eq!([fixture.text("Config.TXT"), fixture.text("keys.txt")], ["10 25\n1 20 1", "abc"]);
}

fn an_area_too_small_for_the_default_patterns_gives_way_with_them(fixture: Fixture) {
    let dir = &fixture.dir;
    fixture.put("config.txt", b"10 4 2 20 1");
    let (setup, errors) = dir.read_setup();
    assert_eq!((setup, errors[0].file_name()), (Setup::default(), "config.txt".to_owned()));
}

fn the_common_encodings_read_alike(fixture: Fixture) {
    let dir = &fixture.dir;
    let utf_16: Vec<u8> = "\u{FEFF}7\tZoë".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["7\tZoë".as_bytes(), "\u{FEFF}7\tZoë".as_bytes(), b"7\tZo\xEB", &utf_16] {
        fixture.put("scores.txt", bytes);
        assert_eq!(dir.read_top_ten::<Replay>(classic()).0.entries(), [Entry::new(7, "Zoë")]);
    }
}

fn what_is_not_text_is_refused_and_left_alone(fixture: Fixture) {
    let dir = &fixture.dir;
    fixture.put("scores.txt", b"\x00\x01\x02");
    let reasons: Vec<_> =
        dir.read_walris_files().errors.iter().map(|e| e.reasons().concat()).collect();
    assert_eq!(reasons, ["it is not plain text; expected UTF-8"]);
    assert!(dir.add_score::<Replay>(classic(), Entry::new(1, "A")).is_err());
    assert_eq!(fixture.text("scores.txt"), "\x00\x01\x02");
}

fn scores_added_at_once_are_all_kept_and_no_reader_sees_half_a_table(fixture: Fixture) {
    let dir = &fixture.dir;
    fixture.put("scores.txt", b"100\tFirst\n");
    thread::scope(|scope| {
        let writers: Vec<_> = (0..8)
            .map(|n| {
                scope.spawn(move || dir.add_score::<Replay>(classic(), Entry::new(n, "N")).unwrap())
            })
            .collect();
        while !writers.iter().all(|writer| writer.is_finished()) {
            let text = fixture.text("scores.txt");
            assert!(text.starts_with("100\tFirst\n") && text.ends_with('\n'), "saw {text:?}");
        }
    });
    let scores: Vec<_> =
        dir.read_top_ten::<Replay>(classic()).0.entries().iter().map(Entry::score).collect();
    assert_eq!(scores, [100, 7, 6, 5, 4, 3, 2, 1, 0]);
}

fn each_mode_has_its_own_file_of_scores(fixture: Fixture) {
    let dir = &fixture.dir;
    for (score, &mode) in (1..).zip(Mode::ALL) {
        dir.add_score::<Replay>(mode.into(), Entry::new(score, "A")).unwrap();
    }
    let texts = ["scores.txt", "scores-marathon.txt", "scores-three-minutes.txt"]
        .map(|name| fixture.text(name));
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

fn a_versioned_file_reads_back(fixture: Fixture) {
    let dir = &fixture.dir;
    assert_eq!(dir.load::<Sample>("sample.ron"), Ok(None));
    dir.save("sample.ron", &SAMPLE).unwrap();
    assert_eq!(dir.load("sample.ron"), Ok(Some(SAMPLE)));
}

fn a_newer_file_is_refused_and_left_alone(fixture: Fixture) {
    let text = "(version: 2, loudness: [1])";
    let dir = &fixture.dir;
    fixture.put("sample.ron", text);
    assert!(dir.load::<Sample>("sample.ron").unwrap_err().to_string().contains("newer Walris"));
    assert!(dir.save("sample.ron", &SAMPLE).is_err());
    assert_eq!(fixture.text("sample.ron"), text);
}

fn each_damaged_file_is_set_aside_under_a_name_of_its_own(fixture: Fixture) {
    let dir = &fixture.dir;
    fixture.put("sample.ron", b"(version: 1,\nvolume: x)");
    assert!(dir.load::<Sample>("sample.ron").unwrap_err().to_string().contains("line 2"));
    fixture.put("sample.ron", "\0\0");
    dir.save("sample.ron", &SAMPLE).unwrap();
    assert_eq!(dir.load("sample.ron"), Ok(Some(SAMPLE)));
    assert_eq!(
        ["sample.ron.damaged", "sample.ron.damaged-2"].map(|name| fixture.text(name)),
        ["(version: 1,\nvolume: x)", "\0\0"]
    );
}

test_on_each_storage![
    missing_files_mean_the_defaults_and_are_written_only_when_asked,
    a_bad_file_is_named_with_its_line_and_never_overwritten,
    an_area_too_small_for_the_default_patterns_gives_way_with_them,
    the_common_encodings_read_alike,
    what_is_not_text_is_refused_and_left_alone,
    scores_added_at_once_are_all_kept_and_no_reader_sees_half_a_table,
    each_mode_has_its_own_file_of_scores,
    a_versioned_file_reads_back,
    a_newer_file_is_refused_and_left_alone,
    each_damaged_file_is_set_aside_under_a_name_of_its_own,
];
