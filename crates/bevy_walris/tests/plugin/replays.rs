//! The replay viewer and the saved game, through their panels.

use std::sync::Arc;

use bevy_walris::prelude::*;
use bevy_walris::rules::{Replay, Setup, State};
use walris_session::Table;
use walris_shell::{ReplayChosen, ReplayLinks, ReplaySpeed, SavedGame};
use walris_storage::StoredReplay;

use crate::fixtures::{AtBoard, TestApp, setup};
use crate::mirror::assert_entities_match;

fn endless() -> Setup {
    setup("10 8 2 20 2", "0 0  0 1")
}

/// A game that is paused after 30 seconds.
fn half_a_minute() -> Arc<Replay> {
    let mut test = TestApp::running(endless());
    test.ticks_a_frame(25).frames(120).tap("p");
    Arc::new(test.session().replay())
}

fn watching(setup: Setup) -> TestApp {
    let mut test = TestApp::new(setup);
    test.app.world_mut().get_mut::<InputQueue>(test.board).unwrap().watch(half_a_minute());
    test.frames(60);
    test
}

#[test]
fn the_viewer_pauses_steps_and_seeks_both_ways_and_the_entities_follow() {
    let mut test = watching(Setup::default());
    test.choose("Pause").choose("Start");
    for (button, tick) in
        [("+10 s", 1_000), ("Step", 1_001), ("+10 s", 2_001), ("–10 s", 1_001), ("Start", 0)]
    {
        assert_eq!(test.choose(button).frames(3).session().game().ticks(), tick);
        assert_entities_match(&mut test);
    }
    assert!(test.panel_text().contains("0:00 of 0:30"));
    assert_eq!(test.tap("Escape").panel(), Some("ready"));
    assert_eq!(test.session().game().area().width(), 25);
}

#[test]
fn the_speed_goes_from_a_quarter_to_eight_times() {
    let mut test = watching(endless());
    assert!(!test.panel_text().contains("1×"), "only an app that sets its clock offers it");
    test.app.init_resource::<ReplaySpeed>().update();
    let speed = |test: &TestApp| test.app.world().resource::<ReplaySpeed>().factor();
    assert_eq!(speed(test.choose("+").tap("Enter Enter Enter")), 8.0);
    assert_eq!(speed(test.choose("–").tap("Enter Enter Enter Enter Enter")), 0.25);
}

#[test]
fn a_game_that_is_taken_over_is_played_but_asks_for_no_name() {
    let mut test = watching(endless());
    assert_eq!(test.choose("+10 s").choose("Take over from here").panel(), Some("paused"));
    test.tap("p").frames(1).tap("d p").frames(60);
    assert_eq!(test.steers().last(), Some(&(Side::Left, Steer::Accelerate)));
    assert!(test.session().game().score() > 0);
    assert_eq!(test.end_game().panel(), Some("over"));
    assert!(!test.tap("r").panel_text().contains("Save"));
}

#[test]
fn only_an_app_that_has_a_demo_file_offers_to_save_a_replay_as_the_demo() {
    assert!(!watching(endless()).panel_text().contains("Save as demo"));
}

#[test]
fn the_top_ten_panel_offers_the_apps_replays() {
    let link = StoredReplay {
        name: "last".into(),
        day: "Today".into(),
        table: Table::of("classic"),
        score: 7,
    };
    let mut links = ReplayLinks::<Replay>::default();
    links.recent.push(link.clone());
    let mut test = TestApp::new(endless());
    test.app.insert_resource(links);
    test.listen::<ReplayChosen>().setting("Top ten").choose("Recent").choose("Watch");
    assert_eq!(test.heard::<ReplayChosen>()[0].0, link);
}

#[test]
fn a_saved_game_is_offered_beside_a_new_one_and_its_score_survives_a_restart() {
    let saved = half_a_minute();
    let mut test = TestApp::new(Setup::default());
    test.app.insert_resource(SavedGame(Some(Arc::clone(&saved))));
    assert_eq!(test.frames(1).focused(), "Play together");
    assert_eq!(test.choose("Continue").session().state(), State::Paused);
    assert_eq!(test.session().replay().outcome, saved.outcome);
    assert_entities_match(&mut test);
    let text = test.tap("r").panel_text();
    assert!(
        text.contains(&format!("Save {} points", saved.outcome.score))
            && !text.contains("Continue"),
        "{text}"
    );
}
