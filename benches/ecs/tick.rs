//! One fixed step of all the plugins in which nothing lands, on a crowded board.

use std::time::{Duration, Instant};

use bevy::app::FixedMain;
use bevy::prelude::*;
use bevy_walris::Tile;
use bevy_walris::prelude::*;
use criterion::Criterion;
use walris_core::{Area, Cell, Config, Queue, Session, Setup, Speed, text};

/// Two single tiles fly down the only free rows, and every other cell has a tile.
fn crowded(width: u16, height: u16) -> Session {
    let config = Config::new(10, width, height, 20, 1).unwrap();
    let mut area = Area::new(config);
    for y in (0..config.height()).filter(|y| (y - config.height() / 2).abs() > 1) {
        (0..config.width()).for_each(|x| area.place(Cell::new(x, y), Speed::MIN));
    }
    let setup = Setup::new(config, text::read_shapes("0 0", config).unwrap()).unwrap();
    let (mut session, mut queue) =
        (Session::new(setup.with_first_tiles(area).unwrap(), 0), Queue::default());
    queue.press(Function::Pause);
    session.tick(&mut queue);
    session
}

pub fn bench(criterion: &mut Criterion) {
    for (width, height) in [(25, 12), (1024, 64)] {
        let (mut app, start) = (crate::game(), crowded(width, height));
        let board = app.world_mut().spawn_empty().id();
        // A step takes 100 ticks, and the shapes must not meet.
        let (ticks_in_flight, mut ticks_left) = (100 * (u64::from(width) / 2 - 2), 0);
        criterion.bench_function(&format!("ecs_tick/{width}x{height}"), |bencher| {
            bencher.iter_custom(|ticks| {
                let mut spent = Duration::ZERO;
                for _ in 0..ticks {
                    if ticks_left == 0 {
                        app.world_mut().entity_mut(board).insert(Board::from(start.clone()));
                        app.update();
                        app.world_mut()
                            .resource_mut::<Time>()
                            .advance_by(Duration::from_millis(10));
                        ticks_left = ticks_in_flight;
                    }
                    ticks_left -= 1;
                    let began = Instant::now();
                    app.world_mut().run_schedule(FixedMain);
                    spent += began.elapsed();
                }
                spent
            });
        });
        let world = app.world_mut();
        if let Some(ticks) = world.get::<Board>(board).map(|board| board.game().ticks()) {
            let tiles = world.query::<&Tile>().iter(world).count();
            assert!(
                ticks > 1 && tiles == usize::from(width) * usize::from(height - 3),
                "nothing landed"
            );
        }
    }
}
