//! A partner who drops or leaves, a relay that goes, and a program that quits.

use bevy::prelude::*;
use bevy_walris::Bot;
use tempfile::TempDir;
use walris_core::{PerSide, State};
use walris_net::Link;
use walris_test_utils::TestApp;

use super::wire::{LINK, add_visitor};
use super::{Online, easy_home, only, open, saved_game};
use crate::window::online::Room;
use crate::{Game, Opening};

/// Returns how far the game had got.
fn lose_partner(home: &TempDir) -> (TestApp, u64) {
    let mut test = open(home);
    test.host().start().frames(150).partner().is_away = true;
    let ticks = test.reach("away").session().game().ticks();
    assert!(ticks > 100 && test.panel_text().contains("Waiting for Bo"));
    (test, ticks)
}

/// Opens the link of a room that Ann hosts.
fn join_ann(test: &mut TestApp) -> &mut TestApp {
    Opening::from(Room::from(LINK.parse::<Link>().unwrap())).apply(test.app.world_mut());
    test
}

fn beside_ann(home: &TempDir) -> TestApp {
    let mut test = open(home);
    add_visitor(test.frames(2), "Ann", &LINK.parse().unwrap());
    test
}

#[test]
fn the_game_waits_for_a_partner_who_has_dropped_and_goes_on_when_they_return() {
    let home = easy_home();
    let (mut test, ticks) = lose_partner(&home);
    assert_eq!(test.tap("p").frames(500).session().game().ticks(), ticks);
    test.partner().is_away = false;
    assert!(test.reach("lobby").panel_text().contains("The game goes on from"));
    assert!(test.start().session().game().ticks() >= ticks);
}

#[test]
fn the_bot_takes_the_absent_side_of_the_same_game() {
    let home = easy_home();
    let (mut test, ticks) = lose_partner(&home);
    test.choose("Seat the bot").reach("paused");
    assert_eq!(only::<Bot>(&test).seats, PerSide { left: false, right: true });
    assert_eq!(test.session().game().ticks(), ticks);
    assert_eq!(test.tap("p").frames(2).session().state(), State::Running);
}

#[test]
fn a_game_that_is_saved_is_continued_on_the_couch() {
    let home = easy_home();
    let (mut test, ticks) = lose_partner(&home);
    test.choose("Save and leave").reach("ready").choose("Continue").reach("paused");
    assert_eq!(test.session().game().ticks(), ticks);
    assert!(!home.path().join("online.ron").exists());
}

#[test]
fn a_partner_who_has_left_is_not_waited_for() {
    let home = easy_home();
    let mut test = open(&home);
    test.host().start().frames(150).partner().leave();
    assert!(test.reach("away").panel_text().contains("Bo has left"));
}

#[test]
fn a_game_whose_free_seat_a_stranger_takes_can_still_be_continued() {
    let home = easy_home();
    let mut test = open(&home);
    test.host().start().frames(150).partner().leave();
    let ticks = test.reach("away").session().game().ticks();
    assert_eq!(test.add_visitor("Cy").reach("lobby").session().game().ticks(), 0);
    test.choose("Leave").reach("ready").choose("Continue").reach("paused");
    assert_eq!(test.session().game().ticks(), ticks);
}

#[test]
fn a_guest_is_told_when_the_host_has_left_with_the_relay() {
    let home = easy_home();
    let mut test = beside_ann(&home);
    join_ann(&mut test).reach("lobby").partner().leave();
    test.frames(2).wire().relay().is_down = true;
    assert!(test.reach("host left").panel_text().contains("Ann has left"));
    test.send(AppExit::Success).frames(1);
    assert!(!home.path().join("online.ron").exists());
}

#[test]
fn a_friend_who_comes_while_the_host_is_away_is_told_to_wait() {
    let home = easy_home();
    let mut test = beside_ann(&home);
    test.partner().is_away = true;
    let text = join_ann(test.frames(2)).reach("invitation").panel_text();
    assert!(text.starts_with("Waiting for Host|"), "{text}");
}

#[test]
fn whoever_returns_before_the_partner_and_quits_again_keeps_the_seat() {
    let home = easy_home();
    let (mut test, ticks) = lose_partner(&home);
    let room = Room::from(test.link());
    Opening::from(room).apply(test.app.world_mut());
    test.reach("invitation").send(AppExit::Success).frames(1);

    Opening::new(Game::Walris, None).apply(test.app.world_mut());
    test.partner().is_away = false;
    test.reach("ready").choose("Online").choose("Join").frames(2).choose("Back to your last game");
    assert!(test.reach("lobby").start().session().game().ticks() >= ticks - 2);
}

#[test]
fn whoever_returns_to_a_room_that_the_partner_has_left_keeps_no_seat() {
    let home = easy_home();
    let mut test = open(&home);
    test.host().start().frames(150).partner().leave();
    let room = Room::from(test.reach("away").link());
    Opening::from(room).apply(test.app.world_mut());
    test.reach("invitation").send(AppExit::Success).frames(1);
    assert!(!home.path().join("online.ron").exists());
}

#[test]
fn the_game_outlasts_the_relay() {
    let home = easy_home();
    let mut test = open(&home);
    test.host().start().frames(150).wire().relay().is_down = true;
    assert!(test.reach("away").panel_text().contains("The connection is lost"));
    let ticks = test.session().game().ticks();
    test.wire().relay().is_down = false;
    assert!(test.reach("lobby").start().session().game().ticks() >= ticks);
}

#[test]
fn whoever_quits_in_mid_game_keeps_the_game_and_finds_the_seat_under_join() {
    let home = easy_home();
    let mut test = open(&home);
    test.host().start().frames(150).send(AppExit::Success).frames(1);
    let ticks = saved_game(&home).outcome.ticks;
    assert!(ticks > 100);

    Opening::new(Game::Walris, None).apply(test.app.world_mut());
    test.reach("ready").choose("Online").choose("Join").frames(2).choose("Back to your last game");
    assert!(test.reach("lobby").start().session().game().ticks() >= ticks);
}

#[test]
fn a_return_to_a_room_that_is_down_can_be_cancelled() {
    let home = easy_home();
    let mut test = open(&home);
    let link = test.host().start().frames(150).link();
    test.wire().relay().is_down = true;
    Opening::from(Room::from(link)).apply(test.app.world_mut());
    test.reach("connecting").choose("Cancel").reach("ready");
    assert!(test.panel_text().contains("Continue"));
}
