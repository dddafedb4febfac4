//! What every `Storage` promises.

use std::io::ErrorKind;
use std::thread;
use std::time::{Duration, Instant};

use crate::fixture::Fixture;

fn a_new_storage_is_empty(fixture: Fixture) {
    let storage = fixture.storage;
    assert!(!storage.exists("a.txt") && !storage.exists("replays"));
    assert_eq!(storage.read("a.txt", 9).unwrap(), None);
    assert!(storage.list("").is_empty() && storage.list("replays").is_empty());
    assert_eq!(storage.remove("a.txt").unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(storage.rename("a.txt", "b.txt").unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(storage.location("x/a.txt"), storage.location("").join("x/a.txt"));
}

fn a_write_replaces_the_whole_file_and_a_read_stops_at_its_limit(fixture: Fixture) {
    fixture.put("a.txt", "a longer text");
    fixture.put("a.txt", b"\0\xFFabc");
    assert_eq!(fixture.storage.read("a.txt", 99).unwrap().unwrap(), b"\0\xFFabc");
    assert_eq!(fixture.storage.read("a.txt", 2).unwrap().unwrap(), b"\0\xFF");
    fixture.put("a.txt", "");
    assert_eq!(fixture.text("a.txt"), "");
}

fn a_list_has_only_the_names_directly_inside_and_in_order(fixture: Fixture) {
    for name in ["x/y/c", "x/b", "x/a", "xx", "w"] {
        fixture.put(name, name);
    }
    assert_eq!(fixture.storage.list(""), ["w", "x", "xx"]);
    assert_eq!(fixture.storage.list("x"), ["a", "b", "y"]);
    assert!(fixture.storage.exists("x/y") && fixture.storage.list("w").is_empty());
}

fn a_file_can_be_renamed_and_removed(fixture: Fixture) {
    fixture.put("x/a", "text");
    fixture.storage.rename("x/a", "x/b").unwrap();
    assert_eq!(fixture.storage.list("x"), ["b"]);
    assert_eq!(fixture.text("x/b"), "text");
    fixture.storage.remove("x/b").unwrap();
    assert!(!fixture.storage.exists("x/b"));
}

fn the_lock_has_one_holder_at_a_time(fixture: Fixture) {
    fixture.put("count", "0");
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let _lock = fixture.storage.lock().unwrap();
                let count: u32 = fixture.text("count").parse().unwrap();
                thread::yield_now();
                fixture.put("count", (count + 1).to_string());
            });
        }
    });
    assert_eq!(fixture.text("count"), "8");
}

fn a_held_lock_is_named_and_is_waited_for_in_full_only_once(fixture: Fixture) {
    let held = fixture.storage.lock().unwrap();
    let start = Instant::now();
    for _ in 0..10 {
        let error = fixture.dir.lock("scores.txt").unwrap_err();
        assert_eq!(error.file_name(), "scores.txt");
        assert_eq!(error.reasons(), ["cannot be written: another program is holding .lock"]);
    }
    // Ten full waits would take twenty seconds.
    assert!((Duration::from_secs(2)..Duration::from_secs(20)).contains(&start.elapsed()));
    drop(held);
    fixture.dir.lock("scores.txt").unwrap();
}

fn a_name_has_one_claim_at_a_time_and_a_claim_blocks_nothing_else(fixture: Fixture) {
    let storage = &fixture.storage;
    let claim = storage.try_claim("a.ron").unwrap().unwrap();
    assert!(storage.try_claim("a.ron").unwrap().is_none());
    assert!(storage.try_claim("b.ron").unwrap().is_some());
    storage.lock().unwrap();
    assert!(storage.list("").iter().all(|name| name.starts_with('.')));
    drop(claim);
    assert!(storage.try_claim("a.ron").unwrap().is_some());
}

test_on_each_storage![
    a_new_storage_is_empty,
    a_write_replaces_the_whole_file_and_a_read_stops_at_its_limit,
    a_list_has_only_the_names_directly_inside_and_in_order,
    a_file_can_be_renamed_and_removed,
    the_lock_has_one_holder_at_a_time,
    a_held_lock_is_named_and_is_waited_for_in_full_only_once,
    a_name_has_one_claim_at_a_time_and_a_claim_blocks_nothing_else,
];
