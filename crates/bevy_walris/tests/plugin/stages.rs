//! Stages through their panels, and what a host app hears of them.

use bevy::prelude::*;
use bevy_walris::messages::{FishFreed, StageEnded};
use bevy_walris::prelude::*;
use bevy_walris::rules::{Cell, Ending, Setup, Stage, State, text};
use bevy_walris::{Tile, WalrisStorePlugin};
use tempfile::TempDir;
use walris_render::sprites::Sky;
use walris_storage::DataDir;

use crate::fixtures::{AtBoard, TestApp};
use crate::mirror::assert_entities_match;

/// Each side has to move its first shape down by one row. Left alone, the stage is lost in a second.
const OWN_STAGE: &str = r##"(
    version: 1,
    name: "Two Fish",
    speed: 10,
    patterns: { 'o': ["#"] },
    left: "o",
    right: "o",
    tiles: [
        "......F.F......",
        "......5.5......",
        ".......5.......",
    ],
    goal: FreeFish,
    limit: Shapes(2),
    feats: (NoMiss, Shapes(2)),
    solution: [(5, 1), (5, 6)],
)"##;

fn stored_in(home: &TempDir) -> TestApp {
    let mut test = TestApp::with(|app| {
        app.add_plugins((WalrisPlugins, WalrisStorePlugin::new(home.path())));
        app.world_mut().spawn(Board::default()).id()
    });
    test.frames(2);
    test
}

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        DataDir::on_disk(home.path()).write_text(name, text).unwrap();
    }
    home
}

fn at_own_stage(home: &TempDir) -> TestApp {
    let mut test = stored_in(home);
    test.choose("Stages").choose("Your stages").choose("Two Fish").frames(2);
    assert_eq!(test.panel(), Some("stage ready"));
    test
}

/// Plays on until the stage has ended, and until its panel takes keys.
fn finish(test: &mut TestApp) -> &mut TestApp {
    test.ticks_a_frame(10)
        .until(|test| test.session().state() == State::Over)
        .frames(6)
        .ticks_a_frame(1)
}

fn stored_stars(home: &TempDir, stage: &Stage) -> [bool; 3] {
    DataDir::on_disk(home.path()).read_progress().unwrap().stars(stage).to_array()
}

fn own_stage() -> Stage {
    text::read_stage("fish.ron", OWN_STAGE).unwrap()
}

fn open_stops(test: &TestApp) -> Vec<String> {
    let ids = test.shown().panel().unwrap().widgets().filter_map(|(_, widget)| widget.id());
    ids.filter(|id| Stage::find(id).is_some()).map(str::to_owned).collect()
}

#[test]
fn winning_the_first_stage_keeps_its_stars_and_opens_the_next_two() {
    let home = home_with(&[]);
    let mut test = stored_in(&home);
    assert_eq!(open_stops(test.choose("Stages")), ["1-1"]);
    test.tap("Enter").frames(2);
    assert!(test.panel_text().contains("Make 4 walls"), "{}", test.panel_text());

    finish(test.tap("Enter s i"));
    assert_eq!((test.panel(), test.focused()), (Some("stage won"), "Next"));
    assert_eq!(stored_stars(&home, &Stage::built_in()[0]), [true; 3]);
    assert!(!home.path().join("scores.txt").exists(), "a stage enters no top ten");
    test.tap("Enter").frames(2);
    assert_eq!(test.session().game().setup().stage(), Stage::find("1-2").as_ref());

    let mut later = stored_in(&home);
    assert_eq!(open_stops(later.choose("Stages")), ["1-1", "1-2", "1-3"]);
    assert!(later.panel_text().contains("3 / 120"));
    assert_eq!(later.shown().focused().unwrap().id(), Some("1-2"));
}

#[test]
fn escape_leads_from_a_stage_to_the_map_and_on_to_classic() {
    let mut test = TestApp::new(Setup::default());
    test.frames(2).choose("Stages").tap("Enter").frames(2);
    assert_eq!(test.tap("Escape").panel(), Some("stages"));
    assert_eq!(test.tap("Escape").frames(2).panel(), Some("ready"));
    assert_eq!(test.session().game().setup(), &Setup::default());
}

#[test]
fn a_look_at_the_map_in_a_pause_leaves_the_try_as_it_was() {
    let mut test = TestApp::new(Setup::default());
    test.frames(2).choose("Stages").tap("Enter").frames(2).tap("p").frames(50).tap("p").frames(60);
    let paused = test.session().game().clone();
    assert_eq!(test.choose("Map").tap("Escape").frames(2).panel(), Some("paused"));
    assert_eq!(test.session().game(), &paused);
}

#[test]
fn retry_is_one_press_and_the_third_loss_offers_the_solution() {
    let home = home_with(&[("stages/fish.ron", OWN_STAGE)]);
    let mut test = at_own_stage(&home);
    for key in ["p", "Enter", "r"] {
        assert!(!test.panel_text().contains("Show solution"));
        assert_eq!(test.tap(key).frames(3).session().state(), State::Running, "after {key}");
        assert_eq!(finish(&mut test).panel(), Some("stage lost"));
    }
    assert!(test.panel_text().contains("Fish freed: 0 of 2"));

    test.choose("Show solution").frames(2);
    assert_eq!(finish(&mut test).session().game().stars().count(), 3);
    assert_eq!(test.tap("Escape").frames(2).panel(), Some("stage lost"));
    assert_eq!(stored_stars(&home, &own_stage()), [false; 3], "watching earns nothing");
}

