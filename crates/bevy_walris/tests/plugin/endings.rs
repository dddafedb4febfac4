//! Modes, ending a game, its results, and scores that must not be lost.

use bevy_walris::Bot;
use bevy_walris::messages::ScoreEntered;
use bevy_walris::messages::{GameOver, LaunchSpeedRaised};
use bevy_walris::rules::Replay;
use bevy_walris::rules::{Crew, Ending, Mode, Setup, Side};
use walris_shell::HighScores;

use crate::fixtures::{AtBoard, TestApp, cramped, setup};

/// Upright pairs that meet and vanish as two walls, again and again.
fn endless(launch_speed: u8) -> Setup {
    setup(&format!("10 4 2 20 {launch_speed}"), "0 0  0 1")
}

fn table_sizes(test: &TestApp) -> Vec<usize> {
    let scores = test.app.world().resource::<HighScores<Replay>>();
    Mode::ALL.iter().map(|&mode| scores.top_ten(mode).entries().len()).collect()
}

#[test]
fn end_game_ends_it_properly_with_a_name_and_results() {
    let mut test = TestApp::running(endless(10));
    test.listen::<GameOver>().until(|test| test.session().game().walls() == 2).tap("p").frames(60);
    assert_eq!(test.end_game().panel(), Some("name"));
    assert!(matches!(test.heard(), [GameOver { ending: Ending::ByPlayers, score: 40, .. }]));
    let share = "1 wall  ·  0 misses  ·  speed 10.0";
    assert!(
        test.panel_text().contains(&format!("{share}|50% built|50% built|{share}")),
        "{}",
        test.panel_text()
    );
    assert!(test.tap("a Enter Enter").choose("Top ten").panel_text().contains("|a|new|40|"));
}

#[test]
fn a_score_that_a_restart_throws_away_can_be_entered_once_afterwards() {
    let mut test = TestApp::running(endless(10));
    test.listen::<ScoreEntered>().until(|test| test.session().game().walls() == 2).tap("p r r");
    assert_eq!(test.panel(), Some("ready"));
    test.frames(60).choose("Save 40 points").tap("b Enter Enter r");
    assert_eq!(test.heard::<ScoreEntered>()[0].entry.score(), 40);
    assert!(!test.panel_text().contains("Save"));
}

#[test]
fn a_marathon_announces_each_rise_and_has_its_own_top_ten() {
    let mut test = TestApp::new(endless(7));
    test.listen::<LaunchSpeedRaised>()
        .mode("Marathon")
        .tap("p")
        .until(|test| test.session().game().walls() >= 10);
    assert!(test.heard::<LaunchSpeedRaised>().iter().map(|raised| raised.speed.get()).eq([8, 9]));
    test.tap("p").frames(60).end_game().choose("Top ten");
    assert_eq!(table_sizes(&test), [0, 1, 0, 0]);
    assert!(test.panel_text().contains("Marathon*"));
}

#[test]
fn three_minutes_end_by_themselves_and_have_their_own_top_ten() {
    let mut test = TestApp::new(endless(1));
    test.mode("Three Minutes").tap("p").ticks_a_frame(25).play_to_the_prompt();
    assert!(test.panel_text().starts_with("Time is up"));
    assert_eq!(table_sizes(test.tap("Enter")), [0, 0, 1, 0]);
}

#[test]
fn every_unnamed_score_gets_its_turn_starting_with_the_latest() {
    let mut test = TestApp::new(endless(10));
    for walls in [4, 2] {
        test.tap("p").until(|test| test.session().game().walls() == walls).tap("p r");
    }
    test.frames(60).choose("Save 40 points").tap("Escape");
    assert!(test.panel_text().contains("Save 80 points"));
}

#[test]
fn again_is_one_press_keeps_the_score_and_the_starting_speed_and_skips_the_front_door() {
    let mut test = TestApp::new(endless(7));
    test.tap("= = p").until(|test| test.session().game().walls() == 2).tap("= p").frames(60);
    assert_eq!(test.end_game().frames(60).focused(), "Again");
    assert_eq!(test.tap("Enter").panel(), None);
    assert_eq!(test.frames(3).session().game().shape(Side::Left).unwrap().speed().get(), 9);
    assert_eq!(table_sizes(&test), [1, 0, 0, 0]);
}

#[test]
fn each_player_has_a_name_and_watch_shows_the_game() {
    let mut test = TestApp::running(cramped());
    test.listen::<ScoreEntered>().play_to_the_prompt().tap("a n Enter b o x Backspace Enter");
    assert_eq!(test.heard::<ScoreEntered>()[0].entry.name(), "an & bo");
    assert_eq!(test.focused(), "Again");
    assert_eq!(test.choose("Watch").panel(), Some("replay"));
}

#[test]
fn the_score_counts_up_and_nothing_is_no_best() {
    let mut test = TestApp::running(endless(10));
    test.until(|test| test.session().game().walls() == 2).tap("p").frames(60).end_game();
    assert!(test.panel_text().starts_with("Game over|0|#1: new best!|"), "{}", test.panel_text());
    assert!(test.frames(60).panel_text().starts_with("Game over|30|"), "{}", test.panel_text());
    assert!(test.frames(60).panel_text().starts_with("Game over|40|"));

    let text = TestApp::running(cramped()).play_to_the_prompt().panel_text();
    assert!(text.starts_with("Game over|0|No points|"), "{text}");
}

#[test]
fn the_bots_own_game_enters_its_top_ten_with_no_prompt() {
    let mut test = TestApp::new(Setup::default());
    test.app.world_mut().entity_mut(test.board).insert(Bot::playing(Side::BOTH));
    test.listen::<ScoreEntered>().tap("p").until(|test| test.session().crew() == Crew::Bots);
    assert_eq!(test.tap("p").frames(60).end_game().panel(), Some("over"));
    assert_eq!(test.heard::<ScoreEntered>()[0].entry.name(), "Bot");
}

#[test]
fn the_letter_grid_shows_for_a_finger_and_not_for_a_keyboard_or_a_mouse() {
    let has_grid = |test: &mut TestApp| test.frames(2).panel_text().contains("|A|B|C|");
    let mut test = TestApp::running(cramped());
    assert!(!has_grid(test.play_to_the_prompt().tap("x")) && !has_grid(test.click("x")));
    assert!(has_grid(test.touch("x")) && has_grid(test.touch("Q")));
    assert!(!has_grid(test.tap("y")) && test.panel_text().contains("|xQy|"));
}
