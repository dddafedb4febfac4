//! The daily game: its dates, and what they give for good.

use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use walris_core::Function::{Pause, Restart};
use walris_core::{Config, Daily, Ending, Function, Mode, Session, Side, State, Steer};

use crate::stages::drain;
use crate::{press, setup, wait};

fn day(text: &str) -> Daily {
    text.parse().unwrap()
}

fn shown(daily: Option<Daily>) -> Option<String> {
    daily.map(|daily| daily.to_string())
}

/// The day's game, in a session whose files and seed say something else.
fn opened(daily: Daily, seed: u64) -> Session {
    let mut session = Session::new(setup("50 8 2 20 9", "0 0").with_mode(Mode::Marathon), seed);
    drain(&mut session, |queue| queue.open_daily(daily));
    session
}

/// Both sides sweep up and down, a row every three seconds, until the game is over.
fn sweep(session: &mut Session) {
    press(session, &[Pause]);
    for count in 0.. {
        let [left, right] =
            if count / 6 % 2 == 0 { [Steer::Up, Steer::Down] } else { [Steer::Down, Steer::Up] };
        press(session, &[Function::Steer(Side::Left, left), Function::Steer(Side::Right, right)]);
        wait(session, 298);
        if session.state() == State::Over {
            return;
        }
    }
}

#[track_caller]
fn assert_pinned(date: &str, seed: u64, result: (u64, i64), tiles: [&str; 12]) {
    for session_seed in [0, 77] {
        let mut session = opened(day(date), session_seed);
        sweep(&mut session);
        let game = session.game();
        assert_eq!(
            (
                game.seed(),
                (game.ticks(), game.score()),
                Vec::from_iter(game.area().to_string().lines())
            ),
            (seed, result, tiles.to_vec())
        );
    }
}

#[test]
#[rustfmt::skip]
fn the_game_of_1_january_1970_never_changes() {
    assert_pinned("1970-01-01", 19_700_101, (15101, -25), [
        "...........11............",
        "...........11............",
        "1..........11............",
        "1.11.......11............",
        "1111.......11............",
        "1111........11...........",
        "11111111....11...........",
        ".1.11111....1............",
        ".....111.................",
        ".......1.................",
        ".........................",
        ".........................",
    ]);
}

#[test]
#[rustfmt::skip]
fn the_game_of_26_december_2026_never_changes() {
    assert_pinned("2026-12-26", 20_261_226, (18000, -56), [
        ".........................",
        ".........................",
        ".........................",
        ".........................",
        "...........1..1..........",
        ".........111111..........",
        ".........111.11..........",
        ".........11..............",
        ".........................",
        ".........................",
        ".........................",
        ".........................",
    ]);
}

#[test]
#[rustfmt::skip]
fn the_game_of_29_february_2032_never_changes() {
    assert_pinned("2032-02-29", 20_320_229, (18000, -32), [
        ".........................",
        ".........................",
        ".........................",
        ".........................",
        "............111..........",
        "..........1.111..........",
        "...........1111..........",
        ".........................",
        ".........................",
        ".........................",
        ".........................",
        ".........................",
    ]);
}

#[test]
fn each_weekday_has_its_own_patterns_for_good() {
    let mut week = Vec::new();
    for days in 0..7 {
        let daily = day("2026-12-21").days_later(days).unwrap();
        assert_eq!(daily.weekday(), days as usize);
        let setup = daily.setup();
        let drawn = setup.repertoire().patterns().iter().map(|pattern| pattern.to_string());
        week.push(Vec::from_iter(drawn.map(|rows| rows.trim().replace('\n', "/"))).join(" "));
    }
    assert_eq!(HashSet::<&String>::from_iter(&week).len(), 7);
    assert_eq!(
        week,
        [
            "###/..# ###/.#. ##/## #/#/#/#",
            "# #/# #/#/# ##/.#",
            "###/..# ###/.#. ##/## #/#/#/# ##./.##",
            "#/# #/#/# #/#/#/# #/#/#/#/#",
            "##/.# ###/..# #../#../### #/#",
            "##/## ##/##/#. ##/##/## #/#/# ##/.#",
            "#./.# # ###/.#. ##/#./## #/#/#",
        ]
    );
}

