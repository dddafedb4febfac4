//! Duet and the daily game, on screen and in their panels.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy_walris::messages::{Rescued, WallCollapsed};
use bevy_walris::prelude::*;
use bevy_walris::rules::{Crew, Mode, Replay, Setup, State};
use bevy_walris::{Pace, TopTens};
use walris_audio::Sound;
use walris_shell::persistence::{PersistencePlugin, Storage};
use walris_shell::{CopyText, OffersCopying};
use walris_storage::{DataDir, MemoryStorage};

use crate::fixtures::{AtBoard, TestApp, setup};
use crate::mirror::assert_entities_match;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Noon on 2026-12-25.
fn christmas() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_200_000)
}

/// Ten upright pairs meet head on and fill the meter. Single tiles then block a launch.
fn filling_then_blocking() -> Setup {
    let deal = [[0; 10], [1; 10]].concat();
    setup("10 6 2 20 10", "0 0  0 1\n0 0").with_mode(Mode::Duet).with_deal(&deal).unwrap()
}

#[test]
fn the_meter_a_multiple_and_a_rescue_each_show_and_the_entities_follow() {
    let mut test = TestApp::running(filling_then_blocking());
    test.listen::<Rescued>().listen::<WallCollapsed>();
    assert!(test.frames(2).board_text().contains("METER"));
    test.until(|test| test.session().game().walls() == 2);
    assert!(test.frames(1).board_text().contains("DOUBLE ×2"));
    test.until(|test| test.session().game().teamwork().meter == 10);
    assert!(test.frames(1).board_text().contains("RESCUE READY"));

    test.until(|test| !test.heard::<Rescued>().is_empty());
    assert_entities_match(&mut test);
    assert!(test.board_text().contains("RESCUED!"));
    let paid: u32 = test.heard::<WallCollapsed>().iter().map(|collapsed| collapsed.score).sum();
    assert_eq!(i64::from(paid), test.session().game().score());
}

#[test]
fn a_catch_that_makes_no_wall_sounds_the_meter() {
    let notes_up_to_the_catch = |mode| {
        let mut test = TestApp::running(setup("10 11 2 20 10", "0 0").with_mode(mode));
        test.until(|test| test.session().game().teamwork().catches == 1);
        assert_eq!(test.session().game().walls(), 0);
        test.app.world().resource::<Sound>().take_effects().len()
    };
    // The two games are the same, but only Duet has a meter, whose rise is one note.
    assert_eq!(notes_up_to_the_catch(Mode::Duet), notes_up_to_the_catch(Mode::Classic) + 1);
}

#[test]
fn a_shared_wall_is_announced_in_duet_alone() {
    for (mode, is_announced) in [(Mode::Duet, true), (Mode::Classic, false)] {
        let mut test = TestApp::running(Setup::default().with_mode(mode));
        let mut bot = Bot::playing(Side::BOTH);
        bot.pace = Pace::FlatOut;
        test.app.world_mut().entity_mut(test.board).insert(bot);
        test.ticks_a_frame(20).until(|test| test.session().game().teamwork().shared_walls > 0);
        assert_eq!(test.board_text().contains("SHARED ×"), is_announced);
    }
}

#[test]
fn duet_has_its_own_top_ten_and_its_results_say_what_playing_together_earned() {
    let mut test = TestApp::new(filling_then_blocking().with_mode(Mode::Classic));
    test.frames(2).mode("Duet").choose("Start").play_to_the_prompt();
    let results = test.panel_text();
    assert!(results.contains("Playing together earned 400 points"), "{results}");
    assert!(results.contains("400 for multiples. 1 rescue."), "{results}");

    test.frames(60).tap("Enter Enter");
    let entries = |top_tens: TopTens| {
        [Mode::Duet, Mode::Classic].map(|mode| top_tens.get(mode, Crew::People).entries().len())
    };
    assert_eq!(test.app.world_mut().run_system_cached(entries).unwrap(), [1, 0]);
}

fn on_the_day(files: &MemoryStorage, clock: fn() -> SystemTime) -> TestApp {
    let mut test = TestApp::with(|app| {
        app.insert_resource(Storage(DataDir::new(files.clone(), clock)))
            .init_resource::<OffersCopying>()
            .add_plugins((WalrisPlugins, PersistencePlugin::<Board>::default()));
        app.world_mut().spawn(Board::default()).id()
    });
    test.frames(2);
    test
}

/// From the calendar, loses the chosen day's game as fast as can be.
fn play_the_day(test: &mut TestApp) -> &mut TestApp {
    assert_eq!(test.choose("Play").frames(2).panel(), Some("daily ready"));
    test.tap("= = = = = = = = = p").ticks_a_frame(25);
    test.until(|test| test.session().state() == State::Over).frames(20).ticks_a_frame(1)
}

#[test]
fn the_daily_game_has_a_par_keeps_its_best_and_can_be_copied() {
    let files = MemoryStorage::default();
    let mut test = on_the_day(&files, christmas);
    let par = walris_bot::Par::new("2026-12-25".parse().unwrap()).advance(u32::MAX).unwrap();
    let par = walris_text::number(par);
    test.choose("Daily").until(|test| test.panel_text().contains(&format!("Par: {par}")));
    assert!(test.panel_text().contains("No streak yet"));

    assert_eq!(play_the_day(&mut test).panel(), Some("daily over"));
    assert!(test.panel_text().contains("Streak: 1 day"));
    let played = test.session().replay();
    test.listen::<CopyText>().choose("Copy result");
    let lines: Vec<_> = test.heard::<CopyText>()[0].0.lines().collect();
    assert_eq!((lines[0], lines.len()), ("Walris daily 2026-12-25", 4));
    assert!(lines[2].ends_with(&format!("of par {par}")), "{lines:?}");

    let mut later = on_the_day(&files, christmas);
    later.choose("Daily").choose("Watch best").frames(2);
    assert_eq!(later.session().watched().map(|it| Replay::clone(it)), Some(played));
}

#[test]
fn days_in_a_row_make_a_streak_and_a_past_day_does_not_extend_it() {
    let files = MemoryStorage::default();
    play_the_day(on_the_day(&files, || christmas() - DAY).choose("Daily"));
    let mut test = on_the_day(&files, christmas);
    assert!(play_the_day(test.choose("Daily")).panel_text().contains("Streak: 2 days"));

    play_the_day(test.choose("Calendar").choose("23"));
    assert_eq!(test.session().game().setup().daily().unwrap().to_string(), "2026-12-23");
    assert!(test.panel_text().contains("Streak: 2 days"));
}

#[test]
fn a_game_under_a_wrong_clock_loses_no_streak_and_is_itself_kept() {
    let files = MemoryStorage::default();
    play_the_day(on_the_day(&files, christmas).choose("Daily"));
    let mut wrong = on_the_day(&files, || christmas() + 30 * DAY);
    assert!(wrong.choose("Daily").panel_text().contains("No streak yet"));
    play_the_day(&mut wrong);

    let mut right = on_the_day(&files, christmas);
    assert!(right.choose("Daily").panel_text().contains("Streak: 1 day"));
    assert!(right.choose("+").choose("24").panel_text().contains("Best: "));
}
