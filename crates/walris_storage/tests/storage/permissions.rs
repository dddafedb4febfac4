//! Folders in which the player may not change everything, as after root has played there.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::{env, thread};

use tempfile::TempDir;
use walris_core::{Entry, Replay};
use walris_storage::{DataDir, SaveSlot};

use crate::fixture::{classic, game};

const FOLDER: &str = "WALRIS_TEST_FOLDER";
const PLAYER_ID: u32 = 54321;

/// Runs `play` in the player's folder, which holds a save, a score and a replay that are not theirs.
///
/// Permissions do not stop root, so root runs `play` in a copy of this test with another user id.
/// Anyone else takes away their own permission to write. `modes` are set last.
fn as_player(modes: &[(&str, u32)], play: fn(&DataDir)) {
    if let Some(path) = env::var_os(FOLDER) {
        play(&DataDir::on_disk(path.as_ref()));
        return;
    }
    let folder = TempDir::new().unwrap();
    let set_mode = |name: &str, mode| {
        fs::set_permissions(folder.path().join(name), Permissions::from_mode(mode)).unwrap();
    };
    let dir = DataDir::on_disk(folder.path());
    SaveSlot::new(dir.clone()).save(&game(1, 30)).unwrap();
    dir.add_score::<Replay>(classic(), Entry::new(9, "Root")).unwrap();
    dir.keep_replay(&game(9, 30)).unwrap();
    if modes.iter().any(|(name, _)| name.is_empty()) {
        fs::remove_file(folder.path().join(".saved.ron.claim")).unwrap();
    }

    let is_root = folder.path().metadata().unwrap().uid() == 0;
    let owner_may_write = if is_root { 0o200 } else { 0 };
    for name in dir.list("") {
        set_mode(&name, owner_may_write | if name == "replays" { 0o555 } else { 0o444 });
    }
    for (name, mode) in modes {
        set_mode(name, *mode);
    }
    if is_root {
        chown(folder.path(), Some(PLAYER_ID), Some(PLAYER_ID)).unwrap();
        run_this_test_as_player(folder.path());
    } else {
        play(&dir);
    }
    set_mode("", 0o700);
    set_mode("replays", 0o700);
}

fn run_this_test_as_player(folder: &Path) {
    // The test's own path may lead through a folder that only root can enter.
    let program = if cfg!(target_os = "linux") {
        "/proc/self/exe".into()
    } else {
        env::current_exe().unwrap()
    };
    let mut command = Command::new(program);
    command.args([thread::current().name().unwrap(), "--exact"]).env(FOLDER, folder);
    let output = command.uid(PLAYER_ID).gid(PLAYER_ID).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}

#[test]
fn the_player_can_save_over_the_files_and_locks_of_another_user() {
    as_player(&[], |dir| {
        let slot = SaveSlot::new(dir.clone());
        assert_eq!(slot.load(), Ok(Some(game(1, 30))));
        assert_eq!(SaveSlot::<Replay>::new(dir.clone()).load(), Ok(None));
        slot.save(&game(1, 50)).unwrap();
        dir.add_score::<Replay>(classic(), Entry::new(4, "Me")).unwrap();
        assert_eq!(dir.read_text("scores.txt").unwrap().unwrap(), "9\tRoot\n4\tMe\n");
    });
}

#[test]
fn a_closed_folder_of_replays_is_named_and_costs_no_score_or_save() {
    as_player(&[], |dir| {
        let reason = format!(
            "cannot be written: permission denied at {}",
            dir.location_of("replays").display()
        );
        assert_eq!(dir.keep_replay(&game(2, 20)).unwrap_err().reasons(), [reason.as_str()]);

        let pending = dir.enter_score(&Arc::new(game(2, 20)), "").unwrap().1.unwrap();
        assert_eq!(pending.replay_error().unwrap().reasons(), [reason]);
        assert_eq!(dir.name_score(&pending, "Me").unwrap().entries()[1], Entry::new(4, "Me"));

        let slot = SaveSlot::new(dir.clone());
        slot.load().unwrap();
        slot.save(&game(3, 30)).unwrap();
        assert_eq!(dir.read_replay("saved.ron"), Ok(game(3, 30)));
        assert_eq!(dir.read_replay("saved.ron.old"), Ok(game(1, 30)));
    });
}

#[test]
fn a_lock_that_cannot_even_be_read_is_named() {
    as_player(&[(".lock", 0)], |dir| {
        let error = dir.add_score::<Replay>(classic(), Entry::new(4, "Me")).unwrap_err();
        assert_eq!(error.reasons(), ["cannot be written: permission denied at .lock"]);
    });
}

#[test]
fn a_claim_that_cannot_be_read_leaves_no_second_save() {
    as_player(&[(".saved.ron.claim", 0)], |dir| {
        let slot = SaveSlot::new(dir.clone());
        assert_eq!(slot.load(), Ok(Some(game(1, 30))));
        slot.save(&game(1, 50)).unwrap();
        assert_eq!(dir.read_replay("saved.ron"), Ok(game(1, 50)));
        assert!(!dir.exists("saved-2.ron"));
    });
}

#[test]
fn a_read_only_folder_still_gives_its_save_and_is_named_when_saving() {
    as_player(&[("", 0o555)], |dir| {
        let slot = SaveSlot::new(dir.clone());
        assert_eq!(slot.load(), Ok(Some(game(1, 30))));
        let error = slot.save(&game(1, 50)).unwrap_err();
        let folder = dir.location().canonicalize().unwrap();
        let reason = format!("cannot be written: permission denied at {}", folder.display());
        assert_eq!(error.reasons(), [reason]);
    });
}
