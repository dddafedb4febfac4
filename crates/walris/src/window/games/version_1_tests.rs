//! The app on a whole data folder that the first release wrote.
//!
//! `tests/program/version_1.rs` says where the folder came from, and runs the commands on it.

use std::path::Path;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_walris::{Board, Bot, BoundInput, DisplayOptions, Pace, Volumes};
use cooperate::rules::{Input, Move};
use tempfile::TempDir;
use walris_core::{Function, Key, Mode, Side, Steer};
use walris_input::{Bindings, InputSettings};
use walris_session::{Phase, Playback, Players, Session, Table};
use walris_shell::runner::{GameRunner, RunnerInput};
use walris_shell::{Newcomer, Page, SetPage, ShellGame};
use walris_storage::DataDir;
use walris_test_utils::{TestApp, copy_folder, read_folder};
use walris_ui::Notices;

use super::install;
use crate::window::settings;
use crate::window::settings_file::{ChosenSize, SettingsFile};
use crate::{Game, Opening};

type Cooperate = GameRunner<cooperate::rules::Game>;
type DreamKatz = GameRunner<dreamkatz::rules::Game>;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version_1/folder");

fn copy_of_folder() -> TempDir {
    let home = TempDir::new().unwrap();
    copy_folder(Path::new(FOLDER), home.path());
    home
}

/// Opens a game with the stored settings, and checks that it shows its front door and reports no fault.
fn open<G: ShellGame>(home: &TempDir, game: Game) -> TestApp {
    let dir = DataDir::on_disk(home.path());
    let (stored, error) = SettingsFile::load(&dir);
    assert_eq!(error, None);
    let mut test = TestApp::with(|app| {
        install(app.add_plugins(StatesPlugin), dir, Opening::new(game, Some(1)));
        settings::install(app, stored);
        Entity::PLACEHOLDER
    });
    assert_eq!(test.frames(55).panel(), Some("ready"), "{}", test.panel_text());
    assert_no_notice(&test);

    let world = test.app.world_mut();
    let board = world.query_filtered::<Entity, With<G>>().single(world).unwrap();
    test.board = board;
    test
}

fn board<G: ShellGame>(test: &TestApp) -> &G {
    test.app.world().get::<G>(test.board).unwrap()
}

#[track_caller]
fn assert_no_notice(test: &TestApp) {
    let notices = Vec::from_iter(test.app.world().resource::<Notices>().iter());
    assert!(notices.is_empty(), "{notices:?}");
}

/// Quits, and checks that no file was lost or set aside. Only the saves and the settings may be rewritten.
fn quit_and_check_files(mut test: TestApp, home: &TempDir) {
    assert_no_notice(test.frames(2));
    test.send(AppExit::Success).frames(1);
    drop(test);

    let mut files = read_folder(home.path());
    for (path, released) in read_folder(Path::new(FOLDER)) {
        let name = path.to_str().unwrap();
        let Some(now) = files.remove(&path) else { panic!("{name} is lost") };
        let may_change = name.starts_with("saved") || name == "settings.ron";
        assert!(may_change || now == released, "{name} has changed");
    }
    for new_path in files.keys() {
        let name = new_path.to_str().unwrap();
        assert!(!name.contains(".damaged") && !name.contains(".old"), "{name} was set aside");
    }
}

#[test]
fn the_stored_options_are_in_force() {
    let home = copy_of_folder();
    let test = open::<Board>(&home, Game::Walris);
    let world = test.app.world();

    let volumes = world.resource::<Volumes>();
    assert_eq!((volumes.sound, volumes.music, volumes.muted), (70, 40, false));
    let display = world.resource::<DisplayOptions>();
    assert!(display.colour_blind && display.speed_digits && display.reduced_motion);
    let controls = world.resource::<InputSettings>();
    assert!(!controls.rumble);
    assert_eq!(controls.player(Side::Left).repeat_delay_ms.get(), 180);
    assert_eq!(controls.player(Side::Right).repeat_interval_ms.get(), 30);
    let bot = world.get::<Bot>(test.board).unwrap();
    assert_eq!((bot.pace, bot.gives_hints), (Pace::FlatOut, true));
    assert_eq!(world.resource::<ChosenSize>().size, (640, 420));
    assert!(!world.contains_resource::<Newcomer>());
    quit_and_check_files(test, &home);
}

