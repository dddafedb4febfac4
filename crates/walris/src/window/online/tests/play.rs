//! Playing, pausing, signalling, watching and ending.

use bevy::prelude::*;
use bevy_walris::Signalled;
use bevy_walris::messages::{GameOver, Steered, Stepped};
use tempfile::TempDir;
use walris_core::{Function, Side, Signal, State, Steer};
use walris_net::{Event, Press, Status};
use walris_test_utils::TestApp;

use super::wire::{LINK, Others, add_visitor};
use super::{Online, easy_home, open, recent_replays, saved_game};
use crate::window::online::Pasted;

#[test]
fn a_press_shows_in_the_next_tick_whatever_the_delay_and_either_sides_keys_steer_ones_own() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.wire().relay().delay = 30;
    test.listen::<Steered>().host().start().frames(100);
    for (presses, (key, steer)) in [("w", Steer::Up), ("k", Steer::Down)].into_iter().enumerate() {
        let heard = test.tap(key).heard::<Steered>();
        assert_eq!(
            (heard.len(), heard[presses].side, heard[presses].steer),
            (presses + 1, Side::Left, steer)
        );
        test.frames(10);
    }
}

#[test]
fn no_key_throws_the_game_away() {
    let home = easy_home();
    let mut test = open(&home);
    let seed = test.host().start().session().game().seed();
    test.tap("r m Backspace").frames(20);
    assert_eq!((test.session().game().seed(), test.session().state()), (seed, State::Running));
}

#[test]
fn either_player_pauses_both_and_the_help_is_ones_own() {
    let home = easy_home();
    let mut test = open(&home);
    test.host().start().frames(20).partners_player().press(Press::Pause);
    test.reach("online paused").choose("Resume").frames(10);
    assert!(matches!(test.partners_player().status(), Status::Counting(_)));

    test.until(|test| test.session().state() == State::Running).tap("h").reach("help");
    assert_eq!(test.partners_player().shown().state(), State::Paused);
    assert_eq!(test.tap("h").frames(3).panel(), Some("online paused"));
}

#[test]
fn signals_go_both_ways_by_key_and_by_pad() {
    let home = easy_home();
    let mut test = open(&home);
    let pad = test.listen::<Signalled>().host().start().new_pad();
    test.push(pad, GamepadButton::DPadLeft).frames(10).tap("1").frames(50).tap("2").frames(50);
    test.push(pad, GamepadButton::LeftTrigger).frames(50).partners_player().signal(Signal::Wait);

    let heard = test.frames(5).heard::<Signalled>().iter().map(|it| (it.side, it.signal));
    let own = [Signal::Here, Signal::Wait, Signal::Go];
    assert!(
        heard.eq(own.map(|it| (Side::Left, it)).into_iter().chain([(Side::Right, Signal::Wait)]))
    );
    let arrived = test.partner().events.iter().filter_map(|event| match event {
        Event::Signal(signal) => Some(*signal),
        _ => None,
    });
    assert!(arrived.eq(own));
}

#[test]
fn both_end_with_one_replay_which_enters_the_top_ten_under_their_names_and_again_leads_to_the_lobby()
 {
    let home = easy_home();
    let mut test = open(&home);
    test.wire().relay().delay = 5;
    test.host().choose("Your name").tap("a n n Enter").start();
    test.until(|test| test.session().game().walls() >= 2)
        .tap("p")
        .reach("online paused")
        .end_game();
    let replay = test.partners_replay();
    test.reach("name").choose("Again").reach("lobby");
    assert_eq!(recent_replays(&home), std::slice::from_ref(&replay));
    let scores = std::fs::read_to_string(home.path().join("scores.txt")).unwrap();
    assert_eq!(scores, format!("{}\tann & Bo\n", replay.outcome.score));
    assert!(!home.path().join("saved.ron").exists());

    assert!(test.panel_text().contains("Not yet"), "Again means ready: {}", test.panel_text());
    test.partner().is_ready = true;
    test.until(|test| test.session().state() == State::Running);
    assert_ne!(test.session().game().seed(), replay.script.seed);
}

#[test]
fn a_stage_that_is_won_online_earns_its_stars_and_leads_to_the_next() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.host().choose("Stages").frames(2).tap("Enter").reach("lobby").start().frames(3).tap("s");
    test.partners_player().press(Press::Steer(Steer::Up));
    test.tap("= = = = = = = = =").reach("stage won").tap("Enter").reach("lobby");
    let stage = test.partners_player().confirmed().game().setup().stage().unwrap().clone();
    assert_eq!(stage.name(), walris_core::Stage::built_in()[1].name());
    assert!(home.path().join("progress.ron").exists());
}

#[test]
fn what_is_only_predicted_is_neither_saved_nor_celebrated() {
    let home = easy_home();
    let mut test = open(&home);
    test.wire().relay().delay = 30;
    test.listen::<GameOver>().host().start();
    for _ in 0..900 {
        let confirmed =
            test.frames(1).app.world().resource::<super::Visit>().player().unwrap().confirmed();
        if home.path().join("saved.ron").exists() {
            assert!(saved_game(&home).outcome.ticks <= confirmed.game().ticks());
        }
    }
    assert!(saved_game(&home).outcome.ticks >= 800);

    // The partner's presses of the last 30 ticks could still change the score.
    test.tap("p").reach("online paused").end_game().frames(20);
    assert!(test.heard::<GameOver>().is_empty() && recent_replays(&home).is_empty());
    assert_eq!(test.reach("name").heard::<GameOver>().len(), 1);
}

/// An app that watches Ann and Bo, whose game is under way.
fn watching(home: &TempDir) -> TestApp {
    let mut test = open(home);
    for name in ["Ann", "Bo"] {
        add_visitor(&mut test, name, &LINK.parse().unwrap());
    }
    for other in &mut test.app.world_mut().resource_mut::<Others>().0 {
        other.is_ready = true;
    }
    test.choose("Online").choose("Join").frames(2).send(Pasted(LINK.into())).frames(1).tap("Enter");
    test.until(|test| test.session().game().ticks() > 200);
    test
}

#[test]
fn what_happens_behind_a_watchers_help_does_not_sound_when_it_closes() {
    let home = TempDir::new().unwrap();
    let mut test = watching(&home);
    test.tap("h").until(|test| test.session().state() == State::Help).listen::<Stepped>();
    // Each shape steps once in 100 ticks.
    let later = test.session().game().ticks() + 400;
    test.until(|test| test.session().game().ticks() >= later);

    test.tap("h").until(|test| test.session().state() == State::Running);
    let steps = test.heard::<Stepped>().len();
    assert!(steps <= 2, "{steps} steps in one tick");
}

#[test]
fn a_third_visitor_watches_steers_nothing_and_stores_nothing() {
    let home = TempDir::new().unwrap();
    let mut test = watching(&home);
    test.tap("w i 1 p").frames(50);
    assert!(test.panel_text().contains("Ann and Bo are playing."), "{}", test.panel_text());

    test.partners_player().press(Press::EndGame);
    let replay = test.partners_replay();
    assert!(!replay.script.events.iter().any(|it| matches!(it.function, Function::Steer(..))));
    test.until(|test| test.session().state() == State::Over).frames(200);
    assert_eq!(
        (test.panel(), test.session().game().ticks()),
        (Some("watching"), replay.outcome.ticks)
    );
    test.choose("Leave").frames(5);
    assert!(recent_replays(&home).is_empty() && !home.path().join("saved.ron").exists());
}
