//! A fixed step of all the plugins that goes back 30 ticks, plays them again, and brings the entities in line.

use std::time::{Duration, Instant};

use bevy::app::FixedMain;
use bevy::prelude::*;
use bevy_walris::{Board, Remote, Tile};
use criterion::Criterion;
use walris_core::{PerSide, Setup, Side, Steer};
use walris_net::{News, Offer, OnlineGame, Press};

const TICKS: usize = 30;

fn by_right(press: Press) -> PerSide<Press> {
    PerSide { left: Press::Nothing, right: press }
}

/// A game whose next ticks hold a landing, with a few landings behind it.
fn before_a_landing() -> OnlineGame {
    let offer = Offer { setup: Setup::default(), seed: 1, host_side: Side::Left };
    let mut game = OnlineGame::new(0, &offer);
    // The second cuts the count of three short.
    for _ in 0..2 {
        game.play_frame(by_right(Press::Resume));
    }
    let mut start = game.moment();
    while game.session().game().area().tiles().count() < 16 {
        start = game.moment();
        for _ in 0..TICKS / 2 {
            game.play_frame(PerSide::default());
        }
    }
    game.restore(&start);
    game
}

pub fn bench(criterion: &mut Criterion) {
    let mut game = before_a_landing();
    let start = game.moment();
    let mut moments = vec![start.clone(); TICKS];
    let mut news = News::default();
    let mut app = crate::game();
    let board =
        app.world_mut().spawn((Board::from(game.session().clone()), Remote::default())).id();
    // Each rollback undoes the last, so tiles are spawned and despawned in every one.
    let mut late_presses = [Steer::Up, Steer::Down].into_iter().cycle();

    let mut roll_back = |app: &mut App| {
        game.restore(&start);
        news.roll_back(game.session().game().ticks());
        let mut presses = by_right(Press::Steer(late_presses.next().unwrap()));
        for moment in &mut moments {
            game.show_frame(std::mem::take(&mut presses), &mut news);
            *moment = game.moment();
        }
        let mut remote = app.world_mut().get_mut::<Remote>(board).unwrap();
        remote.show(game.session().clone(), news.take());
        app.world_mut().run_schedule(FixedMain);
    };
    criterion.bench_function("ecs_rollback/30", |bencher| {
        bencher.iter_custom(|rollbacks| {
            let mut spent = Duration::ZERO;
            for _ in 0..rollbacks {
                let began = Instant::now();
                roll_back(&mut app);
                spent += began.elapsed();
                app.update();
            }
            spent
        });
    });

    let mut cells_after_a_rollback = || {
        roll_back(&mut app);
        let world = app.world_mut();
        let mut cells: Vec<_> = world.query::<&Tile>().iter(world).map(|tile| tile.cell).collect();
        cells.sort();
        cells
    };
    assert_ne!(cells_after_a_rollback(), cells_after_a_rollback(), "tiles must differ");
}
