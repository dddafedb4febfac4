//! What a host can do through promised items alone. Nothing here names a private crate but the
//! test app, and the one check of where panels go.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::reflect::{ReflectComponent, ReflectResource};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy_walris::messages::ScoreEntered;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Crew, Entry, Mode, Queue, Replay, Session, Setup, Side};
use bevy_walris::{
    DisplayOptions, PanelsInBoard, ShapeCell, Theme, TopTens, TruePace, ViewSize, Volumes,
    WalrisSchedulePlugin, WalrisStorePlugin, WalrisViewSystems,
};
use tempfile::TempDir;

use crate::fixtures::{AtBoard, TestApp, cramped, roomy, setup};
use crate::mirror::assert_entities_match;

#[test]
fn a_host_hears_of_a_new_entry_and_reads_the_top_tens() {
    let mut test = TestApp::running(cramped());
    test.listen::<ScoreEntered>().play_to_the_prompt().tap("b Enter Enter");
    let [entered] = test.heard::<ScoreEntered>() else { panic!("expected one entry") };
    assert_eq!(
        (entered.board, entered.mode, entered.crew),
        (test.board, Mode::Classic, Crew::People)
    );
    assert_eq!(entered.entry, Entry::new(0, "b"));

    let read = |top_tens: TopTens| {
        [Mode::Classic, Mode::Marathon]
            .map(|mode| top_tens.get(mode, Crew::People).entries().to_vec())
    };
    assert_eq!(
        test.app.world_mut().run_system_once(read).unwrap(),
        [vec![Entry::new(0, "b")], vec![]]
    );
}

#[test]
fn a_host_and_the_options_panel_share_the_volumes_and_the_display_options() {
    let mut test = TestApp::new(roomy());
    let usual_left = test.app.world().resource::<Theme>().left;
    test.app.world_mut().resource_mut::<Volumes>().sound = 30;
    test.app.world_mut().resource_mut::<DisplayOptions>().colour_blind = true;
    let text = test.setting("Options").panel_text();
    assert!(text.contains("Sound|–|30%|") && text.contains("Colour-blind*"), "{text}");
    assert_ne!(test.app.world().resource::<Theme>().left, usual_left);

    test.choose("Mute").choose("Speed digits");
    assert!(test.app.world().resource::<Volumes>().muted);
    assert!(test.app.world().resource::<DisplayOptions>().speed_digits);
}

#[test]
fn a_host_chooses_the_schedule() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct HostTick;

    let mut test = TestApp::with(|app| {
        app.add_plugins((WalrisSchedulePlugin::new(HostTick), WalrisPlugins));
        app.world_mut().spawn(Board::from(Session::new(roomy(), 1))).id()
    });
    assert_eq!(test.tap("p").frames(5).session().game().ticks(), 0);
    for _ in 0..3 {
        test.app.world_mut().run_schedule(HostTick);
    }
    assert_eq!(test.session().game().ticks(), 3);
    assert_eq!(test.frames(1).panel(), None);
}

#[test]
fn a_host_orders_its_systems_around_the_view() {
    #[derive(Resource, Default)]
    struct Seen(Vec<usize>);
    let count = |cells: Query<(), (With<ShapeCell>, With<Sprite>)>, mut seen: ResMut<Seen>| {
        seen.0.push(cells.count())
    };

    let mut test = TestApp::new(roomy());
    test.app
        .init_resource::<Seen>()
        .add_systems(Update, (count.before(WalrisViewSystems), count.after(WalrisViewSystems)));
    assert_eq!(test.tap("p").app.world().resource::<Seen>().0, [0, 8]);
}

