//! The recent replays, their format, and demos.

use std::fs;
use std::time::{Duration, SystemTime};

use walris_core::{Ending, Mode, Replay};
use walris_storage::disk;

use crate::fixture::{Fixture, VERSION_1, a_day_earlier, game};

fn a_replay_of_version_1_opens_whole_and_plays_true_for_good(fixture: Fixture) {
    let replay = disk::read_replay::<Replay>(VERSION_1.as_ref()).unwrap();
    assert_eq!(
        (replay.setup.mode(), replay.outcome.ending, replay.is_taken_over),
        (Mode::Marathon, Some(Ending::ByPlayers), true)
    );
    assert_eq!(replay.play(), replay.outcome);

    let dir = &fixture.dir;
    dir.keep_replay(&replay).unwrap();
    assert_eq!(dir.read_replay::<Replay>(&dir.recent_replays::<Replay>()[0].name), Ok(replay));
}

fn a_bad_replay_is_refused_with_the_cause(fixture: Fixture) {
    let dir = &fixture.dir;
    let sound = fs::read_to_string(VERSION_1).unwrap();
    for (from, to, cause) in [
        ("version: 1", "version: 3, novelty: [1]", "its format is version 3, from a newer Walris"),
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
        fixture.put("bad.ron", sound.replacen(from, to, 1));
        let error = dir.read_replay::<Replay>("bad.ron").unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
        assert_eq!(fixture.names(""), ["bad.ron"]);
    }
}

fn no_cut_or_changed_byte_makes_a_replay_panic(fixture: Fixture) {
    let dir = &fixture.dir;
    let sound = fs::read(VERSION_1).unwrap();
    let mut played = 0;
    for at in 0..sound.len() {
        let changed = |byte: &[u8]| [&sound[..at], byte, &sound[at + 1..]].concat();
        for bytes in
            [sound[..at].to_vec(), changed(b"0"), changed(b"9"), changed(b"-"), changed(b"")]
        {
            fixture.put("bad.ron", bytes);
            played += dir.read_replay::<Replay>("bad.ron").iter().map(Replay::play).count();
        }
    }
    assert!(played > 100, "only {played} of the changed files could be played");
}

fn the_ten_latest_replays_are_kept_and_a_renamed_or_unreadable_one_is_never_removed(
    fixture: Fixture,
) {
    let dir = &fixture.dir;
    let old = [
        "2001-01-01_00-00-00.000_classic_1.ron",
        "2001-01-02_00-00-00.000_classic_2.ron",
        "2999-01-01_our-best_classic_3.ron",
    ];
    old.iter()
        .zip(["(version: 9)", "?", "?"])
        .for_each(|(name, text)| fixture.put(&format!("replays/{name}"), text));
    (1..=12).for_each(|walls| dir.keep_replay(&game(walls, 20 * walls)).unwrap());

    let scores: Vec<_> = dir.recent_replays::<Replay>().iter().map(|stored| stored.score).collect();
    assert_eq!(scores, [48, 44, 40, 36, 32, 28, 24, 20, 16, 12]);
    let names = fixture.names("replays");
    assert_eq!(
        [&*names[0], &names[1], &names[12]],
        [old[0], "2001-01-02_00-00-00.000_classic_2.ron.damaged", old[2]]
    );
}

fn saving_a_demo_keeps_the_players_own_script_and_refuses_to_replace_a_bad_one(fixture: Fixture) {
    let dir = &fixture.dir;
    let script = game(7, 30).script;
    dir.write_missing_files().unwrap();
    dir.write_demo(&script).unwrap();
    assert_eq!(dir.read_script().as_ref(), Ok(&*script));
    assert!(!dir.exists("demo.txt.old"));

    fixture.put("demo.txt", "1 4 # mine");
    dir.write_demo(&script).unwrap();
    assert_eq!(fixture.text("demo.txt.old"), "1 4 # mine");
    fixture.put("demo.txt", "1 99");
    assert!(dir.write_demo(&script).is_err());
}

fn a_replay_is_named_by_the_clock_and_no_two_share_a_time(fixture: Fixture) {
    fixture.dir.keep_replay(&game(1, 20)).unwrap();
    fixture.dir.keep_replay(&game(2, 40)).unwrap();
    assert_eq!(
        fixture.names("replays"),
        ["2026-12-25_12-00-00.000_classic_4.ron", "2026-12-25_12-00-00.001_classic_8.ron"]
    );
    assert_eq!(fixture.dir.recent_replays::<Replay>()[0].day, "2026-12-25");
}

fn a_clock_that_was_set_back_never_costs_the_newest_replay(fixture: Fixture) {
    for seed in 1..=10 {
        fixture.dir.keep_replay(&game(seed, 20 * seed)).unwrap();
    }
    fixture.another_copy(a_day_earlier).keep_replay(&game(11, 220)).unwrap();
    let recent = fixture.dir.recent_replays::<Replay>();
    let scores: Vec<_> = recent.iter().map(|stored| stored.score).collect();
    assert_eq!(scores, [40, 36, 32, 28, 24, 20, 16, 12, 8, 44]);

    let before_1970 = || SystemTime::UNIX_EPOCH - Duration::from_secs(1);
    fixture.another_copy(before_1970).keep_replay(&game(12, 20)).unwrap();
    assert_eq!(fixture.names("replays")[0], "1970-01-01_00-00-00.000_classic_4.ron");

    let after_9999 = || SystemTime::UNIX_EPOCH + Duration::from_secs(300_000_000_000);
    fixture.another_copy(after_9999).keep_replay(&game(13, 20)).unwrap();
    assert_eq!(fixture.dir.recent_replays::<Replay>()[0].day, "9999-12-31");
}

test_on_each_storage![
    a_replay_of_version_1_opens_whole_and_plays_true_for_good,
    a_bad_replay_is_refused_with_the_cause,
    no_cut_or_changed_byte_makes_a_replay_panic,
    the_ten_latest_replays_are_kept_and_a_renamed_or_unreadable_one_is_never_removed,
    saving_a_demo_keeps_the_players_own_script_and_refuses_to_replace_a_bad_one,
    a_replay_is_named_by_the_clock_and_no_two_share_a_time,
    a_clock_that_was_set_back_never_costs_the_newest_replay,
];
