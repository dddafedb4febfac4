//! Files that arrive, and what is shared.

use bevy::prelude::*;
use bevy_walris::{Board, Volumes};
use tempfile::TempDir;
use walris_shell::CopyText;
use walris_storage::LooseFile;
use walris_test_utils::TestApp;

use super::tests::open;
use crate::Game;
use crate::window::transfer::{Arrived, HandOut, LinkOpened, PageAddress};

const STAGE: &str = include_str!("../../../../walris_storage/tests/version_1/stage.ron");
const REPLAYS: [(Game, &str); 3] = [
    (Game::Cooperate, include_str!("../../../tests/version_1/cooperate.ron")),
    (Game::DreamKatz, include_str!("../../../tests/version_1/dreamkatz.ron")),
    (Game::Walris, include_str!("../../../../walris_storage/tests/version_1/replay.ron")),
];

fn in_a_page(home: &TempDir) -> TestApp {
    let mut test = open(home);
    test.app.insert_resource(PageAddress("http://localhost/walris/".into()));
    test.listen::<CopyText>().listen::<HandOut>().frames(2);
    test
}

fn load<'a>(test: &'a mut TestApp, name: &str, text: &str) -> &'a mut TestApp {
    test.send(Arrived(Ok(LooseFile::new(name, text.to_owned())))).frames(55)
}

fn copy_link(test: &mut TestApp) -> LinkOpened {
    let link = &test.choose("Share").choose("Copy link").heard::<CopyText>().last().unwrap().0;
    LinkOpened(link.strip_prefix("http://localhost/walris/#").unwrap().to_owned())
}

fn game(test: &TestApp) -> Game {
    **test.app.world().resource::<State<Game>>()
}

#[test]
fn a_replay_of_any_game_opens_in_its_viewer_and_so_does_its_link() {
    let [home, friends_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let [mut test, mut friend] = [&home, &friends_home].map(in_a_page);
    for (its_game, replay) in REPLAYS {
        friend.send(copy_link(load(&mut test, "a.ron", replay))).frames(5);
        for test in [&test, &friend] {
            assert_eq!((game(test), test.panel()), (its_game, Some("replay")));
        }
    }
}

#[test]
fn a_stage_that_is_loaded_is_kept_and_one_from_a_link_is_only_opened() {
    let [home, friends_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let [mut test, mut friend] = [&home, &friends_home].map(in_a_page);
    friend.send(copy_link(load(&mut test, "mine.ron", STAGE))).frames(5);
    assert!(friend.panel() == Some("stage ready") && friend.panel_text().contains("Sample"));
    assert!(home.path().join("stages/mine.ron").exists());
    assert!(!friends_home.path().join("stages").exists());
}

#[test]
fn what_is_too_long_for_a_link_is_offered_as_a_file() {
    let home = TempDir::new().unwrap();
    let noise: String = (0..9_000u64).map(|n| (n.pow(3) % 999_983).to_string()).collect();
    let long = format!("// {noise}\n{STAGE}");
    let mut test = in_a_page(&home);
    let text = load(&mut test, "long.ron", &long).choose("Share").panel_text();
    assert!(text.contains("too long") && !text.contains("Copy link"), "{text}");
    assert_eq!(test.choose("Save as a file").heard::<HandOut>()[0].0.text(), long);
}

#[test]
fn a_link_can_change_no_file() {
    let home = TempDir::new().unwrap();
    let mut test = in_a_page(&home);
    let config = LooseFile::new("config.txt", "10 20 10 20 1".into());
    test.send(LinkOpened(config.to_fragment().unwrap())).frames(2);
    assert!(test.panel_text().contains("only a replay or a stage"));
    assert_eq!(
        std::fs::read_to_string(home.path().join("config.txt")).unwrap(),
        walris_assets::CONFIG
    );
}

#[test]
fn a_text_file_takes_effect_at_once_and_the_game_that_was_running_can_be_continued() {
    let home = TempDir::new().unwrap();
    let mut test = in_a_page(&home);
    load(test.tap("p").frames(9), "config.txt", "10 20 10 20 1");
    let width = |test: &mut TestApp| {
        let world = test.app.world_mut();
        world.query::<&Board>().single(world).unwrap().game().area().width()
    };
    assert_eq!(width(&mut test), 20);
    assert_eq!(width(test.choose("Continue").frames(2)), 25);
}

#[test]
fn a_bad_file_pauses_the_game_and_gets_the_usual_message() {
    let home = TempDir::new().unwrap();
    let mut test = in_a_page(&home);
    let text = load(test.tap("p"), "config.txt", "10 25 12 20 11").panel_text();
    assert!(text.contains("config.txt|line 1: the launch speed is 11; expected 1 to 10"), "{text}");
    assert_eq!(test.tap("Escape").panel(), Some("paused"));
}

#[test]
fn an_import_puts_its_settings_and_scores_in_force_in_any_game() {
    let home = TempDir::new().unwrap();
    let mut test = in_a_page(&home);
    test.tap("g").choose("Cooperate").frames(2);
    let files = r#""settings.ron": "(options: (sound: 30))", "scores-cooperate.txt": "9\tBo""#;
    load(&mut test, "all.ron", &format!("(version: 1,\nfiles: {{{files}}})"));
    assert_eq!(test.app.world().resource::<Volumes>().sound, 30);
    assert!(test.setting("Top ten").panel_text().contains("Bo"));
    assert_eq!(game(&test), Game::Cooperate);
}
