//! The order of systems, and independence from the frame rate.

use std::time::Duration;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Game, Session, Setup};
use bevy_walris::{Focused, SimulationPlugin};

use crate::fixtures::{AtBoard, TestApp, roomy};

const RATES: [u32; 3] = [30, 60, 144];

fn set_frame_rate(test: &mut TestApp, rate: u32) {
    // Rounded up, so that whole seconds hold whole numbers of ticks.
    let frame = Duration::from_nanos(1_000_000_000_u64.div_ceil(rate.into()));
    test.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
}

#[test]
fn no_system_order_is_ambiguous() {
    // Nothing else is added, so that any ambiguity is between the plugins' own systems.
    let mut app = App::empty();
    app.init_resource::<Schedules>()
        .init_resource::<AppTypeRegistry>()
        .init_resource::<Assets<Image>>()
        .init_resource::<Assets<Font>>()
        .add_plugins(WalrisPlugins);
    let mut schedules = app.world_mut().remove_resource::<Schedules>().unwrap();
    assert!(schedules.contains(FixedUpdate));
    for (label, schedule) in schedules.iter_mut() {
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
        if let Err(error) = schedule.initialize(app.world_mut()) {
            panic!("in {label:?}: {}", error.to_string(schedule.graph(), app.world()));
        }
    }
}

#[test]
fn a_demo_is_the_same_game_at_any_frame_rate_and_timestep() {
    let mut plain = Session::new(Setup::default(), 1);
    plain.play_demo(Some(1_500));
    assert!(plain.game().walls() > 0);
    for (rate, hertz) in RATES.map(|rate| (rate, 100)).into_iter().chain([(60, 50)]) {
        let mut test = TestApp::new(Setup::default());
        test.tap("m").app.insert_resource(Time::<Fixed>::from_hz(hertz.into()));
        set_frame_rate(&mut test, rate);
        test.frames(rate * 1_500 / hertz);
        assert_eq!(test.session().game(), plain.game(), "at {rate} frames a second");
    }
}

#[test]
fn the_same_keys_give_the_same_game_at_30_60_and_144_frames_a_second() {
    let games = RATES.map(|rate| -> Game {
        let mut test = TestApp::running(roomy());
        set_frame_rate(&mut test, rate);
        test.flurry("w w q i d l l = a").frames(rate / 2);
        assert_eq!(test.steers().len(), 8, "each press counts once at {rate}");
        test.down("s").down("k").frames(rate / 2).up("s").up("k").frames(rate);
        test.session().game().clone()
    });
    assert_eq!(games[0].ticks(), 201);
    assert!(games[0] == games[1] && games[1] == games[2]);
}

#[test]
fn the_simulation_alone_runs_several_boards_at_the_hosts_timestep() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, SimulationPlugin))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    let boards = [(); 2].map(|()| app.world_mut().spawn(Board::default()).id());
    app.world_mut().get_mut::<InputQueue>(boards[1]).unwrap().press(Function::Pause);
    (0..=64).for_each(|_| app.update());

    let left_x = |board| {
        app.world()
            .get::<Board>(board)
            .unwrap()
            .game()
            .shape(Side::Left)
            .map(|shape| shape.corner().x)
    };
    assert_eq!(boards.map(left_x), [None, Some(1)], "one second at 64 Hz is one step");
    assert_eq!(boards.map(|board| app.world().entity(board).contains::<Focused>()), [true, false]);
}
