//! Replays and the saved game, on disk.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use walris_core::{Ending, Entry, Function, Mode, Queue, Replay, Session, Setup, text};
use walris_storage::{Folder, read_replay};

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version_1/replay.ron");

fn folder() -> (TempDir, Folder) {
    let dir = TempDir::new().unwrap();
    let folder = Folder::new(dir.path());
    (dir, folder)
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.retain(|name| name != ".lock");
    names.sort();
    names
}

/// A game of walls that are worth 2 each, after this many ticks.
fn game(seed: u64, ticks: u64) -> Replay {
    let config = text::read_config("100 4 2 20 1").unwrap();
    let mut session = Session::new(
        Setup::new(config, text::read_shapes("0 0  0 1", config).unwrap()).unwrap(),
        seed,
    );
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    (0..ticks).for_each(|_| _ = session.tick(&mut queue));
    session.replay()
}

#[test]
fn a_replay_of_version_1_opens_whole_and_plays_true_for_good() {
    let replay = read_replay::<Replay>(VERSION_1.as_ref()).unwrap();
    assert_eq!(
        (replay.setup.mode(), replay.outcome.ending, replay.is_taken_over),
        (Mode::Marathon, Some(Ending::ByPlayers), true)
    );
    assert_eq!(replay.play(), replay.outcome);

    let (_dir, folder) = folder();
    folder.keep_replay(&replay).unwrap();
    assert_eq!(read_replay::<Replay>(&folder.recent_replays::<Replay>()[0].path), Ok(replay));
}

#[test]
fn a_bad_replay_is_refused_with_the_cause() {
    let (dir, _) = folder();
    let (path, sound) = (dir.path().join("bad.ron"), fs::read_to_string(VERSION_1).unwrap());
    for (from, to, cause) in [
        ("version: 1", "version: 2, novelty: [1]", "its format is version 2, from a newer Walris"),
        ("rules: 1", "rules: 2", "its set of rules is version 2"),
        ("marathon", "\\u{1b}[2Jsprint", "expected classic, marathon, three-minutes"),
        ("tick_us: 15625", "tick_us: 0", "expected 1000 to 100000"),
        ("(10, 8,", "(10, 2,", "the width is 2"),
        ("(1, 11)", "(1, 13)", "a function is 13"),
        ("(1, 11)", "(0, 11)", "line 16"),
        ("ticks: ", "ticks: 99999999", "expected at most 100000000"),
        ("deal: Some([1", "deal: Some([7", "the deal names pattern 7"),
        ("version: 1", &format!("deep: {}, version: 1", "[".repeat(100_000)), "recursion"),
    ] {
        assert!(sound.contains(from), "{from}");
        fs::write(&path, sound.replacen(from, to, 1)).unwrap();
        let error = read_replay::<Replay>(&path).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
        assert_eq!(names(dir.path()), ["bad.ron"]);
    }
}

#[test]
fn no_cut_or_changed_byte_makes_a_replay_panic() {
    let (dir, _) = folder();
    let (path, sound) = (dir.path().join("bad.ron"), fs::read(VERSION_1).unwrap());
    let mut played = 0;
    for at in 0..sound.len() {
        let changed = |byte: &[u8]| [&sound[..at], byte, &sound[at + 1..]].concat();
        for bytes in
            [sound[..at].to_vec(), changed(b"0"), changed(b"9"), changed(b"-"), changed(b"")]
        {
            fs::write(&path, bytes).unwrap();
            played += read_replay::<Replay>(&path).iter().map(Replay::play).count();
        }
    }
    assert!(played > 100, "only {played} of the changed files could be played");
}

#[test]
fn the_ten_latest_replays_are_kept_and_a_renamed_or_unreadable_one_is_never_removed() {
    let (dir, folder) = folder();
    let shelf = dir.path().join("replays");
    fs::create_dir(&shelf).unwrap();
    let old = [
        "2001-01-01_00-00-00.000_classic_1.ron",
        "2001-01-02_00-00-00.000_classic_2.ron",
        "2999-01-01_our-best_classic_3.ron",
    ];
    old.iter()
        .zip(["(version: 9)", "?", "?"])
        .for_each(|(name, text)| fs::write(shelf.join(name), text).unwrap());
    (1..=12).for_each(|walls| folder.keep_replay(&game(walls, 20 * walls)).unwrap());

    let scores: Vec<_> =
        folder.recent_replays::<Replay>().iter().map(|shelved| shelved.score).collect();
    assert_eq!(scores, [48, 44, 40, 36, 32, 28, 24, 20, 16, 12]);
    let names = names(&shelf);
    assert_eq!(
        [&*names[0], &names[1], &names[12]],
        [old[0], "2001-01-02_00-00-00.000_classic_2.ron.damaged", old[2]]
    );
}