#[test]
fn it_is_three_minutes_of_duet_at_25_by_12_and_a_restart_plays_it_again() {
    let mut session = opened(day("2026-12-22"), 5);
    let first = session.game().clone();
    let config = first.setup().config();
    assert_eq!(config, Config::new(10, 25, 12, 20, 1).unwrap());
    assert_eq!(
        (first.setup().mode(), first.setup().daily()),
        (Mode::Duet, Some(day("2026-12-22")))
    );

    sweep(&mut session);
    let game = session.game();
    assert_eq!(
        (game.ending(), game.elapsed()),
        (Some(Ending::OutOfTime), Duration::from_secs(180))
    );
    assert_eq!(session.replay().play(), session.replay().outcome);
    assert!(!session.can_undo());
    press(&mut session, &[Restart]);
    assert_eq!(session.game(), &first);
}

#[test]
fn the_day_turns_at_midnight_utc_and_a_clock_that_is_far_out_gives_the_nearest_day() {
    let at = |seconds| Daily::at(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
    assert_eq!(at(1_798_329_599), day("2026-12-26"));
    assert_eq!(at(1_798_329_600), day("2026-12-27"));
    assert_eq!(at(253_402_300_799), day("9999-12-31"));
    assert_eq!(at(500_000_000_000), day("9999-12-31"));
    assert_eq!(Daily::at(SystemTime::UNIX_EPOCH - Duration::from_secs(1)), day("1970-01-01"));
}

#[test]
fn days_and_months_count_across_leap_years_and_stop_at_the_ends() {
    for (from, days, to) in [
        ("2028-02-28", 1, Some("2028-02-29")),
        ("2100-02-28", 1, Some("2100-03-01")),
        ("2027-01-01", -1, Some("2026-12-31")),
        ("1970-01-01", 2_932_896, Some("9999-12-31")),
        ("1970-01-01", -1, None),
        ("9999-12-31", 1, None),
        ("2026-12-26", i32::MAX, None),
        ("2026-12-26", i32::MIN, None),
    ] {
        assert_eq!(shown(day(from).days_later(days)).as_deref(), to, "{from} + {days}");
    }
    for (from, months, to) in [
        ("2026-12-31", 0, Some("2026-12-01")),
        ("2026-12-31", 2, Some("2027-02-01")),
        ("2027-01-15", -1, Some("2026-12-01")),
        ("1970-01-31", -1, None),
        ("9999-12-01", 1, None),
        ("2026-12-26", i32::MAX, None),
        ("2026-12-26", i32::MIN, None),
    ] {
        assert_eq!(shown(day(from).month_start(months)).as_deref(), to, "{from} + {months}");
    }
}

#[test]
fn only_a_plain_date_from_1970_to_9999_is_read() {
    for (date, parts) in [("1970-01-01", (1970, 1, 1)), ("9999-12-31", (9999, 12, 31))] {
        assert_eq!((day(date).to_string().as_str(), day(date).year_month_day()), (date, parts));
        assert_eq!(day(date).setup().daily(), Some(day(date)));
    }
    for text in [
        "",
        "today",
        "1969-12-31",
        "10000-01-01",
        "-002026-12-26",
        "2027-02-29",
        "2026-13-01",
        "2026-1-1",
        "20261226",
        " 2026-12-26",
        "2026-12-26T23:00-05:00",
    ] {
        let expected = "expected a date from 1970 to 9999, such as 2026-12-31";
        assert_eq!(text.parse::<Daily>(), Err(expected.to_owned()), "{text}");
    }
}
