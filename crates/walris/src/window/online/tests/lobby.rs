//! Hosting, joining and getting ready.

use bevy::prelude::*;
use tempfile::TempDir;
use walris_core::{Mode, Side, State};
use walris_net::wire::Seat;
use walris_shell::CopyText;
use walris_test_utils::TestApp;

use super::wire::{LINK, add_visitor};
use super::{Online, easy_home, open};
use crate::window::online::{Nearby, Pasted};
use crate::{Game, Opening};

fn at_join(home: &TempDir) -> TestApp {
    let mut test = open(home);
    test.choose("Online").choose("Join").frames(2);
    test
}

#[test]
fn nothing_touches_the_network_until_a_player_asks_and_a_search_ends_with_its_page() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.choose("Online").frames(10);
    assert_eq!(test.wire().relay().requests, 0);
    assert!(test.choose("Join").frames(2).wire().relay().is_searched);
    assert!(!test.tap("Escape").frames(2).wire().relay().is_searched);
    assert_eq!(test.panel(), Some("online"));
}

#[test]
fn opening_another_game_closes_join_and_ends_its_search() {
    let home = TempDir::new().unwrap();
    let mut test = at_join(&home);
    assert!(test.wire().relay().is_searched);
    // A dropped replay opens its game in this way.
    for game in [Game::Cooperate, Game::Walris] {
        Opening::new(game, Some(1)).apply(test.app.world_mut());
        assert_ne!(test.frames(3).panel(), Some("join"));
        assert!(!test.wire().relay().is_searched);
    }
}

#[test]
fn the_host_is_shown_the_link_the_code_and_who_can_reach_them() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.listen::<CopyText>().choose("Online").choose("Host").reach("invitation");
    let text = test.panel_text();
    for part in [LINK, "ABCDE 23456", "forward TCP port 8918"] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(test.choose("Copy link").heard::<CopyText>()[0].0, LINK);
    assert_eq!(test.choose("Leave").frames(3).panel(), Some("ready"));
    assert!(!home.path().join("online.ron").exists());
}

#[test]
fn the_lobby_has_names_and_the_delay_and_counts_to_three_once_both_are_ready() {
    let home = easy_home();
    let mut test = open(&home);
    test.wire().relay().delay = 8;
    test.host().choose("Your name").tap("a n n Enter").frames(200);
    let text = test.panel_text();
    assert!(text.contains("|ann|") && text.contains("|Bo|") && text.contains("Delay: 8"), "{text}");
    assert_eq!(test.partner().client.name_of(Seat::Host), "ann");
    assert_eq!(test.partners_player().confirmed().game().area().height(), 2, "the host's files");

    assert_eq!(test.choose("Ready").frames(100).panel(), Some("lobby"));
    test.partner().is_ready = true;
    for seconds in [3, 2, 1] {
        test.until(|test| test.remote().count == Some(seconds));
        assert_eq!(test.session().state(), State::Paused);
    }
    assert_eq!(test.frames(105).session().state(), State::Running);
}

#[test]
fn the_host_chooses_sides_mode_and_stage_and_each_change_asks_for_ready_anew() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.host().choose("Ready").choose("Swap sides").frames(55);
    assert_eq!(test.partners_player().side(), Side::Left);
    assert!(!test.partners_player().is_partner_ready());

    test.choose("Other mode").frames(55);
    assert_eq!(test.partners_player().confirmed().game().setup().mode(), Mode::ALL[1]);
    test.choose("Stages").frames(2).tap("Enter").reach("lobby");
    assert!(test.partners_player().confirmed().game().setup().stage().is_some());
    test.choose("Other mode").frames(55);
    assert!(test.partners_player().confirmed().game().setup().stage().is_none());
    assert_eq!(test.remote().side, Some(Side::Right));
}

#[test]
fn a_guest_plays_by_the_hosts_files_chooses_nothing_and_has_their_own_back_afterward() {
    let home = easy_home();
    let mut test = at_join(&home);
    add_visitor(&mut test, "Ann", &LINK.parse().unwrap());
    test.send(Pasted(format!(" {LINK}?from=chat\n"))).frames(1).tap("Enter").reach("lobby");
    assert_eq!(test.session().game().area().height(), 12);
    assert!(!test.panel_text().contains("Other mode") && !test.panel_text().contains("Swap"));
    assert_eq!(test.choose("Leave").frames(3).session().game().area().height(), 2);
}

#[test]
fn a_game_nearby_is_joined_from_the_list_or_by_its_code() {
    for join in [(|test| _ = test.choose("Ann's game")) as fn(&mut TestApp), |test| {
        _ = test.tap("a b c d e Space 2 3 4 5 6 Enter")
    }] {
        let home = TempDir::new().unwrap();
        let mut test = at_join(&home);
        let link = LINK.parse().unwrap();
        add_visitor(&mut test, "Ann", &link);
        test.wire().relay().nearby.push(Nearby { name: "Ann".into(), link });
        join(test.frames(2));
        assert!(test.reach("lobby").panel_text().contains("|Ann|"));
    }
}

#[test]
fn a_bad_link_an_unknown_code_and_a_dead_relay_each_say_what_is_wrong() {
    let home = TempDir::new().unwrap();
    let mut test = at_join(&home);
    let mut enter =
        |text: &str| test.send(Pasted(text.into())).frames(1).tap("Enter").frames(3).panel_text();
    assert!(enter("hello").contains("no code and no link"));
    assert!(enter(&"x\u{7}".repeat(100_000)).contains("no code and no link"));
    assert!(enter("ZZZZZ 22222").contains("No game on this network has that code"));

    test.wire().relay().is_down = true;
    test.send(Pasted(LINK.into())).frames(1).tap("Enter").reach("online failed");
    assert!(test.panel_text().contains("The relay cannot be reached: it is down"));
    assert_eq!(test.tap("Escape").frames(3).panel(), Some("ready"));
}

#[test]
fn a_pad_alone_hosts_and_gets_ready() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    let pad = test.new_pad();
    test.push(pad, GamepadButton::DPadLeft).frames(60);
    test.choose_by_pad(pad, "Online").choose_by_pad(pad, "Host").reach("invitation");
    test.add_visitor("Bo").reach("lobby").choose_by_pad(pad, "Ready").frames(5);
    assert!(test.partners_player().is_partner_ready());
}
