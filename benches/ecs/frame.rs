//! A frame of the main world while the demo plays, against the same app with no game.

use std::time::Duration;

use bevy::app::App;
use bevy_walris::prelude::*;
use criterion::{Criterion, SamplingMode};
use walris_core::{Session, Setup};
use walris_ecs::run_on_one_thread;

fn demo() -> Board {
    let mut session = Session::new(Setup::default(), 0);
    session.start_demo();
    session.into()
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("frame");
    // Long enough for each sample to hold many launches, landings and walls.
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .measurement_time(Duration::from_secs(10));

    // The engine hands systems to other threads unless it is told not to, as the program tells it.
    let schedulings: [(_, fn(&mut App)); 2] =
        [("threads", |_| {}), ("one_thread", run_on_one_thread)];
    for (scheduling, schedule) in schedulings {
        let mut app = crate::app(|_| {});
        schedule(&mut app);
        group
            .bench_function(format!("empty/{scheduling}"), |bencher| bencher.iter(|| app.update()));

        app = crate::app(|app| _ = app.add_plugins(WalrisPlugins));
        schedule(&mut app);
        let board = app.world_mut().spawn(demo()).id();
        group.bench_function(format!("walris/{scheduling}"), |bencher| {
            bencher.iter(|| {
                if app.world().get::<Board>(board).unwrap().demo_has_ended() {
                    app.world_mut().entity_mut(board).insert(demo());
                }
                app.update();
            });
        });
    }
}