#[test]
fn each_entry_keeps_its_own_replay_until_it_falls_out_of_the_top_ten() {
    let (dir, folder) = folder();
    folder.add_score(Mode::Classic, Entry::new(8, "Typed in by hand")).unwrap();
    let enter = |seed, walls: u64| {
        let replay = game(seed, 20 * walls);
        let top_ten =
            folder.add_score(Mode::Classic, Entry::new(replay.outcome.score, "N")).unwrap();
        folder.keep_top_ten_replay(&replay).unwrap();
        let replays = folder.top_ten_replays::<Replay>(Mode::Classic.into(), &top_ten).into_iter();
        replays
            .map(|shelved| {
                shelved
                    .map_or(0, |shelved| read_replay::<Replay>(&shelved.path).unwrap().script.seed)
            })
            .collect::<Vec<_>>()
    };
    enter(1, 1);
    enter(2, 2);
    assert_eq!(enter(3, 2), [0, 2, 3, 1]);
    (4..10).for_each(|seed| _ = enter(seed, seed));
    assert_eq!(enter(10, 10), [10, 9, 8, 7, 6, 5, 4, 0, 2, 3]);
    assert_eq!(names(&dir.path().join("replays/top-ten")).len(), 9);
}

#[test]
fn a_saved_game_is_replaced_by_its_later_self_and_shelved_for_another() {
    let (_dir, folder) = folder();
    folder.save_game(&game(1, 30)).unwrap();
    folder.save_game(&game(1, 50)).unwrap();
    assert_eq!(
        (folder.load_game::<Replay>(), folder.recent_replays::<Replay>().len()),
        (Ok(Some(game(1, 50))), 0)
    );

    folder.save_game(&game(2, 70)).unwrap();
    assert_eq!(read_replay::<Replay>(&folder.recent_replays::<Replay>()[0].path), Ok(game(1, 50)));
    folder.forget_game(&game(1, 90)).unwrap();
    assert!(folder.load_game::<Replay>().unwrap().is_some());
    folder.forget_game(&game(2, 90)).unwrap();
    assert_eq!(folder.load_game::<Replay>(), Ok(None));
}

#[test]
fn a_saved_game_that_does_not_play_true_is_set_aside() {
    let (dir, folder) = folder();
    let mut untrue = game(1, 30);
    untrue.outcome.score += 1;
    folder.save_game(&untrue).unwrap();
    assert!(
        folder
            .load_game::<Replay>()
            .unwrap_err()
            .to_string()
            .contains("set aside as saved.ron.damaged")
    );
    assert_eq!(names(dir.path()), ["saved.ron.damaged"]);
}

#[test]
fn saving_a_demo_keeps_the_players_own_script_and_refuses_to_replace_a_bad_one() {
    let (dir, folder) = folder();
    let script = game(7, 30).script;
    folder.write_missing_files().unwrap();
    folder.write_demo(&script).unwrap();
    assert_eq!(folder.read_script().as_ref(), Ok(&*script));
    assert!(!dir.path().join("demo.txt.old").exists());

    fs::write(dir.path().join("demo.txt"), "1 4 # mine").unwrap();
    folder.write_demo(&script).unwrap();
    assert_eq!(fs::read_to_string(dir.path().join("demo.txt.old")).unwrap(), "1 4 # mine");
    fs::write(dir.path().join("demo.txt"), "1 99").unwrap();
    assert!(folder.write_demo(&script).is_err());
}

#[test]
fn a_new_entry_never_gets_the_replay_of_a_deleted_one() {
    let (dir, folder) = folder();
    for seed in [1, 2] {
        fs::write(dir.path().join("scores.txt"), "").unwrap();
        let top_ten = folder.add_score(Mode::Classic, Entry::new(4, "N")).unwrap();
        folder.keep_top_ten_replay(&game(seed, 20)).unwrap();
        let shelved =
            folder.top_ten_replays::<Replay>(Mode::Classic.into(), &top_ten).remove(0).unwrap();
        assert_eq!(read_replay::<Replay>(&shelved.path).unwrap().script.seed, seed);
    }
}

#[test]
fn two_games_that_are_saved_in_turn_leave_one_moment_each_on_the_shelf() {
    let (_dir, folder) = folder();
    (1..20).for_each(|turn| folder.save_game(&game(turn % 2, 10 * turn)).unwrap());
    assert_eq!(folder.recent_replays::<Replay>().len(), 2);
}

#[test]
fn a_game_that_was_taken_over_is_another_game_than_its_source() {
    let (_dir, folder) = folder();
    folder.save_game(&game(1, 30)).unwrap();
    let mut taken_over = game(1, 30);
    taken_over.is_taken_over = true;
    folder.save_game(&taken_over).unwrap();
    assert_eq!(read_replay::<Replay>(&folder.recent_replays::<Replay>()[0].path), Ok(game(1, 30)));
}
