//! Modes, ending a game, its results, and scores that must not be lost.

use bevy_walris::messages::{GameOver, LaunchSpeedRaised};
use bevy_walris::rules::{Ending, Mode, Setup};
use walris_kit::records::{HighScores, ScoreEntered};

use crate::couch::{AtBoard, Couch, setup};

/// Upright pairs that meet and vanish as two walls, again and again.
fn endless(launch_speed: u8) -> Setup {
    setup(&format!("10 4 2 20 {launch_speed}"), "0 0  0 1")
}

fn table_sizes(couch: &Couch) -> Vec<usize> {
    let scores = couch.app.world().get::<HighScores>(couch.board).unwrap();
    Mode::ALL.iter().map(|&mode| scores.top_ten(mode).entries().len()).collect()
}

#[test]
fn end_game_ends_it_properly_with_a_name_and_results() {
    let mut couch = Couch::running(endless(10));
    couch
        .listen::<GameOver>()
        .until(|couch| couch.session().game().walls() == 2)
        .tap("p")
        .frames(60);
    assert_eq!(couch.choose("End game").panel(), Some("name"));
    assert!(matches!(couch.heard(), [GameOver { ending: Ending::ByPlayers, score: 40, .. }]));
    assert!(couch.tap("a Enter").panel_text().contains("|a|new|40|"));
    let results = couch.tap("Escape").choose("Results").panel_text();
    assert!(results.contains("Left|1|0|2|10.0|Right|1|0|2|10.0|"), "{results}");
}

#[test]
fn a_score_that_a_restart_throws_away_can_be_entered_once_afterwards() {
    let mut couch = Couch::running(endless(10));
    couch.listen::<ScoreEntered>().until(|couch| couch.session().game().walls() == 2).tap("p r r");
    assert_eq!(couch.panel(), Some("ready"));
    couch.frames(60).choose("Save 40 points").tap("b Enter Escape r");
    assert_eq!(couch.heard::<ScoreEntered>()[0].entry.score(), 40);
    assert!(!couch.panel_text().contains("Save"));
}

#[test]
fn a_marathon_announces_each_rise_and_has_its_own_top_ten() {
    let mut couch = Couch::new(endless(7));
    couch
        .listen::<LaunchSpeedRaised>()
        .choose("Marathon")
        .tap("p")
        .until(|couch| couch.session().game().walls() >= 10);
    assert!(couch.heard::<LaunchSpeedRaised>().iter().map(|raised| raised.speed.get()).eq([8, 9]));
    couch.tap("p").frames(60).choose("End game").tap("Enter");
    assert_eq!(table_sizes(&couch), [0, 1, 0]);
    assert!(couch.panel_text().contains("Marathon*"));
}

#[test]
fn three_minutes_end_by_themselves_and_have_their_own_top_ten() {
    let mut couch = Couch::new(endless(1));
    couch.choose("Three Minutes").tap("p").ticks_a_frame(25).play_to_the_prompt();
    assert!(couch.panel_text().starts_with("Time is up"));
    assert_eq!(table_sizes(couch.tap("Enter")), [0, 0, 1]);
}

#[test]
fn every_unnamed_score_gets_its_turn_starting_with_the_latest() {
    let mut couch = Couch::new(endless(10));
    for walls in [4, 2] {
        couch.tap("p").until(|couch| couch.session().game().walls() == walls).tap("p r");
    }
    couch.frames(60).choose("Save 40 points").tap("Escape");
    assert!(couch.panel_text().contains("Save 80 points"));
}
