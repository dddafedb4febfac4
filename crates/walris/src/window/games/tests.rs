use bevy::state::app::StatesPlugin;
use bevy_walris::Board;
use tempfile::TempDir;
use walris_kit::sound::{Sound, Soundtrack};
use walris_test_utils::Couch;

use super::*;

const TITLES: [&str; 4] = ["Walris", "Cooperate", "DreamKatz", "WRUNG"];

fn open(home: &TempDir) -> Couch {
    Couch::with(|app| {
        install(
            app.add_plugins(StatesPlugin),
            Folder::new(home.path()),
            Opening::new(Game::Walris, Some(1)),
        );
        Entity::PLACEHOLDER
    })
}

/// Opens the menu from a pause panel, and chooses a game.
fn switch<'a>(couch: &'a mut Couch, title: &str) -> &'a mut Couch {
    couch.frames(55).tap("g").choose(title).frames(2)
}

/// Plays a little of the game on screen, and pauses it.
fn play<'a>(couch: &'a mut Couch, title: &str) -> &'a mut Couch {
    let keys = if title == "WRUNG" { "a Enter Enter Space" } else { "p a" };
    couch.tap(keys).frames(3).tap("Escape")
}

#[test]
fn switching_games_a_hundred_times_leaks_no_entity_and_no_image() {
    let home = TempDir::new().unwrap();
    let mut couch = open(&home);
    let count = |couch: &mut Couch| {
        let images = couch.frames(3).app.world().resource::<Assets<Image>>().len();
        let world = couch.app.world_mut();
        (world.query::<()>().iter(world).count(), images)
    };
    let mut after_first_round = None;
    for _ in 0..25 {
        for (from, to) in TITLES.into_iter().zip(TITLES.into_iter().cycle().skip(1)) {
            play(&mut couch, from)
                .ticks_a_frame(10)
                .frames(6)
                .ticks_a_frame(1)
                .tap("g")
                .choose(to)
                .frames(2);
        }
        // The same next patterns, so that the same picture is counted.
        let world = couch.app.world_mut();
        let board = world.query_filtered::<Entity, With<Board>>().single(world).unwrap();
        world.entity_mut(board).insert(Board::from(walris_core::Session::new(default(), 1)));
        let now = count(&mut couch);
        assert_eq!(*after_first_round.get_or_insert(now), now);
    }
}

#[test]
fn a_game_that_is_left_stops_takes_no_keys_and_can_be_continued() {
    let home = TempDir::new().unwrap();
    let mut couch = open(&home);
    for (from, to) in [("Walris", "Cooperate"), ("Cooperate", "DreamKatz"), ("DreamKatz", "WRUNG")]
    {
        assert!(!couch.panel_text().contains("Continue"));
        switch(play(&mut couch, from), to);
    }
    let world = couch.tap("p h r").app.world_mut();
    assert_eq!(world.query::<&Soundtrack>().iter(world).count(), 0);
    assert_eq!(couch.panel(), None);
    couch.tap("Enter Space Escape");

    for title in &TITLES[..3] {
        assert_eq!(switch(&mut couch, title).choose("Continue").panel(), Some("paused"), "{title}");
    }
    assert!(home.path().join("PHR.RNG").exists());
}

#[test]
fn each_game_has_its_music_only_while_it_runs() {
    let home = TempDir::new().unwrap();
    let mut couch = open(&home);
    let is_heard = |couch: &mut Couch| {
        let sound = couch.frames(2).app.world().resource::<Sound>();
        sound.set_gains(0.0, 1.0);
        sound.mixer().take(20_000).any(|sample| sample.abs() > 0.01)
    };
    for title in &TITLES[..3] {
        assert!(!is_heard(switch(&mut couch, title)));
        assert!(is_heard(couch.tap("p")), "{title}");
        couch.tap("p");
    }
}

#[test]
fn the_menu_is_one_press_from_a_pause_and_shows_each_games_best() {
    let home = TempDir::new().unwrap();
    for (file, score) in [("scores.txt", 11), ("scores-cooperate.txt", 22), ("WRUNG.LOG", 44)] {
        std::fs::write(home.path().join(file), format!("{score}\tA")).unwrap();
    }
    let mut couch = open(&home);
    let pad = couch.new_pad();
    play(&mut couch, "Walris")
        .frames(60)
        .push(pad, GamepadButton::South)
        .push(pad, GamepadButton::West);
    assert!(couch.panel_text().contains("Best: 11|Best: 22|No score yet|Best: 44|"));
    assert_eq!(
        couch.push(pad, GamepadButton::East).panel(),
        Some("paused"),
        "the game is still there"
    );
}

#[test]
fn neither_an_unnamed_score_nor_an_unwritten_game_is_lost_by_leaving() {
    let home = TempDir::new().unwrap();
    let mut couch = open(&home);
    std::fs::remove_file(home.path().join(".lock")).unwrap();
    std::fs::create_dir(home.path().join(".lock")).unwrap();
    play(switch(&mut couch, "DreamKatz"), "DreamKatz")
        .frames(60)
        .choose("End game")
        .tap("Escape r");
    switch(play(&mut couch, "DreamKatz"), "WRUNG").tap("a Enter b Escape");

    let first_panel = switch(&mut couch, "DreamKatz").panel_text();
    assert!(
        first_panel.contains("Continue") && first_panel.contains("Save 0 points"),
        "{first_panel}"
    );
    assert!(switch(&mut couch, "WRUNG").tap("Escape").panel_text().contains("Resume"));
}

#[test]
fn an_unwritten_game_outlasts_any_number_of_visits_and_is_written_on_quitting() {
    let home = TempDir::new().unwrap();
    let (mut couch, lock) = (open(&home), home.path().join(".lock"));
    std::fs::remove_file(&lock).unwrap();
    std::fs::create_dir(&lock).unwrap();
    play(&mut couch, "Walris");
    for _ in 0..3 {
        assert!(
            switch(switch(&mut couch, "Cooperate"), "Walris").panel_text().contains("Continue")
        );
    }
    std::fs::remove_dir(&lock).unwrap();
    couch.send(AppExit::Success).frames(1);
    assert!(home.path().join("saved.ron").exists());
}

#[test]
fn a_saved_game_that_a_newer_one_displaces_can_still_enter_the_top_ten() {
    let home = TempDir::new().unwrap();
    // The shapes are steered apart, and cost points within two seconds.
    std::fs::write(home.path().join("config.txt"), "10 20 64 20 10").unwrap();
    let mut couch = open(&home);
    couch.tap("p w w w w w k k k k k").frames(220).tap("p");
    let remark = switch(switch(&mut couch, "Cooperate"), "Walris").panel_text();
    let score = remark.split("You left off at ").nth(1).unwrap().split('.').next().unwrap();
    assert_ne!(score, "0 points");

    play(&mut couch, "Walris");
    let first_panel = switch(switch(&mut couch, "Cooperate"), "Walris").panel_text();
    assert!(first_panel.contains(&format!("Save {score}")), "{first_panel}");
}

#[test]
fn every_game_opens_with_the_focus_on_play() {
    let home = TempDir::new().unwrap();
    let mut couch = open(&home);
    for title in ["Cooperate", "DreamKatz", "Walris"] {
        couch.frames(55).choose("Games").choose(title).frames(2);
        assert_eq!(couch.shown().focused().unwrap().label(), "Play", "{title}");
    }
}
