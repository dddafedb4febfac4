//! The plugins as a guest in somebody else's app.

use std::fs;

use bevy::prelude::*;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Keys, Session, Setup, State, text};
use bevy_walris::{
    Focused, ShapeCell, Theme, WalrisInputPlugin, WalrisPanelsPlugin, WalrisSoundPlugin,
    WalrisStorePlugin, WalrisViewPlugin,
};
use tempfile::TempDir;

use crate::fixtures::{AtBoard, TestApp, cramped, roomy, setup};

fn hosted(setup: Setup, add: impl FnOnce(&mut App)) -> TestApp {
    TestApp::with(|app| {
        add(app);
        app.world_mut().spawn(Board::from(Session::new(setup, 1))).id()
    })
}

#[test]
fn any_of_the_parts_can_be_left_out() {
    for left_out in 0..16 {
        let mut plugins = WalrisPlugins.build();
        let parts: [fn(_) -> _; 4] = [
            bevy::app::PluginGroupBuilder::disable::<WalrisInputPlugin>,
            bevy::app::PluginGroupBuilder::disable::<WalrisPanelsPlugin>,
            bevy::app::PluginGroupBuilder::disable::<WalrisSoundPlugin>,
            bevy::app::PluginGroupBuilder::disable::<WalrisViewPlugin>,
        ];
        for (bit, disable) in parts.into_iter().enumerate() {
            plugins = if left_out >> bit & 1 == 1 { disable(plugins) } else { plugins };
        }
        let mut test = hosted(cramped(), |app| _ = app.add_plugins(plugins));
        test.queue(Function::Pause).frames(2);
        assert_eq!(test.board_text().is_empty(), left_out >= 8, "{left_out:04b}");
        test.until(|test| test.session().state() == State::Over);
    }
}

#[test]
fn all_but_the_view_runs_on_the_minimal_plugins() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, WalrisPlugins.build().disable::<WalrisViewPlugin>()));
    let board = app.world_mut().spawn(Board::default()).id();
    app.finish();
    (0..3).for_each(|_| app.update());
    assert!(app.world().entity(board).contains::<Focused>());
}

#[test]
fn the_host_chooses_the_keys_and_which_board_has_them() {
    let keys: Keys = text::read_keys("w s q a d i k u j l = x h r m").unwrap();
    let plugins = WalrisPlugins.set(WalrisInputPlugin::with_keys(keys));
    let mut test = hosted(roomy(), |app| _ = app.add_plugins(plugins));
    let (first, second) = (test.board, test.app.world_mut().spawn(Board::default()).id());
    let states = |test: &TestApp| {
        [first, second].map(|board| test.app.world().get::<Board>(board).unwrap().state())
    };
    assert_eq!(states(test.tap("p x")), [State::Running, State::Paused]);

    test.app.world_mut().entity_mut(first).remove::<Focused>();
    assert_eq!(states(test.tap("x")), [State::Running, State::Paused]);
    test.app.world_mut().entity_mut(second).insert(Focused);
    assert_eq!(states(test.frames(1).tap("x")), [State::Running; 2]);
}

#[test]
fn the_hosts_colours_show_at_once_and_come_back_after_the_colour_blind_palette() {
    let mut test = TestApp::running(roomy());
    let is_green = |test: &mut TestApp| {
        let world = test.frames(2).app.world_mut();
        let mut cells = world.query_filtered::<&Sprite, With<ShapeCell>>();
        cells.iter(world).any(|sprite| sprite.color == Color::srgb(0.0, 1.0, 0.0))
    };
    test.app.world_mut().resource_mut::<Theme>().left = Color::srgb(0.0, 1.0, 0.0);
    assert!(is_green(&mut test));
    assert!(!is_green(test.tap("p").frames(60).setting("Options").choose("Colour-blind")));
    assert!(is_green(test.choose("Colour-blind")));
}

#[test]
fn despawning_a_board_removes_all_of_it_whatever_panel_is_open() {
    for page in [None, Some("Options"), Some("Controls"), Some("Top ten"), Some("Bot")] {
        let mut test = TestApp::running(cramped());
        test.play_to_the_prompt();
        page.into_iter().for_each(|page| _ = test.tap("Escape r").setting(page));
        test.app.world_mut().despawn(test.board);
        assert_eq!((test.frames(2).entities(), test.panel()), (0, None), "{page:?}");
        test.app.world_mut().spawn(Board::default());
        assert_eq!(test.frames(2).panel(), Some("ready"), "{page:?}");
    }
}

