use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_walris::Board;
use tempfile::TempDir;
use walris_audio::{Sound, Soundtrack};
use walris_storage::DataDir;
use walris_test_utils::TestApp;

use super::install;
use crate::window::online::tests::wire;
use crate::{Game, Opening};

const TITLES: [&str; 4] = ["Walris", "Cooperate", "DreamKatz", "WRUNG"];

pub fn open(home: &TempDir) -> TestApp {
    TestApp::with(|app| {
        install(
            app.add_plugins(StatesPlugin),
            DataDir::on_disk(home.path()),
            Opening::new(Game::Walris, Some(1)),
        );
        app.add_plugins(wire::plugin);
        Entity::PLACEHOLDER
    })
}

/// Opens the menu from a pause panel, and chooses a game.
fn switch<'a>(test: &'a mut TestApp, title: &str) -> &'a mut TestApp {
    test.frames(55).tap("g").choose(title).frames(2)
}

/// Plays a little of the game on screen, and pauses it.
fn play<'a>(test: &'a mut TestApp, title: &str) -> &'a mut TestApp {
    let keys = if title == "WRUNG" { "p a Enter Enter Space" } else { "p a" };
    test.tap(keys).frames(3).tap("Escape")
}

#[test]
fn switching_games_a_hundred_times_leaks_no_entity_and_no_image() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    let count = |test: &mut TestApp| {
        let images = test.frames(3).app.world().resource::<Assets<Image>>().len();
        let world = test.app.world_mut();
        (world.query::<()>().iter(world).count(), images)
    };
    let mut after_first_round = None;
    for _ in 0..25 {
        for (from, to) in TITLES.into_iter().zip(TITLES.into_iter().cycle().skip(1)) {
            play(&mut test, from)
                .ticks_a_frame(10)
                .frames(6)
                .ticks_a_frame(1)
                .tap("g")
                .choose(to)
                .frames(2);
        }
        // The same next patterns, so that the same picture is counted.
        let world = test.app.world_mut();
        let board = world.query_filtered::<Entity, With<Board>>().single(world).unwrap();
        world.entity_mut(board).insert(Board::from(walris_core::Session::new(default(), 1)));
        let now = count(&mut test);
        assert_eq!(*after_first_round.get_or_insert(now), now);
    }
}

#[test]
fn a_game_that_is_left_stops_takes_no_keys_and_can_be_continued() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    for (from, to) in [("Walris", "Cooperate"), ("Cooperate", "DreamKatz"), ("DreamKatz", "WRUNG")]
    {
        assert!(!test.panel_text().contains("Continue"));
        switch(play(&mut test, from), to);
    }
    let world = test.tap("p p h r").app.world_mut();
    assert_eq!(world.query::<&Soundtrack>().iter(world).count(), 0);
    assert_eq!(test.panel(), None);
    test.tap("Enter Space Escape");

    for title in &TITLES[..3] {
        assert_eq!(switch(&mut test, title).choose("Continue").panel(), Some("paused"), "{title}");
    }
    assert!(home.path().join("PHR.RNG").exists());
}

#[test]
fn each_game_has_its_music_only_while_it_runs() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    let is_heard = |test: &mut TestApp| {
        let sound = test.frames(2).app.world().resource::<Sound>();
        sound.set_gains(0.0, 1.0);
        sound.mixer().take(20_000).any(|sample| sample.abs() > 0.01)
    };
    for title in &TITLES[..3] {
        assert!(!is_heard(switch(&mut test, title)));
        assert!(is_heard(test.tap("p")), "{title}");
        test.tap("p");
    }
}

#[test]
fn the_menu_is_one_press_from_a_pause_and_shows_each_games_best() {
    let home = TempDir::new().unwrap();
    for (file, score) in [
        ("scores.txt", 11),
        ("scores-cooperate.txt", 22),
        ("scores-dreamkatz-arcade.txt", 33),
        ("scores-marathon-with-bot.txt", 55),
        ("WRUNG.LOG", 44),
    ] {
        std::fs::write(home.path().join(file), format!("{score}\tA")).unwrap();
    }
    let mut test = open(&home);
    let pad = test.new_pad();
    play(&mut test, "Walris")
        .frames(60)
        .push(pad, GamepadButton::South)
        .push(pad, GamepadButton::West);
    assert!(test.panel_text().contains("Best: 11|Best: 22|Best: 33|Best: 44|With bot: 55||||"));
    assert_eq!(
        test.push(pad, GamepadButton::East).panel(),
        Some("paused"),
        "the game is still there"
    );
}

