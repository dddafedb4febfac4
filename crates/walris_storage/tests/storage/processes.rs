//! Real processes that are killed while they write, or that write all at once.
//!
//! Each test starts copies of itself, and knows a copy by the folder in its environment.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::TempDir;
use walris_core::{Entry, Replay, text};
use walris_storage::{DataDir, SaveSlot};

use crate::fixture::{classic, game};

const FOLDER: &str = "WALRIS_TEST_FOLDER";

fn copy_of_this_test(folder: &Path) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]).env(FOLDER, folder);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The scores in a file, which must be a whole table.
fn scores(path: &Path) -> Vec<i64> {
    let text = fs::read_to_string(path).unwrap();
    let (top_ten, problems) = text::read_scores(&text);
    assert!(problems.as_slice().is_empty() && text.ends_with('\n'), "torn: {text:?}");
    top_ten.entries().iter().map(Entry::score).collect()
}

#[test]
fn two_hundred_kills_during_writes_never_tear_or_lose_the_table() {
    if let Some(path) = env::var_os(FOLDER) {
        let folder = DataDir::on_disk(path.as_ref());
        let best = folder.read_top_ten::<Replay>(classic()).0.entries()[0].score();
        // Bounded, in case the parent dies first.
        for score in best + 1..best + 10_000 {
            folder.add_score::<Replay>(classic(), Entry::new(score, "Writer")).unwrap();
            eprintln!("{score}");
        }
        return;
    }
    let dir = TempDir::new().unwrap();
    fs::write(
        dir.path().join("scores.txt"),
        (1..=10).map(|score| format!("{score}\tFirst\n")).collect::<String>(),
    )
    .unwrap();
    for kill in 0..200 {
        let mut writer = copy_of_this_test(dir.path());
        let mut reports = BufReader::new(writer.stderr.take().unwrap()).lines();
        let reported: i64 = reports.next().unwrap().unwrap().parse().unwrap();
        // It does nothing but write from here on, so each delay lands in another part of a write.
        thread::sleep(Duration::from_micros(kill * 37));
        writer.kill().unwrap();
        assert!(!writer.wait().unwrap().success());

        for name in ["scores.txt", "scores.txt.bak"] {
            let scores = scores(&dir.path().join(name));
            assert!(
                scores.iter().copied().eq((0..10).map(|below| scores[0] - below)),
                "{name}: {scores:?}"
            );
            assert!(scores[0] >= reported - i64::from(name != "scores.txt"));
        }
    }

    let folder = DataDir::on_disk(dir.path());
    folder.add_score::<Replay>(classic(), Entry::new(0, "Last")).unwrap();
    assert_eq!(folder.list(""), [".lock", "scores.txt", "scores.txt.bak"], "a draft is left");
}

#[test]
fn another_process_keeps_its_lock_and_its_save_until_it_is_killed() {
    if let Some(path) = env::var_os(FOLDER) {
        let folder = DataDir::on_disk(path.as_ref());
        let slot = SaveSlot::new(folder.clone());
        slot.save(&game(1, 30)).unwrap();
        let _lock = folder.lock("scores.txt").unwrap();
        eprintln!("ready");
        std::io::stdin().read_line(&mut String::new()).unwrap();
        return;
    }
    let dir = TempDir::new().unwrap();
    let mut holder = copy_of_this_test(dir.path());
    BufReader::new(holder.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let slot = SaveSlot::new(DataDir::on_disk(dir.path()));
    assert_eq!(slot.load(), Ok(None));
    assert!(slot.save(&game(2, 30)).unwrap_err().to_string().contains("is holding .lock"));

    holder.kill().unwrap();
    holder.wait().unwrap();
    assert_eq!(slot.load(), Ok(Some(game(1, 30))));
    slot.save(&game(1, 50)).unwrap();
}

#[test]
fn eight_writers_at_once_lose_no_entry() {
    if let Some(path) = env::var_os(FOLDER) {
        eprintln!("ready");
        // The parent lets all of them go together, by closing this.
        std::io::stdin().read_line(&mut String::new()).unwrap();
        DataDir::on_disk(path.as_ref())
            .add_score::<Replay>(classic(), Entry::new(std::process::id().into(), ""))
            .unwrap();
        return;
    }
    for _ in 0..5 {
        let dir = TempDir::new().unwrap();
        let mut writers = [(); 8].map(|()| copy_of_this_test(dir.path()));
        for writer in &mut writers {
            BufReader::new(writer.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        }
        writers.iter_mut().for_each(|writer| drop(writer.stdin.take()));
        assert!(writers.iter_mut().all(|writer| writer.wait().unwrap().success()));

        let mut expected = writers.map(|writer| i64::from(writer.id()));
        expected.sort_by(|a, b| b.cmp(a));
        assert_eq!(scores(&dir.path().join("scores.txt")), expected);
    }
}
