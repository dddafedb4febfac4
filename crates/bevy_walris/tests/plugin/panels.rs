//! The panels, by keyboard alone.

use bevy::input::ButtonState;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Entry, Mode, Session, State, TopTen, text};
use walris_kit::panel::KeysRebound;
use walris_kit::records::{HighScores, ScoreEntered};

use crate::couch::{AtBoard, Couch, cramped, roomy};

fn names(couch: &Couch) -> Vec<&str> {
    couch.heard::<ScoreEntered>().iter().map(|entered| entered.entry.name()).collect()
}

#[test]
fn every_panel_is_reached_and_left_with_arrows_enter_and_escape() {
    let mut couch = Couch::new(roomy());
    for (button, panel) in [("Help", "help"), ("Top ten", "top ten"), ("Controls", "controls")] {
        assert_eq!(couch.choose(button).panel(), Some(panel));
        assert_eq!(couch.choose("Close").panel(), Some("ready"));
        assert_eq!(couch.choose(button).tap("Escape").panel(), Some("ready"));
    }
    assert_eq!(couch.choose("Demo").tap("p").panel(), Some("demo paused"));
    assert_eq!(couch.choose("Back to game").choose("Play").panel(), None);
    assert_eq!(couch.tap("Escape").choose("Restart").panel(), Some("ready"));
}

#[test]
fn typing_a_name_triggers_no_function_and_the_very_next_key_does() {
    let mut couch = Couch::running(cramped());
    let seed = couch.listen::<ScoreEntered>().play_to_the_prompt().session().game().seed();
    couch.flurry("h a r m p = Enter m").frames(2);
    assert_eq!((names(&couch), couch.session().game().seed()), (vec!["harmp="], seed));
    assert!(couch.frames(1).session().in_demo());
}

#[test]
fn keys_held_or_pressed_just_as_the_game_ends_type_nothing() {
    let mut couch = Couch::running(cramped());
    couch
        .listen::<ScoreEntered>()
        .down("d")
        .until(|couch| couch.panel() == Some("name"))
        .tap("q l p")
        .frames(60);
    couch.key("d", ButtonState::Pressed, true).frames(30).up("d").tap("w Enter");
    assert_eq!(names(&couch), ["w"]);
}

#[test]
fn a_skipped_score_can_still_be_named_and_the_last_name_is_offered_again() {
    let mut couch = Couch::running(cramped());
    couch
        .listen::<ScoreEntered>()
        .play_to_the_prompt()
        .tap("Escape r")
        .choose("Save 0 points")
        .tap("a b Enter");
    couch.tap("p").play_to_the_prompt().tap("Enter r p").play_to_the_prompt().tap("c Enter");
    assert_eq!(names(&couch), ["ab", "ab", "c"]);
}

#[test]
fn no_name_is_asked_for_a_demo_or_for_a_score_outside_the_table() {
    let mut couch = Couch::new(cramped());
    couch.tap("m").until(|couch| couch.session().state() == State::Over).frames(5);
    assert_eq!(couch.panel(), None);

    let mut full = TopTen::default();
    (0..10).for_each(|_| _ = full.insert(Entry::new(0, "Older")));
    couch
        .app
        .world_mut()
        .get_mut::<HighScores>(couch.board)
        .unwrap()
        .set_top_ten(Mode::Classic, full);
    assert_eq!(couch.tap("r p").frames(100).panel(), Some("over"));
}

#[test]
fn a_key_is_rebound_by_pressing_and_the_help_shows_it() {
    let mut couch = Couch::new(roomy());
    couch.listen::<KeysRebound>().choose("Controls").choose("W").tap("k");
    assert!(couch.panel_text().contains("K is taken by right down."));
    couch.tap("Enter Escape Enter e Escape h");
    assert!(couch.panel_text().contains("Up|E|I|"), "{}", couch.panel_text());
    couch.tap("p w e");
    assert_eq!(
        (couch.steers(), couch.heard::<KeysRebound>().len()),
        (vec![(Side::Left, Steer::Up)], 1)
    );
}

#[test]
fn a_preset_gives_the_right_player_the_arrows_which_still_work_the_panels() {
    let mut couch = Couch::new(roomy());
    couch.choose("Controls").choose("Arrows").choose("Close").choose("Play").tap("Up i");
    assert_eq!(couch.steers(), [(Side::Right, Steer::Up)]);
}

#[test]
fn the_controls_panel_lights_up_held_keys() {
    let mut couch = Couch::new(roomy());
    let text = couch.choose("Controls").down("w").down("l").down("z").frames(1).panel_text();
    assert!(["|W*|I|", "|D|L*|", "|W  L  Z|"].iter().all(|lit| text.contains(lit)), "{text}");
    assert!(couch.up("w").frames(1).panel_text().contains("|W|I|"));
}

#[test]
fn escape_leaves_a_demo_whose_script_has_opened_the_help() {
    let mut session = Session::new(roomy(), 1);
    session.reconfigure(roomy(), text::read_script("5 0  5 12  900 11").unwrap());
    let mut couch = Couch::new(roomy());
    couch.app.world_mut().entity_mut(couch.board).insert(Board::from(session));
    assert_eq!(couch.tap("m").frames(20).panel(), Some("help"));
    assert_eq!(couch.tap("Escape").panel(), Some("ready"));
}

#[test]
fn help_shows_over_the_top_ten() {
    let mut couch = Couch::running(cramped());
    assert_eq!(couch.play_to_the_prompt().tap("Enter h").panel(), Some("help"));
    assert_eq!(couch.tap("h").panel(), Some("top ten"));
}

#[test]
fn enter_still_chooses_when_a_function_is_bound_to_it() {
    let mut couch = Couch::new(roomy());
    couch.choose("Controls").choose("M").tap("Enter Escape");
    assert_eq!(couch.choose("Controls").panel(), Some("controls"));
    assert!(couch.panel_text().contains("Demo|Enter|"));
}