#[test]
fn a_card_shows_a_best_that_was_made_with_the_bot() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("scores-classic-with-bot.txt"), "7\tA").unwrap();
    assert!(open(&home).tap("g").panel_text().contains("|With bot: 7|No score yet|"));
}

#[test]
fn a_dash_key_is_kept_in_the_settings_and_not_in_keys_txt() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    test.setting("Controls").choose("E").tap("x");
    let settings = test.app.world().resource::<walris_input::InputSettings>().clone();
    assert_eq!(settings.keys["walris"]["left dash"], "x");
    assert_eq!(DataDir::on_disk(home.path()).read_walris_files().keys, default());

    let mut test = TestApp::with(|app| {
        let dir = DataDir::on_disk(home.path());
        install(
            app.add_plugins(StatesPlugin).insert_resource(settings),
            dir,
            Opening::new(Game::Walris, None),
        );
        Entity::PLACEHOLDER
    });
    assert!(test.tap("h").panel_text().contains("Dash|X|O|"));
}

#[test]
fn neither_an_unnamed_score_nor_an_unwritten_game_is_lost_by_leaving() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    std::fs::remove_file(home.path().join(".lock")).unwrap();
    std::fs::create_dir(home.path().join(".lock")).unwrap();
    play(switch(&mut test, "DreamKatz"), "DreamKatz")
        .frames(60)
        .end_game()
        .choose("Don't keep")
        .tap("r");
    switch(play(&mut test, "DreamKatz"), "WRUNG").tap("p a Enter b Escape");

    let first_panel = switch(&mut test, "DreamKatz").panel_text();
    assert!(
        first_panel.contains("Continue") && first_panel.contains("Save 0 points"),
        "{first_panel}"
    );
    assert!(switch(&mut test, "WRUNG").tap("Escape").panel_text().contains("Resume"));
}

#[test]
fn an_unwritten_game_outlasts_any_number_of_visits_and_is_written_on_quitting() {
    let home = TempDir::new().unwrap();
    let (mut test, lock) = (open(&home), home.path().join(".lock"));
    std::fs::remove_file(&lock).unwrap();
    std::fs::create_dir(&lock).unwrap();
    play(&mut test, "Walris");
    for _ in 0..3 {
        assert!(switch(switch(&mut test, "Cooperate"), "Walris").panel_text().contains("Continue"));
    }
    std::fs::remove_dir(&lock).unwrap();
    test.send(AppExit::Success).frames(1);
    assert!(home.path().join("saved.ron").exists());
}

#[test]
fn a_saved_game_that_a_newer_one_displaces_can_still_enter_the_top_ten() {
    let home = TempDir::new().unwrap();
    // The shapes are steered apart, and cost points within two seconds.
    std::fs::write(home.path().join("config.txt"), "10 20 64 20 10").unwrap();
    let mut test = open(&home);
    test.tap("p w w w w w k k k k k").frames(220).tap("p");
    let remark = test.panel_text();
    let score = remark.strip_prefix("Paused|").unwrap().split(" from").next().unwrap();
    assert!(switch(switch(&mut test, "Cooperate"), "Walris").panel_text().contains("Continue"));
    assert_ne!(score, "0 points");

    play(&mut test, "Walris");
    let first_panel = switch(switch(&mut test, "Cooperate"), "Walris").panel_text();
    assert!(first_panel.contains(&format!("Save {score}")), "{first_panel}");
}

#[test]
fn every_game_opens_with_the_focus_on_play() {
    let home = TempDir::new().unwrap();
    let mut test = open(&home);
    for title in ["Cooperate", "DreamKatz", "Walris"] {
        test.frames(55).choose("Games").choose(title).frames(2);
        assert!(["Play", "Play together"].contains(&test.focused()), "{title}");
    }
}

#[test]
fn only_a_replay_that_suits_the_board_can_be_saved_as_its_demo() {
    for (setup, suits) in [
        (default(), true),
        (walris_core::Setup::default().with_mode(walris_core::Mode::Marathon), false),
    ] {
        let home = TempDir::new().unwrap();
        let mut test = open(&home);
        let replay = walris_core::Session::new(setup, 77).replay();
        let world = test.app.world_mut();
        world
            .query::<&mut bevy_walris::InputQueue>()
            .single_mut(world)
            .unwrap()
            .watch(replay.into());
        assert!(test.frames(60).panel_text().contains("Save as demo"));
        assert_eq!((0..20).any(|_| test.tap("Right").focused() == "Save as demo"), suits);
        test.click("Save as demo").frames(2);
        assert_eq!(DataDir::on_disk(home.path()).read_script().unwrap().seed == 77, suits);
    }
}
