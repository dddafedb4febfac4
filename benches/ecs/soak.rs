//! Entities and memory over 100,000 walls and then 1,000 restarts, with every plugin running.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_walris::prelude::*;
use walris_core::{Session, Setup, text};

/// The memory in use, where the system says.
fn resident() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or("unknown")
        .trim()
        .to_owned()
}

pub fn run() {
    // Upright pairs meet and vanish as two walls, with no key pressed and so nothing to record.
    let config = text::read_config("10 4 2 20 10").unwrap();
    let setup = Setup::new(config, text::read_shapes("0 0  0 1", config).unwrap()).unwrap();
    let mut app = crate::game();
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(20));
    let board = app.world_mut().spawn(Board::from(Session::new(setup, 0))).id();

    let press = |app: &mut App, function| {
        app.world_mut().get_mut::<InputQueue>(board).unwrap().press(function);
        app.update();
    };
    let play_to = |app: &mut App, walls| {
        press(app, Function::Pause);
        while app.world().get::<Board>(board).unwrap().game().walls() < walls {
            app.update();
        }
        press(app, Function::Pause);
    };
    let report = |app: &mut App, after: String| {
        // The last effects fade first.
        (0..10).for_each(|_| app.update());
        let entities = app.world_mut().query::<()>().iter(app.world()).count();
        println!("{after:>15}: {entities} entities, {}", resident());
    };

    for walls in [1_000, 25_000, 50_000, 75_000, 100_000] {
        play_to(&mut app, walls);
        report(&mut app, format!("{walls} walls"));
    }
    for restarts in 1..=1_000 {
        press(&mut app, Function::Restart);
        play_to(&mut app, 4);
        if restarts % 250 == 0 {
            report(&mut app, format!("{restarts} restarts"));
        }
    }
}