#[test]
fn a_folder_keeps_the_scores_the_replays_and_the_unfinished_game() {
    let place = TempDir::new().unwrap();
    let folder = place.path().join("walris");
    let open = || {
        hosted(cramped(), |app| {
            _ = app.add_plugins((WalrisPlugins, WalrisStorePlugin::new(&folder)))
        })
    };
    let mut test = open();
    assert!(!folder.exists(), "until there is something to keep");
    test.tap("p")
        .play_to_the_prompt()
        .tap("b Enter Enter r p")
        .frames(2)
        .send(AppExit::Success)
        .frames(1);
    assert_eq!(fs::read_to_string(folder.join("scores.txt")).unwrap(), "0\tb\n");

    let mut test = open();
    assert!(test.panel_text().contains("Continue"));
    assert_eq!(test.setting("Top ten").frames(1).choose("Watch").frames(1).panel(), Some("replay"));
}

#[test]
fn a_board_can_be_despawned_while_the_plugins_have_commands_waiting() {
    use bevy::ecs::schedule::{ScheduleBuildSettings, ScheduleLabel};
    #[derive(Resource)]
    struct Doomed;
    let despawn = |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).despawn();
        commands.remove_resource::<Doomed>();
    };
    for schedule in [Update.intern(), FixedUpdate.intern()] {
        let mut test = TestApp::new(cramped());
        let despawn = despawn.run_if(resource_exists::<Doomed>);
        // With no sync point, every command of the frame comes after the despawn.
        let late = ScheduleBuildSettings { auto_insert_apply_deferred: false, ..default() };
        test.app.edit_schedule(schedule, |schedule| _ = schedule.set_build_settings(late.clone()));
        let before_all =
            despawn.before(bevy_walris::WalrisViewSystems).before(WalrisSystems::Input);
        test.app.add_systems(schedule, before_all);
        test.app.world_mut().despawn(test.board);
        for frames in 0..25 {
            let board = Board::from(Session::new(setup("10 4 2 20 10", "0 0  0 1"), 1));
            test.board = test.app.world_mut().spawn(board).id();
            test.queue(Function::Pause).frames(frames).app.insert_resource(Doomed);
            assert_eq!(test.frames(1).entities(), 0, "{schedule:?}, after {frames} frames");
        }
    }
}

#[test]
fn a_board_that_is_given_the_focus_takes_it_from_the_other() {
    let mut test = TestApp::new(roomy());
    let first = test.board;
    test.board = test.app.world_mut().spawn((Board::default(), Focused)).id();
    assert!(!test.frames(1).app.world().entity(first).contains::<Focused>());
    assert_eq!(test.tap("p").session().state(), State::Running);
}

#[test]
fn every_panel_goes_with_the_focus() {
    for page in [None, Some("Options"), Some("Controls"), Some("Top ten"), Some("Bot")] {
        let mut test = TestApp::running(cramped());
        test.play_to_the_prompt();
        page.into_iter().for_each(|page| _ = test.tap("Escape r").setting(page));
        test.app.world_mut().entity_mut(test.board).remove::<Focused>();
        assert_eq!(test.frames(2).panel(), None, "{page:?}");
    }
}

#[test]
fn the_panels_outlast_the_bots_removal() {
    let mut test = TestApp::new(roomy());
    test.app.world_mut().entity_mut(test.board).remove::<Bot>();
    assert_eq!(test.frames(2).panel(), Some("ready"));
}

#[test]
fn keys_pressed_while_the_host_has_stopped_time_do_nothing_later() {
    let mut test = TestApp::new(roomy());
    test.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    test.tap("p Right Enter").app.world_mut().resource_mut::<Time<Virtual>>().unpause();
    assert_eq!(test.frames(5).panel(), Some("ready"));
    assert_eq!(test.tap("p").session().state(), State::Running);
}

#[test]
fn a_kept_game_is_on_one_board_at_most_and_is_saved_as_that_goes() {
    let folder = TempDir::new().unwrap();
    let plugins = (WalrisPlugins, WalrisStorePlugin::new(folder.path()));
    let mut test = hosted(roomy(), |app| _ = app.add_plugins(plugins));
    test.tap("p").frames(5).tap("p");
    let second = test.app.world_mut().spawn((Board::new(roomy()), Focused)).id();
    assert!(!test.frames(3).panel_text().contains("Continue"), "it is live on the first");

    test.app.world_mut().entity_mut(test.board).insert(Focused);
    let ticks = test.frames(2).tap("p").frames(30).session().game().ticks();
    test.app.world_mut().despawn(test.board);
    test.app.world_mut().entity_mut(second).insert(Focused);
    test.board = second;
    assert_eq!(test.frames(3).choose("Continue").session().game().ticks(), ticks);
}
