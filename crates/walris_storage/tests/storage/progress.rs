//! Stars, the days of the daily game, and their file.

use std::time::{Duration, SystemTime};

use walris_core::{Crew, Daily, Function, Queue, Replay, Session, Stage, Stars};
use walris_storage::{DayRecord, Progress};

use crate::fixture::{Fixture, noon};

const SAMPLE: &str = include_str!("../version_1/progress.ron");
const FILE: &str = "progress.ron";

fn day(date: &str) -> Daily {
    date.parse().unwrap()
}

fn record(score: i64, is_on_the_day: bool) -> DayRecord {
    DayRecord { score, walls: 1, shared_walls: 0, is_with_bot: false, is_on_the_day }
}

fn with_stars(id: &str, stars: [bool; 3]) -> Progress {
    let mut progress = Progress::default();
    progress.add_stars(id, Stars::from_array(stars));
    progress
}

fn stars(progress: &Progress, id: &str) -> [bool; 3] {
    progress.stars(&Stage::find(id).unwrap()).to_array()
}

/// A daily game in which nobody steers, after so many ticks.
fn daily_session(date: &str, ticks: u32) -> Session {
    let mut session = Session::new(day(date).setup(), 0);
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    for _ in 0..ticks {
        session.tick(&mut queue);
    }
    session
}

fn a_file_of_version_1_opens_whole_for_good(fixture: Fixture) {
    fixture.put(FILE, SAMPLE);
    let mut progress = fixture.dir.read_progress().unwrap();
    assert_eq!(stars(&progress, "1-1"), [true, true, false]);
    let best = DayRecord {
        score: 1840,
        walls: 14,
        shared_walls: 9,
        is_with_bot: true,
        is_on_the_day: true,
    };
    assert_eq!(progress.day(day("2026-12-24")), Some(best));

    fixture.dir.remove(FILE).unwrap();
    fixture.dir.merge_progress(&mut progress).unwrap();
    assert_eq!(fixture.text(FILE), SAMPLE);
}

fn two_copies_of_the_program_merge_their_stars_and_days(fixture: Fixture) {
    let today = day("2026-12-25");
    let mut first = with_stars("1-1", [true, true, false]);
    first.add_day(today, record(500, true));
    let mut second = with_stars("1-1", [true, false, true]);
    second.add_stars("1-2", Stars::from_array([true, false, false]));
    second.add_day(today, record(900, false));

    fixture.dir.merge_progress(&mut first).unwrap();
    fixture.another_copy(noon).merge_progress(&mut second).unwrap();
    fixture.dir.merge_progress(&mut first).unwrap();

    assert_eq!(first, second);
    assert_eq!(fixture.dir.read_progress().unwrap(), first);
    assert_eq!([stars(&first, "1-1"), stars(&first, "1-2")], [[true; 3], [true, false, false]]);
    assert_eq!(first.day(today), Some(record(900, true)));
}

fn copies_that_write_at_once_lose_no_star(fixture: Fixture) {
    let stages = &Stage::built_in()[..8];
    std::thread::scope(|scope| {
        for stage in stages {
            let dir = fixture.another_copy(noon);
            // On a busy machine the wait for the lock can run out. The game then tries again too.
            scope.spawn(move || {
                while dir.merge_progress(&mut with_stars(stage.id(), [true; 3])).is_err() {}
            });
        }
    });
    let progress = fixture.dir.read_progress().unwrap();
    assert!(stages.iter().all(|stage| progress.stars(stage).count() == 3));
}

fn a_file_from_a_newer_release_is_never_replaced(fixture: Fixture) {
    let newer = "(version: 2, medals: 7)";
    fixture.put(FILE, newer);
    let error = fixture.dir.merge_progress(&mut with_stars("1-1", [true; 3])).unwrap_err();
    assert!(error.to_string().contains("from a newer Walris"), "{error}");
    assert_eq!(fixture.text(FILE), newer);
}

