//! The panels, by keyboard alone.

use bevy::input::ButtonState;
use bevy_walris::messages::ScoreEntered;
use bevy_walris::prelude::*;
use bevy_walris::rules::Replay;
use bevy_walris::rules::{Entry, Mode, Session, State, TopTen, text};
use walris_shell::HighScores;
use walris_shell::KeysRebound;

use crate::fixtures::{AtBoard, TestApp, cramped, roomy};

fn names(test: &TestApp) -> Vec<&str> {
    test.heard::<ScoreEntered>().iter().map(|entered| entered.entry.name()).collect()
}

#[test]
fn every_panel_is_reached_and_left_with_arrows_enter_and_escape() {
    let mut test = TestApp::new(roomy());
    for (button, panel) in [("Help", "help"), ("Options", "options"), ("Controls", "controls")] {
        assert_eq!(test.setting(button).panel(), Some(panel));
        assert_eq!(test.choose("Close").panel(), Some("settings"));
        assert_eq!(test.focused(), button);
        assert_eq!(test.choose(button).tap("Escape Escape").panel(), Some("ready"));
    }
    assert_eq!(test.setting("Top ten").panel(), Some("top ten"));
    assert_eq!(test.choose("Close").panel(), Some("ready"));
    assert_eq!(test.mode("Demo").tap("p").panel(), Some("demo paused"));
    assert_eq!(test.choose("Back to game").choose("Play together").choose("Start").panel(), None);
    assert_eq!(test.tap("Escape").choose("Restart").panel(), Some("ready"));
}

#[test]
fn typing_a_name_triggers_no_function_and_the_very_next_key_does() {
    let mut test = TestApp::running(cramped());
    let seed = test.listen::<ScoreEntered>().play_to_the_prompt().session().game().seed();
    test.flurry("h a r m p = Enter Enter m").frames(3);
    assert_eq!((names(&test), test.session().game().seed()), (vec!["harmp="], seed));
    assert!(test.frames(1).session().in_demo());
}

#[test]
fn keys_held_or_pressed_just_as_the_game_ends_type_nothing() {
    let mut test = TestApp::running(cramped());
    test.listen::<ScoreEntered>()
        .down("d")
        .until(|test| test.panel() == Some("name"))
        .tap("q l p")
        .frames(60);
    test.key("d", ButtonState::Pressed, true).frames(30).up("d").tap("w Enter Enter");
    assert_eq!(names(&test), ["w"]);
}

#[test]
fn a_skipped_score_can_still_be_named_and_the_last_name_is_offered_again() {
    let mut test = TestApp::running(cramped());
    test.listen::<ScoreEntered>()
        .play_to_the_prompt()
        .choose("Don't keep")
        .tap("r")
        .choose("Save 0 points")
        .tap("a b Enter Enter");
    test.tap("p")
        .play_to_the_prompt()
        .tap("Enter")
        .frames(5)
        .play_to_the_prompt()
        .tap("c Enter Enter");
    assert_eq!(names(&test), ["ab", "ab", "c"]);
}

#[test]
fn no_name_is_asked_for_a_demo_or_for_a_score_outside_the_table() {
    let mut test = TestApp::new(cramped());
    test.tap("m").until(|test| test.session().state() == State::Over).frames(5);
    assert_eq!(test.panel(), None);

    let mut full = TopTen::default();
    (0..10).for_each(|_| _ = full.insert(Entry::new(0, "Older")));
    test.app.world_mut().resource_mut::<HighScores<Replay>>().set_top_ten(Mode::Classic, full);
    assert_eq!(test.tap("r p").frames(100).panel(), Some("over"));
}

#[test]
fn a_key_is_rebound_by_pressing_and_the_help_shows_it() {
    let mut test = TestApp::new(roomy());
    test.listen::<KeysRebound>().setting("Controls").choose("W").tap("k");
    assert!(test.panel_text().contains("K is taken by right down."));
    test.tap("Enter Escape Enter e Escape h");
    assert!(test.panel_text().contains("Up|E|I|"), "{}", test.panel_text());
    test.tap("p w e");
    assert_eq!(
        (test.steers(), test.heard::<KeysRebound>().len()),
        (vec![(Side::Left, Steer::Up)], 1)
    );
}

#[test]
fn a_preset_gives_the_right_player_the_arrows_which_still_work_the_panels() {
    let mut test = TestApp::new(roomy());
    test.setting("Controls")
        .choose("Arrows")
        .choose("Close")
        .choose("Close")
        .choose("Play together")
        .choose("Start")
        .tap("Up i");
    assert_eq!(test.steers(), [(Side::Right, Steer::Up)]);
}

#[test]
fn the_controls_panel_lights_up_held_keys() {
    let mut test = TestApp::new(roomy());
    let text = test.setting("Controls").down("w").down("l").down("z").frames(1).panel_text();
    assert!(["|W*|I|", "|D|L*|", "|W  L  Z|"].iter().all(|lit| text.contains(lit)), "{text}");
    assert!(test.up("w").frames(1).panel_text().contains("|W|I|"));
}

#[test]
fn escape_leaves_a_demo_whose_script_has_opened_the_help() {
    let mut session = Session::new(roomy(), 1);
    session.reconfigure(roomy(), text::read_script("5 0  5 12  900 11").unwrap());
    let mut test = TestApp::new(roomy());
    test.app.world_mut().entity_mut(test.board).insert(Board::from(session));
    assert_eq!(test.tap("m").frames(20).panel(), Some("help"));
    assert_eq!(test.tap("Escape").panel(), Some("ready"));
}

#[test]
fn the_default_preset_is_the_default_keys() {
    assert!(TestApp::new(roomy()).setting("Controls").panel_text().contains("|Default*|"));
}

#[test]
fn help_shows_over_the_top_ten() {
    let mut test = TestApp::running(cramped());
    assert_eq!(test.play_to_the_prompt().choose("Top ten").tap("h").panel(), Some("help"));
    assert_eq!(test.tap("h").panel(), Some("top ten"));
}

#[test]
fn enter_still_chooses_when_a_function_is_bound_to_it() {
    let mut test = TestApp::new(roomy());
    test.setting("Controls").choose("M").tap("Enter Escape");
    assert_eq!(test.choose("Controls").panel(), Some("controls"));
    assert!(test.panel_text().contains("Demo|Enter|"));
}
