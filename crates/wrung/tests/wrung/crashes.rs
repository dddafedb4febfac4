//! A crash between any two changes to the files of an ending.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use walris_storage::{Lock, MemoryStorage, Storage};
use wrung::session::Session;

use crate::{Home, idle, lose, press, words};

/// A storage on which no change has any effect once `changes_left` have been made.
#[derive(Clone, Debug)]
struct Crashing {
    files: MemoryStorage,
    changes_left: Arc<AtomicI32>,
}

impl Crashing {
    fn change(&self, make: impl FnOnce(&MemoryStorage) -> io::Result<()>) -> io::Result<()> {
        if self.changes_left.fetch_sub(1, Ordering::SeqCst) > 0 {
            make(&self.files)
        } else {
            Ok(())
        }
    }
}

impl Storage for Crashing {
    fn location(&self, name: &str) -> PathBuf {
        self.files.location(name)
    }

    fn exists(&self, name: &str) -> bool {
        self.files.exists(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.files.list(folder)
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| files.write(name, bytes))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.change(|files| files.rename(from, to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|files| files.remove(name))
    }

    fn lock(&self) -> io::Result<Lock> {
        self.files.lock()
    }

    fn try_claim(&self, name: &str) -> io::Result<Option<Lock>> {
        self.files.try_claim(name)
    }
}

/// The folder after a game that was autosaved at -2 points ended at -4, but crashed on the way.
fn crash_during(end: fn(&mut Session), changes: i32) -> Home {
    let files = MemoryStorage::default();
    let changes_left = Arc::new(AtomicI32::new(i32::MAX));
    let storage = Crashing { files: files.clone(), changes_left: Arc::clone(&changes_left) };
    let mut session = Home::with(storage).play("Ann");
    press(&mut session, "by");
    idle(&mut session);
    press(&mut session, "by");
    changes_left.store(changes, Ordering::SeqCst);
    end(&mut session);
    Home::with(files)
}

#[test]
fn an_ending_that_changed_no_file_leaves_the_autosave() {
    let home = crash_during(lose, 0);
    assert!(words(&home.start()).contains("interrupted game, in round 1 with a score of -2."));
}

#[test]
fn the_next_start_completes_a_loss_that_changed_any_file() {
    for changes in 1..5 {
        let home = crash_during(lose, changes);
        assert!(!words(&home.start()).contains("interrupted"), "after {changes}");
        assert_eq!(home.logged_scores(), [-4], "after {changes}");
        assert!(home.files_of("ANN.RNG").is_empty(), "after {changes}");
    }
}

#[test]
fn a_save_that_changed_any_file_loses_no_turn() {
    for changes in 1..6 {
        let home = crash_during(|session| press(session, "s"), changes);
        assert_eq!(home.resume("Ann").game().unwrap().score(), -4, "after {changes}");
        if home.has("ANN.RNG") {
            assert_eq!(home.files_of("ANN.RNG"), [""], "after {changes}");
            assert_eq!(home.logged_scores(), [-4], "after {changes}");
        }
    }
}