fn a_damaged_file_is_reported_and_set_aside_before_a_new_one_is_written(fixture: Fixture) {
    for (damaged, cause, aside) in [
        (&SAMPLE[..60], "line 4", "progress.ron.damaged"),
        (&SAMPLE.replace("12-23", "13-23"), "expected a date", "progress.ron.damaged-2"),
    ] {
        fixture.put(FILE, damaged);
        let error = fixture.dir.read_progress().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        fixture.dir.merge_progress(&mut with_stars("1-2", [true; 3])).unwrap();
        assert_eq!(fixture.text(aside), damaged);
        assert_eq!(stars(&fixture.dir.read_progress().unwrap(), "1-2"), [true; 3]);
    }
}

fn a_day_keeps_the_replay_of_its_best_game(fixture: Fixture) {
    let today = day("2026-12-25");
    let scoring = |score| -> Replay {
        let mut replay = daily_session("2026-12-25", 10).replay();
        replay.outcome.score = score;
        replay
    };
    for (score, best) in [(100, 100), (300, 300), (200, 300)] {
        fixture.dir.keep_daily_replay(today, &scoring(score)).unwrap();
        assert_eq!(fixture.dir.read_daily_replay(today), Ok(scoring(best)));
    }
    assert_eq!(fixture.names("replays/daily"), ["2026-12-25.ron"]);
}

test_on_each_storage!(
    a_file_of_version_1_opens_whole_for_good,
    two_copies_of_the_program_merge_their_stars_and_days,
    copies_that_write_at_once_lose_no_star,
    a_file_from_a_newer_release_is_never_replaced,
    a_damaged_file_is_reported_and_set_aside_before_a_new_one_is_written,
    a_day_keeps_the_replay_of_its_best_game,
);

#[test]
fn a_win_opens_the_next_two_stages_even_across_worlds() {
    let open = |progress: &Progress| Vec::from_iter((0..40).filter(|&it| progress.is_open(it)));
    assert_eq!(open(&Progress::default()), [0]);
    assert_eq!(open(&with_stars("1-1", [true, false, false])), [0, 1, 2]);
    assert_eq!(open(&with_stars("1-8", [true, false, false])), [0, 7, 8, 9]);
    assert_eq!(open(&with_stars("5-8", [true; 3])), [0, 39]);
}

#[test]
fn a_streak_is_the_days_in_a_row_that_were_played_on_the_day() {
    let mut progress = Progress::default();
    for (date, is_on_the_day) in
        [("2026-12-29", true), ("2026-12-30", false), ("2026-12-31", true), ("2027-01-01", true)]
    {
        progress.add_day(day(date), record(1, is_on_the_day));
    }
    // It lasts through a day that is not played yet, and no longer.
    let streaks =
        ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| progress.streak(day(today)));
    assert_eq!(streaks, [2, 2, 0]);
}

#[test]
fn a_wrong_clock_loses_no_day_and_no_streak() {
    let mut progress = Progress::default();
    for date in ["2026-12-24", "2026-12-25", "2099-01-01", "1970-01-01"] {
        progress.add_day(day(date), record(7, true));
        assert!(progress.streak(day(date)) > 0);
    }
    assert_eq!(progress.streak(day("2026-12-25")), 2);
    assert_eq!(progress.last_day(), Some(day("2099-01-01")));
}

#[test]
fn a_game_is_on_the_day_until_an_hour_past_midnight() {
    let session = daily_session("2026-12-25", 1);
    let is_on_the_day = |now| DayRecord::new(session.game(), Crew::People, now).is_on_the_day;
    let hours = |hours: f32| Duration::from_secs_f32(hours * 3600.0);
    assert!(is_on_the_day(noon()) && is_on_the_day(noon() + hours(12.9)));
    for wrong in [noon() + hours(13.1), noon() - hours(12.1), SystemTime::UNIX_EPOCH] {
        assert!(!is_on_the_day(wrong));
    }
}
