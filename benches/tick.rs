//! Times a tick in which nothing lands, on a crowded area of the default size and of the largest.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use walris_core::{Area, Cell, Config, Function, Queue, Repertoire, Session, Setup, Side, Speed};

/// Seven steps at speed 5. On the default area the shapes could meet at the ninth.
const TICKS: u32 = 150;

/// Two shapes just launched into a clear lane, with tiles in two thirds of the other cells.
fn launched(width: u16, height: u16) -> Session {
    let config = Config::new(10, width, height, 20, 5).expect("both sizes are allowed");
    let lane = config.height() / 2 - 2..config.height() / 2 + 2;
    let mut area = Area::new(config);
    for x in 0..config.width() {
        for y in (0..config.height()).filter(|y| !lane.contains(y) && (x + y) % 3 != 0) {
            area.place(Cell::new(x, y), Speed::MAX);
        }
    }
    let setup = Setup::new(config, Repertoire::default()).and_then(|s| s.with_first_tiles(area));
    let mut session = Session::new(setup.expect("the patterns and tiles fit"), 1);
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    session.tick(&mut queue);
    session
}

fn fly(session: &mut Session) -> Duration {
    let mut queue = Queue::default();
    let start = Instant::now();
    for _ in 0..TICKS {
        black_box(&mut *session).tick(&mut queue);
    }
    start.elapsed()
}

fn tick(criterion: &mut Criterion) {
    for (width, height) in [(25, 12), (1024, 64)] {
        let session = launched(width, height);

        let mut flown = session.clone();
        fly(&mut flown);
        assert_eq!(flown.game().area(), session.game().area(), "nothing may land");
        assert_eq!(flown.game().shape(Side::Left).map(|shape| shape.corner().x), Some(7));

        criterion.bench_function(&format!("tick/flight/{width}x{height}"), |bencher| {
            bencher.iter_custom(|runs| {
                (0..runs).map(|_| fly(&mut session.clone())).sum::<Duration>() / TICKS
            });
        });
    }
}

criterion_group!(benches, tick);
criterion_main!(benches);
