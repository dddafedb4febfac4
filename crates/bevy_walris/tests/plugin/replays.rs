//! The replay viewer and the saved game, through their panels.

use std::sync::Arc;

use bevy_walris::prelude::*;
use bevy_walris::rules::{Replay, Setup, State};
use walris_kit::panel::{OffersDemo, ReplaySpeed, ViewerRequest};
use walris_kit::records::{ReplayChosen, ReplayLink, ReplayLinks, SavedGame};

use crate::couch::{AtBoard, Couch, setup};
use crate::mirror::assert_entities_match;

fn endless() -> Setup {
    setup("10 8 2 20 2", "0 0  0 1")
}

/// A game that is paused after 30 seconds.
fn half_a_minute() -> Arc<Replay> {
    let mut couch = Couch::running(endless());
    couch.ticks_a_frame(25).frames(120).tap("p");
    Arc::new(couch.session().replay())
}

fn watching(setup: Setup) -> Couch {
    let mut couch = Couch::new(setup);
    couch.app.world_mut().get_mut::<InputQueue>(couch.board).unwrap().watch(half_a_minute());
    couch.frames(60);
    couch
}

#[test]
fn the_viewer_pauses_steps_and_seeks_both_ways_and_the_entities_follow() {
    let mut couch = watching(Setup::default());
    couch.choose("Pause").choose("Start");
    for (button, tick) in
        [("+10 s", 1_000), ("Step", 1_001), ("+10 s", 2_001), ("–10 s", 1_001), ("Start", 0)]
    {
        assert_eq!(couch.choose(button).frames(3).session().game().ticks(), tick);
        assert_entities_match(&mut couch);
    }
    assert!(couch.panel_text().contains("0:00 of 0:30"));
    assert_eq!(couch.tap("Escape").panel(), Some("ready"));
    assert_eq!(couch.session().game().area().width(), 25);
}

#[test]
fn the_speed_goes_from_a_quarter_to_eight_times() {
    let mut couch = watching(endless());
    assert!(!couch.panel_text().contains("1×"), "only an app that sets its clock offers it");
    couch.app.init_resource::<ReplaySpeed>().update();
    let speed = |couch: &Couch| couch.app.world().resource::<ReplaySpeed>().factor();
    assert_eq!(speed(couch.choose("+").tap("Enter Enter Enter")), 8.0);
    assert_eq!(speed(couch.choose("–").tap("Enter Enter Enter Enter Enter")), 0.25);
}

#[test]
fn a_game_that_is_taken_over_is_played_but_asks_for_no_name() {
    let mut couch = watching(endless());
    assert_eq!(couch.choose("+10 s").choose("Take over from here").panel(), Some("paused"));
    couch.tap("p").frames(1).tap("d p").frames(60);
    assert_eq!(couch.steers().last(), Some(&(Side::Left, Steer::Accelerate)));
    assert!(couch.session().game().score() > 0);
    assert_eq!(couch.choose("End game").panel(), Some("over"));
    assert!(!couch.tap("r").panel_text().contains("Save"));
}

#[test]
fn only_a_replay_that_suits_the_board_can_be_saved_as_its_demo() {
    let mut couch = watching(endless());
    assert!(
        !couch.panel_text().contains("Save as demo"),
        "only an app that has a demo file offers it"
    );
    couch.app.init_resource::<OffersDemo>().update();
    couch.listen::<ViewerRequest>().choose("Save as demo");
    assert_eq!(couch.heard::<ViewerRequest>(), [ViewerRequest::SaveAsDemo]);

    let mut other = watching(Setup::default());
    other.app.init_resource::<OffersDemo>().update();
    assert!(
        (0..20).all(|_| other.tap("Right").shown().focused().unwrap().label() != "Save as demo")
    );
}

#[test]
fn the_top_ten_panel_offers_the_apps_replays() {
    let link = ReplayLink { key: "last".into(), label: "Today".into(), score: 7 };
    let mut links = ReplayLinks::default();
    links.recent.push(link.clone());
    let mut couch = Couch::new(endless());
    couch.app.world_mut().entity_mut(couch.board).insert(links);
    couch.listen::<ReplayChosen>().choose("Top ten").choose("Recent").choose("Watch");
    assert_eq!(couch.heard::<ReplayChosen>()[0].link, link);
}

#[test]
fn a_saved_game_is_offered_beside_a_new_one_and_its_score_survives_a_restart() {
    let saved = half_a_minute();
    let mut couch = Couch::new(Setup::default());
    couch.app.world_mut().entity_mut(couch.board).insert(SavedGame(Arc::clone(&saved)));
    assert_eq!(couch.frames(1).shown().focused().unwrap().label(), "Play");
    assert_eq!(couch.choose("Continue").session().state(), State::Paused);
    assert_eq!(couch.session().replay().outcome, saved.outcome);
    assert_entities_match(&mut couch);
    let text = couch.tap("r").panel_text();
    assert!(
        text.contains(&format!("Save {} points", saved.outcome.score))
            && !text.contains("Continue"),
        "{text}"
    );
}
