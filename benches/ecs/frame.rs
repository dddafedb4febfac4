//! A frame of the main world while the demo plays, against the same app with no game.

use std::time::Duration;

use bevy_walris::prelude::*;
use criterion::{Criterion, SamplingMode};
use walris_core::{Session, Setup};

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

    let mut empty = crate::app(|_| {});
    group.bench_function("empty", |bencher| bencher.iter(|| empty.update()));
    drop(empty);

    let mut app = crate::app(|app| _ = app.add_plugins(WalrisPlugins));
    let board = app.world_mut().spawn(demo()).id();
    group.bench_function("walris", |bencher| {
        bencher.iter(|| {
            if app.world().get::<Board>(board).unwrap().demo_has_ended() {
                app.world_mut().entity_mut(board).insert(demo());
            }
            app.update();
        });
    });
}
