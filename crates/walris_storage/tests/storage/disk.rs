//! What only a real file system can hold.

use std::fs;

use walris_core::{Entry, Replay};
use walris_storage::{SaveSlot, disk};

use crate::fixture::{Fixture, classic, game};

#[test]
fn a_folder_in_the_place_of_a_file_is_refused_and_left_alone() {
    let fixture = Fixture::on_disk();
    fixture.put("scores.txt", b"\x00\x01\x02");
    let demo = fixture.storage.location("demo.txt");
    fs::create_dir(&demo).unwrap();
    let reasons: Vec<_> =
        fixture.dir.read_walris_files().errors.iter().map(|e| e.reasons().concat()).collect();
    assert_eq!(
        reasons,
        [
            "it is a folder or a device; expected a text file",
            "it is not plain text; expected UTF-8"
        ]
    );
    assert!(disk::check_writable(&demo).is_err());
    assert!(demo.is_dir());
}

/// Saving must fail at once and name `.lock`, after `make` has put something else in its place.
fn check_lock_that_is_no_file(make: impl FnOnce(&std::path::Path)) {
    let fixture = Fixture::on_disk();
    fixture.put("scores.txt", "");
    make(&fixture.storage.location(".lock"));
    let score = fixture.dir.add_score::<Replay>(classic(), Entry::new(1, "A")).unwrap_err();
    let save = SaveSlot::new(fixture.dir.clone()).save(&game(1, 30)).unwrap_err();
    for error in [score, save] {
        assert_eq!(error.reasons(), ["cannot be written: .lock is a folder or a device"]);
    }
}

#[test]
fn a_lock_that_is_a_folder_is_named() {
    check_lock_that_is_no_file(|path| fs::create_dir(path).unwrap());
}

#[test]
#[cfg(unix)]
fn a_lock_that_is_a_pipe_or_a_device_is_named() {
    check_lock_that_is_no_file(|path| {
        assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
    });
    check_lock_that_is_no_file(|path| std::os::unix::fs::symlink("/dev/null", path).unwrap());
}

#[test]
fn a_write_removes_stale_drafts_and_nothing_that_a_player_made() {
    let fixture = Fixture::on_disk();
    let stale = [".walris-draft-abcdef", ".scores.txt.x7Kq2B", ".saved.ron.0aaaaZ"];
    let players = [
        ".notes.x7Kq2B",
        ".scores.txt.2026AB",
        ".scores.txt.Old123",
        ".scores.txt.backup",
        ".scores.txt.myCopy",
        ".walris-draft-of-a-letter",
        "scores.txt.x7Kq2B",
    ];
    for folder in ["", "replays/top-ten"] {
        let path = fixture.storage.location(folder);
        fs::create_dir_all(&path).unwrap();
        for name in stale.iter().chain(&players) {
            fs::write(path.join(name), "1\tA\n").unwrap();
        }
        let file = format!("{folder}/z").trim_start_matches('/').to_owned();
        let _lock = fixture.dir.lock(&file).unwrap();
        fixture.dir.write_text(&file, "").unwrap();
        assert_eq!(fixture.names(folder), [&players[..], &["z"]].concat());
    }
}

#[test]
#[cfg(unix)]
fn a_write_goes_through_a_link_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let fixture = Fixture::on_disk();
    fixture.put("real.txt", "old");
    let [real, link, plain] =
        ["real.txt", "link.txt", "plain.txt"].map(|name| fixture.storage.location(name));
    fs::write(&plain, "").unwrap();
    assert_eq!(real.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());

    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    disk::check_writable(&link).unwrap();
    disk::write(&link, "new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fixture.text("real.txt"), "new");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fixture.names(""), ["link.txt", "plain.txt", "real.txt"]);
}
