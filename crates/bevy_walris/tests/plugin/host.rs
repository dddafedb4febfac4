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

use crate::couch::{AtBoard, Couch, cramped, roomy};

fn hosted(setup: Setup, add: impl FnOnce(&mut App)) -> Couch {
    Couch::with(|app| {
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
        let mut couch = hosted(cramped(), |app| _ = app.add_plugins(plugins));
        couch.queue(Function::Pause).until(|couch| couch.session().state() == State::Over);
        assert_eq!(couch.board_text().is_empty(), left_out >= 8, "{left_out:04b}");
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
    let mut couch = hosted(roomy(), |app| _ = app.add_plugins(plugins));
    let (first, second) = (couch.board, couch.app.world_mut().spawn(Board::default()).id());
    let states = |couch: &Couch| {
        [first, second].map(|board| couch.app.world().get::<Board>(board).unwrap().state())
    };
    assert_eq!(states(couch.tap("p x")), [State::Running, State::Paused]);

    couch.app.world_mut().entity_mut(first).remove::<Focused>();
    assert_eq!(states(couch.tap("x")), [State::Running, State::Paused]);
    couch.app.world_mut().entity_mut(second).insert(Focused);
    assert_eq!(states(couch.frames(1).tap("x")), [State::Running; 2]);
}

#[test]
fn the_hosts_colours_show_at_once_and_come_back_after_the_colour_blind_palette() {
    let mut couch = Couch::running(roomy());
    let is_green = |couch: &mut Couch| {
        let world = couch.frames(2).app.world_mut();
        let mut cells = world.query_filtered::<&Sprite, With<ShapeCell>>();
        cells.iter(world).any(|sprite| sprite.color == Color::srgb(0.0, 1.0, 0.0))
    };
    couch.app.world_mut().resource_mut::<Theme>().left = Color::srgb(0.0, 1.0, 0.0);
    assert!(is_green(&mut couch));
    assert!(!is_green(couch.tap("p").frames(60).choose("Options").choose("Colour-blind")));
    assert!(is_green(couch.choose("Colour-blind")));
}

#[test]
fn despawning_a_board_removes_all_of_it_whatever_panel_is_open() {
    for page in [None, Some("Options"), Some("Controls"), Some("Top ten"), Some("Bot")] {
        let mut couch = Couch::running(cramped());
        couch.play_to_the_prompt();
        page.into_iter().for_each(|page| _ = couch.tap("Escape").choose(page));
        couch.app.world_mut().despawn(couch.board);
        assert_eq!((couch.frames(2).entities(), couch.panel()), (0, None), "{page:?}");
        couch.app.world_mut().spawn(Board::default());
        assert_eq!(couch.frames(2).panel(), Some("ready"), "{page:?}");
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
    let mut couch = open();
    assert!(!folder.exists(), "until there is something to keep");
    couch
        .tap("p")
        .play_to_the_prompt()
        .tap("b Enter Escape r p")
        .frames(2)
        .send(AppExit::Success)
        .frames(1);
    assert_eq!(fs::read_to_string(folder.join("scores.txt")).unwrap(), "0\tb\n");

    let mut couch = open();
    assert!(couch.panel_text().contains("Continue"));
    assert_eq!(couch.choose("Top ten").frames(1).choose("Watch").frames(1).panel(), Some("replay"));
}
