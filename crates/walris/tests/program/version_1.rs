//! A whole data folder that the first release wrote, and what that release printed for it.
//!
//! The program of commit 05ea1e7 made both `version_1/folder/` and `version_1/output.txt`. Players have
//! such folders, so never change either to make a test pass. `window/games/version_1_tests.rs` opens
//! the same folder in the app.

use std::path::Path;

use serde_json::Value;
use walris_test_utils::{copy_folder, read_folder};

use crate::{Home, run};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version_1/folder");
/// Each command is a line that starts with [`PROMPT`], and its output follows it.
const OUTPUT: &str = include_str!("../version_1/output.txt");
const PROMPT: &str = "$ walris ";

/// A copy of the folder that a test may change.
pub fn copy_of_folder() -> Home {
    let home = Home::with(&[]);
    copy_folder(Path::new(FOLDER), &home.path(""));
    home
}

/// Checks that `today` has every field of `released`, with the same value. Objects may have gained fields.
fn assert_keeps_fields(today: &Value, released: &Value, place: &str) {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            for (name, value) in released {
                assert!(today.contains_key(name), "{place}.{name} is gone");
                assert_keeps_fields(&today[name], value, &format!("{place}.{name}"));
            }
        }
        (Value::Array(today), Value::Array(released)) => {
            assert_eq!(today.len(), released.len(), "the length of {place}");
            for (index, value) in released.iter().enumerate() {
                assert_keeps_fields(&today[index], value, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(today, released, "{place}"),
    }
}

#[test]
fn every_command_prints_what_the_first_release_did_and_changes_no_file() {
    let home = copy_of_folder();
    for record in OUTPUT.split(PROMPT).skip(1) {
        let (arguments, released) = record.split_once('\n').unwrap();
        let (status, today, errors) = run(&mut home.walris(arguments));
        assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
        if arguments.ends_with("--json") {
            let today: Value = serde_json::from_str(&today).unwrap();
            let released: Value = serde_json::from_str(released).unwrap();
            assert_keeps_fields(&today, &released, &format!("`{arguments}`"));
        } else {
            assert_eq!(today, released, "{arguments}");
        }
    }
    assert!(read_folder(&home.path("")) == read_folder(Path::new(FOLDER)), "a file has changed");
}

#[test]
fn the_recorded_commands_verify_every_replay_and_saved_game() {
    for path in read_folder(Path::new(FOLDER)).into_keys() {
        let name = path.to_str().unwrap().replace('\\', "/");
        if name.ends_with(".ron") && name != "settings.ron" {
            assert!(OUTPUT.contains(&format!("{PROMPT}replay {name} --verify\n")), "{name}");
        }
    }
}
