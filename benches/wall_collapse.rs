//! Times the removal of one wall, at the default size and at the largest.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use walris_core::{Area, Cell, Config, Speed};

/// A crowded area whose only wall is just left of centre, where the most tiles must move.
fn crowded(width: u16, height: u16) -> Area {
    let config = Config::new(10, width, height, 20, 1).expect("both sizes are within the limits");
    let mut area = Area::new(config);
    let wall = config.width() / 2 - 1;
    for x in 0..config.width() {
        for y in (0..config.height()).filter(|y| x == wall || (x + y) % 3 != 0) {
            area.place(Cell::new(x, y), Speed::MAX);
        }
    }
    area
}

fn collapse(criterion: &mut Criterion) {
    for (width, height) in [(25, 12), (1024, 64)] {
        let area = crowded(width, height);
        criterion.bench_function(&format!("collapse/walris/{width}x{height}"), |bencher| {
            let remove = |area: &mut Area| black_box(area.remove_wall());
            bencher.iter_batched_ref(|| area.clone(), remove, BatchSize::NumIterations(64));
        });
    }
}

criterion_group!(benches, collapse);
criterion_main!(benches);