#[test]
fn undo_goes_back_one_landing_and_leaves_only_the_first_star() {
    let home = home_with(&[("stages/fish.ron", OWN_STAGE)]);
    let mut test = at_own_stage(&home);
    // Only the left side moves down, and frees its fish. The right side's two shapes are wasted.
    finish(test.tap("p s"));
    while test.session().game().tally(Side::Right).tiles > 1
        || test.session().state() == State::Over
    {
        test.tap("Backspace").frames(2);
        assert_entities_match(&mut test);
    }
    assert_eq!(test.panel(), Some("paused"));
    assert!(test.panel_text().contains("only the first star"));

    finish(test.tap("p k"));
    assert_eq!(test.panel(), Some("stage won"));
    assert_eq!(stored_stars(&home, &own_stage()), [true, false, false]);
}

#[test]
fn the_bot_plays_for_the_goal_and_alone_earns_no_star() {
    let home = home_with(&[]);
    let first = &Stage::built_in()[0];
    let mut test = stored_in(&home);
    test.choose("Stages").tap("Enter").frames(2).choose("Left: person").choose("Right: person");
    assert_eq!(finish(test.tap("p")).panel(), Some("stage won"));
    assert_eq!(stored_stars(&home, first), [false; 3]);

    test.choose("Map").tap("Enter").frames(2).choose("Left: bot");
    assert_eq!(finish(test.tap("p s")).panel(), Some("stage won"));
    assert!(stored_stars(&home, first)[0]);
}

#[test]
fn a_bad_stage_file_is_listed_with_its_line_and_what_was_expected() {
    let bad = OWN_STAGE.replace("speed: 10", "speed: 11");
    let home = home_with(&[("stages/bad.ron", &bad), ("stages/fish.ron", OWN_STAGE)]);
    let mut test = stored_in(&home);
    let list = test.choose("Stages").choose("Your stages").panel_text();
    for part in ["bad.ron", "line 4", "expected", "Two Fish"] {
        assert!(list.contains(part), "{part} in {list}");
    }
}

#[test]
fn stars_that_could_not_be_written_are_reported_and_written_on_quitting() {
    let home = home_with(&[("stages/fish.ron", OWN_STAGE)]);
    let mut test = at_own_stage(&home);
    let file = home.path().join("progress.ron");
    std::fs::create_dir(&file).unwrap();
    finish(test.listen::<walris_ui::Notice>().tap("p s k"));
    assert!(test.heard::<walris_ui::Notice>()[0].text.starts_with("Not saved. progress.ron"));

    std::fs::remove_dir(&file).unwrap();
    test.send(AppExit::Success).frames(1);
    assert_eq!(stored_stars(&home, &own_stage()), [true; 3]);
}

#[test]
fn a_try_that_was_left_is_continued_as_the_same_stage() {
    let home = home_with(&[]);
    let mut test = stored_in(&home);
    test.choose("Stages")
        .tap("Enter")
        .frames(2)
        .tap("p s")
        .frames(30)
        .send(AppExit::Success)
        .frames(1);

    let mut later = stored_in(&home);
    assert_eq!(finish(later.choose("Continue").frames(3).tap("p i")).panel(), Some("stage won"));
    assert_eq!(stored_stars(&home, &Stage::built_in()[0]), [true; 3]);
}

#[test]
fn a_host_hears_of_each_fish_and_of_the_ending() {
    let mut test = TestApp::new(own_stage().setup());
    let world = test.frames(1).app.world_mut();
    assert_eq!(world.query::<&Tile>().iter(world).filter(|tile| tile.has_fish).count(), 2);

    finish(test.listen::<FishFreed>().listen::<StageEnded>().tap("p s k"));
    assert_entities_match(&mut test);
    let mut cells: Vec<_> = test.heard::<FishFreed>().iter().map(|freed| freed.cell).collect();
    cells.sort();
    assert_eq!(cells, [Cell::new(6, 0), Cell::new(8, 0)]);
    let [ended] = test.heard::<StageEnded>() else { panic!("one ending") };
    assert_eq!((ended.ending, ended.stars.count(), ended.in_demo), (Ending::Won, 3, false));
}

#[test]
fn each_world_has_a_sky_of_its_own() {
    let mut test = TestApp::new(Setup::default());
    let scenery = |test: &mut TestApp| {
        test.frames(3);
        test.app.world().get::<Sky>(test.board).unwrap().scenery
    };
    let mut seen = vec![scenery(&mut test)];
    for stage in Stage::built_in().iter().step_by(Stage::PER_WORLD) {
        test.app.world_mut().get_mut::<InputQueue>(test.board).unwrap().open_stage(stage);
        let scenery = scenery(&mut test);
        assert!(!seen.contains(&scenery), "{}", stage.id());
        seen.push(scenery);
    }
}
