//! Busy machines, excited players, strange keymaps and strange files.

use std::sync::Arc;
use std::time::SystemTime;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_walris::messages::ScoreEntered;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Replay, Session, Setup, State};
use walris_input::Shortcut;
use walris_shell::SavedGame;
use walris_shell::persistence::{PersistencePlugin, Storage};
use walris_storage::{DataDir, MemoryStorage, Stored};
use walris_ui::Notices;

use crate::fixtures::{AtBoard, TestApp, cramped, roomy, setup};

fn empty_dir() -> DataDir {
    DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH)
}

fn stored_in(dir: &DataDir, setup: Setup) -> TestApp {
    TestApp::with(|app| {
        app.insert_resource(Storage(dir.clone()))
            .add_plugins((WalrisPlugins, PersistencePlugin::<Board>::default()));
        app.world_mut().spawn(Board::from(Session::new(setup, 1))).id()
    })
}

fn scores(dir: &DataDir) -> String {
    dir.read_text("scores.txt").unwrap().unwrap_or_default()
}

/// Upright pairs that meet and vanish as two walls, for ever.
fn endless() -> Setup {
    setup("10 4 2 20 10", "0 0  0 1")
}

fn remapped(test: &mut TestApp, key_code: KeyCode, logical_key: Key, state: ButtonState) {
    test.send_key(KeyboardInput {
        key_code,
        logical_key,
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
}

#[test]
fn escape_and_control_follow_the_systems_keymap() {
    let mut test = TestApp::running(roomy());
    remapped(test.listen::<Shortcut>(), KeyCode::Escape, Key::CapsLock, ButtonState::Pressed);
    assert_eq!(test.frames(2).panel(), None);

    remapped(&mut test, KeyCode::CapsLock, Key::Control, ButtonState::Pressed);
    assert_eq!((test.tap("q").steers().len(), test.heard::<Shortcut>().len()), (0, 1));
    remapped(&mut test, KeyCode::CapsLock, Key::Control, ButtonState::Released);
    assert_eq!(test.tap("q").steers(), [(Side::Left, Steer::Rotate)]);

    remapped(&mut test, KeyCode::CapsLock, Key::Escape, ButtonState::Pressed);
    assert_eq!(test.frames(2).panel(), Some("paused"));
}

#[test]
fn a_key_with_command_does_nothing_in_the_game() {
    let mut test = TestApp::running(roomy());
    let seed = test.session().game().seed();
    test.down("Super").tap("w").up("Super").tap("p").down("Super").tap("r");
    assert_eq!((test.steers().len(), test.session().game().seed()), (0, seed));
}

#[test]
fn keys_that_are_still_tapped_after_the_end_type_nothing_until_they_have_rested() {
    let mut test = TestApp::running(cramped());
    test.listen::<ScoreEntered>().until(|test| test.panel() == Some("name"));
    for _ in 0..10 {
        test.tap("w").frames(15).tap("i").frames(15);
    }
    test.frames(50).tap("w Enter Enter");
    assert_eq!(test.heard::<ScoreEntered>()[0].entry.name(), "w");
}

#[test]
fn a_pad_that_is_still_tapped_under_a_pause_chooses_nothing_until_it_has_rested() {
    let mut test = TestApp::new(roomy());
    let pad = test.new_pad();
    test.push(pad, GamepadButton::South).tap("p").frames(2).tap("p");
    for _ in 0..10 {
        assert_eq!(test.push(pad, GamepadButton::South).frames(30).panel(), Some("paused"));
    }
    assert_eq!(test.frames(30).push(pad, GamepadButton::South).panel(), None);
}

#[test]
fn ending_a_game_asks_first_and_one_press_too_many_ends_nothing() {
    let mut test = TestApp::running(roomy());
    assert_eq!(test.tap("p").frames(60).choose("End game").panel(), Some("end game"));
    assert_eq!(test.tap("Enter").panel(), Some("paused"));
    assert_eq!(test.tap("Enter Escape").session().state(), State::Paused);
    assert_eq!(test.end_game().session().state(), State::Over);
}

#[test]
fn a_click_and_a_key_within_one_frame_act_in_the_order_made() {
    let seats = |test: &TestApp| test.app.world().get::<Bot>(test.board).unwrap().seats.right;
    let mut test = TestApp::new(roomy());
    test.setting("Bot").click("Bot").flurry("Escape").frames(3);
    assert_eq!((seats(&test), test.panel()), (true, Some("settings")));

    let mut test = TestApp::new(roomy());
    test.setting("Bot").flurry("Escape").click("Bot").frames(3);
    assert_eq!((seats(&test), test.panel()), (false, Some("settings")));
}

#[test]
fn a_click_chooses_its_button_once() {
    let mut test = TestApp::new(roomy());
    test.choose("Play together").click("+").frames(5);
    assert_eq!(test.session().game().launch_speed().get(), 2);
}

#[test]
fn composed_text_is_typed_into_a_name() {
    let mut test = TestApp::running(cramped());
    let commit = Ime::Commit { window: Entity::PLACEHOLDER, value: "é李".into() };
    test.listen::<ScoreEntered>()
        .play_to_the_prompt()
        .flurry("b")
        .send(WindowEvent::Ime(commit))
        .frames(2)
        .tap("Enter Enter");
    assert_eq!(test.heard::<ScoreEntered>()[0].entry.name(), "bé李");
}

#[test]
fn a_score_is_in_its_table_from_the_frame_in_which_the_game_ends_and_skip_removes_it() {
    let dir = empty_dir();
    let mut test = stored_in(&dir, cramped());
    test.tap("p").until(|test| test.session().state() == State::Over);
    assert_eq!(scores(&dir).lines().count(), 1);
    test.frames(60).choose("Don't keep");
    assert_eq!(scores(&dir), "");
    test.choose("Keep score").tap("b Enter Enter");
    assert_eq!(scores(&dir), "0\tb\n");
}

#[test]
fn an_app_that_is_dropped_with_no_warning_saves_its_game() {
    let dir = empty_dir();
    let mut test = stored_in(&dir, roomy());
    let ticks = test.tap("p").frames(100).session().game().ticks();
    assert!(!dir.exists("saved.ron"));
    drop(test);
    let saved: Replay = dir.read_replay("saved.ron").unwrap();
    assert!(ticks - saved.outcome.ticks <= 20, "{} of {ticks}", saved.outcome.ticks);
}

#[test]
fn two_copies_never_continue_one_game_and_each_keeps_its_own() {
    let dir = empty_dir();
    stored_in(&dir, roomy()).tap("p").frames(9).send(AppExit::Success).frames(1);
    let (mut first, mut second) = (stored_in(&dir, roomy()), stored_in(&dir, endless()));
    assert!(first.panel_text().contains("Continue") && !second.panel_text().contains("Continue"));

    first.choose("Continue").tap("p").frames(20);
    second.tap("p").frames(50);
    let ticks = [&mut second, &mut first]
        .map(|test| test.send(AppExit::Success).frames(1).session().game().ticks());
    let saved = ["saved-2.ron", "saved.ron"]
        .map(|name| dir.read_replay::<Replay>(name).unwrap().outcome.ticks);
    assert_eq!(saved, ticks);
}

#[test]
fn a_name_of_a_million_letters_is_clipped_before_it_is_laid_out() {
    let dir = empty_dir();
    dir.write_text("scores.txt", &format!("5\t{}", "W".repeat(1_000_000))).unwrap();
    let text = stored_in(&dir, roomy()).setting("Top ten").panel_text();
    assert!(text.contains("WWW…|") && text.len() < 300, "{}", text.len());
}

/// A few hundred bytes that claim eleven days of play.
fn very_long_game() -> Replay {
    let mut replay = TestApp::running(endless()).frames(5).tap("p").session().replay();
    replay.outcome.ticks = 100_000_000;
    Arc::make_mut(&mut replay.script).events[1].gap = 100_000_000.try_into().unwrap();
    replay
}

#[test]
fn a_very_long_save_loads_over_many_frames_shows_its_progress_and_can_be_cancelled() {
    let dir = empty_dir();
    dir.write_text("saved.ron", &very_long_game().to_text().unwrap()).unwrap();
    let mut test = stored_in(&dir, roomy());
    test.choose("Continue").until(|test| test.panel() == Some("loading"));
    assert!(test.panel_text().contains("%|Cancel|"));
    assert!(test.tap("Escape").panel_text().contains("Continue"));
    assert!(dir.exists("saved.ron"));
}

#[test]
fn a_seek_in_a_very_long_replay_can_be_cancelled_too() {
    let mut test = TestApp::new(roomy());
    test.app
        .world_mut()
        .get_mut::<InputQueue>(test.board)
        .unwrap()
        .watch(Arc::new(very_long_game()));
    test.frames(2).click_timeline().until(|test| test.panel() == Some("loading"));
    assert_eq!(test.tap("Escape").panel(), Some("replay"));
    assert!(test.session().game().ticks() < 1_000);
}

#[test]
fn a_save_that_plays_differently_is_set_aside_and_not_continued() {
    let dir = empty_dir();
    let mut saved = TestApp::running(endless()).frames(50).tap("p").session().replay();
    saved.outcome.score += 1;
    dir.write_text("saved.ron", &saved.to_text().unwrap()).unwrap();
    let mut test = stored_in(&dir, roomy());
    assert_eq!(test.choose("Continue").frames(2).panel(), Some("ready"));
    assert!(
        test.app
            .world()
            .resource::<Notices>()
            .iter()
            .any(|notice| notice.text.starts_with("No game to continue."))
    );
    assert!(test.app.world().resource::<SavedGame<Replay>>().0.is_none());
    assert!(!dir.exists("saved.ron") && dir.exists("saved.ron.damaged"));
}

#[test]
fn an_escape_that_comes_just_too_late_to_pause_does_not_close_the_prompt_and_a_later_one_keeps_the_score()
 {
    let dir = empty_dir();
    let mut test = stored_in(&dir, cramped());
    test.tap("p").until(|test| test.panel() == Some("name"));
    assert_eq!(test.tap("Escape").panel(), Some("name"));
    assert_eq!(test.frames(60).tap("Escape").panel(), Some("over"));
    assert_eq!(scores(&dir).lines().count(), 1);
}

#[test]
fn clicks_still_work_while_a_host_has_stopped_time() {
    let mut test = TestApp::new(roomy());
    test.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    assert_eq!(test.click("Settings").frames(2).panel(), Some("settings"));
    assert_eq!(test.tap("Escape").panel(), Some("settings"));
    assert_eq!(test.click("Close").frames(2).panel(), Some("ready"));
}

#[test]
fn the_top_ten_has_its_watch_buttons_in_its_very_first_frame() {
    let mut test = stored_in(&empty_dir(), cramped());
    test.tap("p")
        .play_to_the_prompt()
        .click("Top ten")
        .until(|test| test.panel() == Some("top ten"));
    assert!(test.panel_text().contains("Watch"));
}