#[test]
fn walris_has_the_stored_area_and_keys() {
    let home = copy_of_folder();
    let test = open::<Board>(&home, Game::Walris);
    let area = board::<Board>(&test).game().area();
    assert_eq!((area.width(), area.height()), (16, 5));

    // The first release had no dash, so its players could bind the key that is now the dash's default.
    let bindings = test.app.world().resource::<Bindings<BoundInput>>();
    let flip = BoundInput::Function(Function::Steer(Side::Left, Steer::Flip));
    assert_eq!(bindings.key(flip), Some(Key::Character('e')));
    assert_eq!(bindings.key(BoundInput::Dash(Side::Left)), None);
    quit_and_check_files(test, &home);
}

#[test]
fn cooperate_has_the_stored_keys() {
    let home = copy_of_folder();
    let test = open::<Cooperate>(&home, Game::Cooperate);
    let bindings = test.app.world().resource::<Bindings<RunnerInput<Input>>>();
    let hold = RunnerInput::Play(Input::new(Side::Left, Move::Hold));
    assert_eq!(bindings.key(hold), Some(Key::Character('z')));
    quit_and_check_files(test, &home);
}

/// Continues a save twice: as the first release left it, and as this one leaves it on quitting.
fn continue_save<G: ShellGame>(game: Game, score: i64, ticks: u64) {
    let home = copy_of_folder();
    for _ in 0..2 {
        let mut test = open::<G>(&home, game);
        test.choose("Continue").until(|test| test.panel() == Some("paused"));
        let summary = board::<G>(&test).session().summary();
        assert_eq!((summary.score, summary.ticks), (score, ticks), "{game:?}");
        quit_and_check_files(test, &home);
    }
}

#[test]
fn each_saved_game_continues_at_its_score_and_tick() {
    continue_save::<Board>(Game::Walris, 100, 310);
    continue_save::<Cooperate>(Game::Cooperate, 300, 276);
    continue_save::<DreamKatz>(Game::DreamKatz, 200, 1811);
}

/// Watches the first entry of a top ten to its end.
fn watch_best<G: ShellGame>(game: Game, table: Table, name: &str, score: i64, ticks: u64) {
    let home = copy_of_folder();
    let mut test = open::<G>(&home, game);
    test.send(SetPage(Some(Page::TopTen(table)))).until(|test| test.panel() == Some("top ten"));
    let text = test.frames(2).panel_text();
    assert!(text.contains(&format!("|1|{name}|")), "{text}");

    test.choose("Watch").until(|test| test.panel() == Some("replay"));
    test.ticks_a_frame(10)
        .until(|test| board::<G>(test).session().phase() == Phase::Replay(Playback::Ended));
    let summary = board::<G>(&test).session().summary();
    assert_eq!((summary.score, summary.ticks), (score, ticks), "{name}");
    quit_and_check_files(test, &home);
}

#[test]
fn the_best_entry_of_each_top_ten_can_be_watched_to_its_end() {
    let classic = Table::from(Mode::Classic);
    // Bo has the same score in this table, so only the ticks tell the two replays apart.
    watch_best::<Board>(Game::Walris, classic, "Ann", 0, 191);
    watch_best::<Board>(Game::Walris, classic.for_players(Players::WithBot), "Di", 50, 317);
    watch_best::<Board>(Game::Walris, Table::from(Mode::Marathon), "Cy", 0, 111);
    watch_best::<Cooperate>(Game::Cooperate, Table::of("cooperate"), "Ed", 0, 190);
    watch_best::<DreamKatz>(Game::DreamKatz, Table::of("dreamkatz"), "Flo", 200, 1792);
}
