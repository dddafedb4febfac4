//! Times going back 30 ticks and playing them again, with a snapshot after each, as `ggrs` asks for.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use walris_core::{PerSide, Setup, Side, State, Steer};
use walris_net::{News, Offer, OnlineGame, Press};

const TICKS: usize = 30;

fn rollback(criterion: &mut Criterion) {
    let mut game =
        OnlineGame::new(0, &Offer { setup: Setup::default(), seed: 1, host_side: Side::Left });
    // The second cuts the count of three short.
    for _ in 0..2 {
        game.play_frame(PerSide { left: Press::Resume, right: Press::Nothing });
    }
    // The ticks that are played again include a landing.
    let mut start = game.moment();
    while game.session().game().area().tiles().count() < 16 {
        start = game.moment();
        for _ in 0..TICKS / 2 {
            game.play_frame(PerSide::default());
        }
    }
    let late_press = PerSide { left: Press::Nothing, right: Press::Steer(Steer::Accelerate) };
    let mut moments = vec![start.clone(); TICKS];
    let mut news = News::default();

    criterion.bench_function("rollback/30", |bencher| {
        bencher.iter(|| {
            game.restore(black_box(&start));
            news.roll_back(game.session().game().ticks());
            for (tick, moment) in moments.iter_mut().enumerate() {
                game.show_frame(if tick == 0 { late_press } else { PerSide::default() }, &mut news);
                *moment = game.moment();
            }
            black_box(&moments);
        });
    });
    assert_eq!(game.session().state(), State::Running);
}

criterion_group!(benches, rollback);
criterion_main!(benches);
