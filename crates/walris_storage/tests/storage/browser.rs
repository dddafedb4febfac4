//! What is particular to a browser's storage: its keys, its small room, and its tabs.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use walris_core::{Entry, Replay};
use walris_storage::{BrowserStorage, DataDir, FileKind, KeyValueStore, SaveSlot, Storage};

use crate::fixture::{Fixture, classic, game, noon};

/// Stands in for `localStorage`.
#[derive(Debug, Default)]
pub struct Strings {
    values: Mutex<BTreeMap<String, String>>,
    /// The most characters that it holds, or 0 for any number.
    room: AtomicUsize,
}

impl Strings {
    fn all(&self) -> BTreeMap<String, String> {
        self.values.lock().unwrap().clone()
    }

    fn leave_room_for(&self, characters: usize) {
        self.room.store(size(&self.all()) + characters, Ordering::Relaxed);
    }
}

fn size(values: &BTreeMap<String, String>) -> usize {
    values.iter().map(|(key, value)| key.chars().count() + value.chars().count()).sum()
}

impl KeyValueStore for Strings {
    fn keys(&self) -> Vec<String> {
        self.all().into_keys().rev().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let mut values = self.values.lock().unwrap();
        let mut changed = values.clone();
        changed.insert(key.to_owned(), value.to_owned());
        let room = self.room.load(Ordering::Relaxed);
        let fits = room == 0 || size(&changed) <= room;
        if fits {
            *values = changed;
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.values.lock().unwrap().remove(key);
    }
}

fn tab(strings: &Arc<Strings>, id: &str) -> DataDir {
    DataDir::new(BrowserStorage::new(strings.clone(), id), noon)
}

#[test]
fn a_value_of_version_1_opens_for_good_and_other_programs_keys_are_left_alone() {
    let strings = Arc::new(Strings::default());
    strings.set("walris/file/scores.txt", "3\u{e7}t\u{cc}\u{cb}\u{e3}\u{2}\0");
    strings.set("scores.txt", "another program's");
    let dir = tab(&strings, "a");
    assert_eq!(dir.read_text("scores.txt").unwrap().unwrap(), "7\tAnn\n");
    assert_eq!(dir.list(""), ["scores.txt"]);
}

#[test]
fn a_value_that_is_not_ours_is_an_error_and_no_panic() {
    let strings = Arc::new(Strings::default());
    strings.set("walris/file/a.txt", "\u{7}雪");
    assert!(BrowserStorage::new(strings, "a").read("a.txt", 99).is_err());
}

#[test]
fn two_tabs_keep_each_others_scores_and_never_share_a_saved_game() {
    let strings = Arc::new(Strings::default());
    let [first, second] = ["a", "b"].map(|id| tab(&strings, id));
    first.add_score::<Replay>(classic(), Entry::new(1, "Ann")).unwrap();
    second.add_score::<Replay>(classic(), Entry::new(2, "Bo")).unwrap();
    assert_eq!(first.read_text("scores.txt").unwrap().unwrap(), "2\tBo\n1\tAnn\n");

    let playing = SaveSlot::new(first);
    playing.save(&game(1, 30)).unwrap();
    assert_eq!(strings.get("walris/claim/saved.ron").unwrap(), "a");
    assert_eq!(SaveSlot::<Replay>::new(second.clone()).load(), Ok(None));
    drop(playing);
    assert_eq!(SaveSlot::new(second).load(), Ok(Some(game(1, 30))));
}

#[test]
fn a_full_storage_says_so_and_keeps_the_old_file() {
    let strings = Arc::new(Strings::default());
    let dir = tab(&strings, "a");
    dir.write_text("a.txt", "old").unwrap();
    strings.leave_room_for(1);
    let error = dir.write_text("a.txt", walris_assets::DEMO).unwrap_err();
    assert_eq!(error.reasons(), ["cannot be written: the browser's storage is full"]);
    assert_eq!(dir.read_text("a.txt").unwrap().unwrap(), "old");
}

#[test]
fn an_import_that_runs_out_of_room_at_any_point_changes_nothing() {
    let theirs = Fixture::in_memory();
    theirs.put("config.txt", "10 20 10 20 1");
    theirs.put("scores.txt", "9\tBo\n");
    theirs.dir.keep_replay(&game(1, 40)).unwrap();
    let backup = theirs.dir.export(&FileKind::of_walris()).unwrap().file;

    let strings = Arc::new(Strings::default());
    let dir = tab(&strings, "a");
    dir.write_text("config.txt", "10 30 10 20 1").unwrap();
    dir.write_text("scores.txt", "7\tAnn\n").unwrap();
    let before = strings.all();
    let mut room = 1;
    strings.leave_room_for(room);
    while dir.import(&backup, &FileKind::of_walris()).is_err() {
        assert_eq!(strings.all(), before, "with room for {room}");
        room += 10;
        strings.leave_room_for(room);
    }
    assert!(room > 200 && dir.recent_replays::<Replay>().len() == 1);
}
