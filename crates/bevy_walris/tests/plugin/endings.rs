//! Modes, ending a game, its results, and scores that must not be lost.

use bevy_walris::messages::ScoreEntered;
use bevy_walris::messages::{GameOver, LaunchSpeedRaised};
use bevy_walris::rules::Replay;
use bevy_walris::rules::{Ending, Mode, Setup};
use walris_shell::HighScores;

use crate::fixtures::{AtBoard, TestApp, setup};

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
    assert!(test.tap("a Enter").panel_text().contains("|a|new|40|"));
    let results = test.tap("Escape").choose("Results").panel_text();
    assert!(results.contains("Left|1|0|2|10.0|Right|1|0|2|10.0|"), "{results}");
}

#[test]
fn a_score_that_a_restart_throws_away_can_be_entered_once_afterwards() {
    let mut test = TestApp::running(endless(10));
    test.listen::<ScoreEntered>().until(|test| test.session().game().walls() == 2).tap("p r r");
    assert_eq!(test.panel(), Some("ready"));
    test.frames(60).choose("Save 40 points").tap("b Enter Escape r");
    assert_eq!(test.heard::<ScoreEntered>()[0].entry.score(), 40);
    assert!(!test.panel_text().contains("Save"));
}

#[test]
fn a_marathon_announces_each_rise_and_has_its_own_top_ten() {
    let mut test = TestApp::new(endless(7));
    test.listen::<LaunchSpeedRaised>()
        .choose("Marathon")
        .tap("p")
        .until(|test| test.session().game().walls() >= 10);
    assert!(test.heard::<LaunchSpeedRaised>().iter().map(|raised| raised.speed.get()).eq([8, 9]));
    test.tap("p").frames(60).end_game().tap("Enter");
    assert_eq!(table_sizes(&test), [0, 1, 0]);
    assert!(test.panel_text().contains("Marathon*"));
}

#[test]
fn three_minutes_end_by_themselves_and_have_their_own_top_ten() {
    let mut test = TestApp::new(endless(1));
    test.choose("Three Minutes").tap("p").ticks_a_frame(25).play_to_the_prompt();
    assert!(test.panel_text().starts_with("Time is up"));
    assert_eq!(table_sizes(test.tap("Enter")), [0, 0, 1]);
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