#[test]
fn every_component_and_resource_can_be_inspected() {
    let folder = TempDir::new().unwrap();
    let mut test = TestApp::with(|app| {
        app.add_plugins((WalrisPlugins, WalrisStorePlugin::new(folder.path())));
        let board = Board::from(Session::new(setup("10 4 2 20 10", "0 0  0 1"), 1));
        app.world_mut().spawn((board, TruePace::default(), PanelsInBoard)).id()
    });
    test.tap("p").until(|test| test.session().game().walls() > 0);

    let world = test.app.world();
    let registry = world.resource::<AppTypeRegistry>().read();
    let mut checked = 0;
    let mut missing = Vec::new();
    for info in world.components().iter_registered() {
        let name = info.name().to_string();
        if !name.starts_with("walris_") && !name.starts_with("bevy_walris") {
            continue;
        }
        checked += 1;
        let registration = info.type_id().and_then(|id| registry.get(id));
        if !registration
            .is_some_and(|it| it.contains::<ReflectComponent>() || it.contains::<ReflectResource>())
        {
            missing.push(name);
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
    assert!(checked > 50, "only {checked} were found");
}

/// Three seconds of play, with walls in it.
fn replay_with_tick(milliseconds: u64) -> Arc<Replay> {
    let mut session = Session::new(setup("10 8 2 20 8", "0 0  0 1"), 1);
    session.adopt_tick_length(Duration::from_millis(milliseconds));
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    for _ in 0..3000 / milliseconds {
        session.tick(&mut queue);
    }
    Arc::new(session.replay())
}

fn host_at_64_hz() -> TestApp {
    let mut test = TestApp::new(Setup::default());
    test.app.insert_resource(Time::<Fixed>::from_hz(64.0));
    test.app.world_mut().entity_mut(test.board).insert(TruePace::default());
    test
}

#[test]
fn a_replay_keeps_its_true_pace_in_a_64_hz_host_whether_its_tick_is_shorter_or_longer() {
    for milliseconds in [4, 10, 50] {
        let (mut test, replay) = (host_at_64_hz(), replay_with_tick(milliseconds));
        test.app.world_mut().get_mut::<InputQueue>(test.board).unwrap().watch(Arc::clone(&replay));
        let start = test.frames(1).session().game().ticks();
        for _ in 0..128 {
            assert_entities_match(test.frames(1));
        }
        assert_eq!(test.session().game().ticks() - start, 2000 / milliseconds);
        assert_eq!(test.frames(128).session().game().score(), replay.outcome.score);
    }
}

#[test]
fn the_demo_keeps_its_true_pace_and_a_live_game_has_one_tick_a_step() {
    let mut plain = Session::new(Setup::default(), 1);
    plain.play_demo(Some(1_000));
    assert_eq!(host_at_64_hz().tap("m").frames(640).session().game(), plain.game());
    assert_eq!(host_at_64_hz().tap("p").frames(63).session().game().ticks(), 64);
}

#[test]
fn panels_keep_within_the_board_that_asks_for_it() {
    use walris_ui::PanelArea;
    let mut test = TestApp::new(roomy());
    let place = GlobalTransform::from_xyz(100.0, 0.0, 0.0);
    test.app.world_mut().entity_mut(test.board).insert((
        PanelsInBoard,
        ViewSize(Vec2::new(400.0, 300.0)),
        place,
    ));
    let area = |test: &mut TestApp| *test.frames(1).app.world().resource::<PanelArea>();
    assert_eq!(
        area(&mut test),
        PanelArea::World([Vec3::new(-100.0, -150.0, 0.0), Vec3::new(300.0, 150.0, 0.0)])
    );
    test.app.world_mut().entity_mut(test.board).remove::<PanelsInBoard>();
    assert_eq!(area(&mut test), PanelArea::Window);
}

/// `cargo semver-checks` does not see into a re-export, so this uses all that the first release documented.
#[test]
fn the_theme_has_all_that_it_was_released_with() {
    fn is_resource<T: Resource + Clone + Default + std::fmt::Debug + PartialEq>(_: &T) {}
    let mut theme = Theme::default();
    is_resource(&theme);
    let Theme { background, area, grid, panel, surface, text, muted, accent, danger, .. } = theme;
    let colours: [Color; 9] = [background, area, grid, panel, surface, text, muted, accent, danger];
    assert!(colours.iter().all(|colour| colour.is_fully_opaque()));

    theme.left = Color::WHITE;
    theme.right = Color::BLACK;
    theme.ramp = [Color::WHITE; 5];
    assert_eq!([theme.side(Side::Left), theme.side(Side::Right)], [Color::WHITE, Color::BLACK]);
}

/// Both are re-exports, which `cargo semver-checks` does not see into, so this uses every documented field.
#[test]
fn the_volumes_and_the_display_options_have_all_that_they_were_released_with() {
    let Volumes { sound, music, muted, .. } = Volumes::default();
    assert_eq!((sound, music, muted), (80_u16, 60_u16, false));

    let options = DisplayOptions::default();
    let switches = [
        options.colour_blind,
        options.speed_digits,
        options.reduced_motion,
        options.plain_effects,
        options.high_contrast,
    ];
    assert_eq!((switches, options.larger_text), ([false; 5], 0_u16));
}
