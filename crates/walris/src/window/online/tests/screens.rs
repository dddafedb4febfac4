//! Every online screen at every size, with the widest names.

use walris_core::{Signal, State};
use walris_net::{Event, Press};
use walris_test_utils::TestApp;

use super::Online;
use super::wire::{LINK, add_visitor};
use crate::window::games::tour::{Tour, at_every_size, on_every_touch_screen};
use crate::window::online::{Nearby, Pasted, PlayerName};

const WIDE_NAME: &str = "WWWWWWWWWWWWWWWW";

type Choose = for<'a> fn(&'a mut TestApp, &str) -> &'a mut TestApp;

/// `in_play` is the panel under a running game.
fn host_a_game(tour: &mut Tour, choose: Choose, in_play: Option<&str>) {
    tour.test.app.insert_resource(PlayerName(WIDE_NAME.into()));
    let link = || LINK.parse().unwrap();
    tour.test.wire().relay().nearby = vec![Nearby { name: WIDE_NAME.into(), link: link() }; 5];
    tour.visit(Some("online"), |test| choose(test.frames(55), "Online"))
        .visit(Some("join"), |test| choose(test, "Join"))
        .visit(Some("join"), |test| test.send(Pasted("w".repeat(300))))
        .visit(Some("join"), |test| choose(test, "Join"))
        .visit(Some("invitation"), |test| choose(choose(test, "Back").frames(55), "Host"))
        .visit(Some("online-name"), |test| choose(test, WIDE_NAME))
        .visit(Some("lobby"), |test| {
            choose(test, "Cancel").add_visitor(WIDE_NAME).add_visitor("Cy").frames(200)
        })
        .visit(Some("lobby"), |test| choose(test, "Ready"));
    tour.test.partner().is_ready = true;
    tour.test.until(|test| test.session().state() == State::Running).partner().is_ready = false;
    tour.visit(in_play, |test| test).test.partners_player().press(Press::Pause);
    tour.visit(Some("online paused"), |test| test).test.partner().is_away = true;
    tour.visit(Some("away"), |test| test).test.partner().is_away = false;
    tour.visit(Some("lobby"), |test| test);
}

#[test]
fn no_text_overlaps_or_is_clipped_online() {
    at_every_size(|tour| host_a_game(tour, TestApp::choose, None));
}

#[test]
fn an_online_game_is_played_by_touch_alone() {
    on_every_touch_screen(|tour| {
        host_a_game(tour, TestApp::touch, Some("touch"));
        let test = &mut tour.test;
        test.partner().is_ready = true;
        test.touch("Ready").until(|test| test.session().state() == State::Running);
        test.frames(55).touch("Wait").frames(5);
        assert!(matches!(test.partner().events[..], [Event::Signal(Signal::Wait)]));
    });
}

#[test]
fn no_text_overlaps_or_is_clipped_for_a_watcher_or_after_a_failure() {
    at_every_size(|tour| {
        fn join(test: &mut TestApp) -> &mut TestApp {
            test.frames(55).choose("Online").choose("Join").frames(2);
            test.send(Pasted(LINK.into())).frames(1).tap("Enter").frames(200)
        }
        for _ in 0..2 {
            add_visitor(&mut tour.test, WIDE_NAME, &LINK.parse().unwrap());
        }
        tour.visit(Some("watching"), join).test.partner().leave();
        tour.test.frames(2).wire().relay().is_down = true;
        tour.visit(Some("host left"), |test| test).test.choose("Leave");
        tour.visit(Some("online failed"), join);
    });
}
