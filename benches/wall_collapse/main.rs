//! Times the removal of walls from a crowded area, at the default size and at the largest.
//!
//! | Contender | What is timed |
//! | --- | --- |
//! | `walris` | `Area::remove_wall`, as the collapse phase calls it |
//! | `grid` | the same rule on rows of cells, moving tile by tile |
//! | `rows` | that grid with one block copy a row |
//! | `floor` | one bare `copy_within` of the column words that must move |

mod grid;

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use criterion::{Bencher, Criterion, criterion_group, criterion_main};
use grid::Grid;
use walris_core::{Area, Cell, Config, Side, Speed};

/// The words that one wall moves, and where to.
type Slide = (Range<usize>, usize);

/// Walls in these columns, and tiles in two thirds of every other.
fn crowded(config: Config, walls: &[i32]) -> Area {
    let mut area = Area::new(config);
    for x in 0..config.width() {
        for y in (0..config.height()).filter(|y| walls.contains(&x) || (x + y) % 3 != 0) {
            let speed = Speed::new(1 + ((x + 7 * y) % 10) as u8).expect("it is 1 to 10");
            area.place(Cell::new(x, y), speed);
        }
    }
    area
}

fn words(area: &Area) -> Vec<u64> {
    (0..area.width()).map(|x| area.column(x)).collect()
}

/// Removes every wall in all four ways, checks that they agree, and gives the floor its work.
fn rehearse(mut area: Area) -> Vec<Slide> {
    let (mut grid, mut rows, mut floor) = (Grid::of(&area), Grid::of(&area), words(&area));
    let mut slides = Vec::new();
    while let Some(wall) = area.remove_wall() {
        assert_eq!(grid.remove_wall(), Some((wall.x, wall.points, wall.slid)));
        assert_eq!(rows.remove_wall_by_rows(), Some((wall.x, wall.points, wall.slid)));
        assert!(grid == Grid::of(&area) && rows == grid);

        let (x, last) = (wall.x as usize, floor.len() - 1);
        let (from, to, emptied) = match wall.slid {
            Side::Left => (0..x, 1, 0),
            Side::Right => (x + 1..last + 1, x, last),
        };
        floor.copy_within(from.clone(), to);
        floor[emptied] = 0;
        assert_eq!(floor, words(&area));
        slides.push((from, to));
    }
    slides
}

/// What all the contenders of one comparison have to do.
struct Job {
    slides: Vec<Slide>,
    /// The boards in one timing: many, to hide the clock's cost, but within 512 KB of cache.
    copies: u32,
}

impl Job {
    /// Times `remove`, once for each wall, on copies of `board` that are made off the clock.
    fn time<B: Clone, T>(
        &self,
        bencher: &mut Bencher,
        board: &B,
        remove: impl Fn(&mut B, &Slide) -> T,
    ) {
        // The copies are replaced one by one. Freeing them all at once, as `iter_batched` does,
        // gives their pages back to the system, and the timing would then start with cold caches.
        let mut copies = vec![board.clone(); self.copies as usize];
        let mut time_batch = || {
            copies.iter_mut().for_each(|copy| *copy = board.clone());
            let start = Instant::now();
            for slide in &self.slides {
                for copy in black_box(&mut copies[..]) {
                    black_box(&remove(copy, slide));
                }
            }
            start.elapsed()
        };
        bencher.iter_custom(|batches| {
            (0..batches).map(|_| time_batch()).sum::<Duration>() / self.copies
        });
    }
}

/// Names each case `group/contender/size` and then `variant`.
fn compare(criterion: &mut Criterion, group: &str, variant: &str, config: Config, walls: &[i32]) {
    let area = crowded(config, walls);
    let (grid, words) = (Grid::of(&area), words(&area));
    let job =
        Job { slides: rehearse(area.clone()), copies: if area.width() < 100 { 64 } else { 4 } };
    assert_eq!(job.slides.len(), walls.len());

    let name = |who| format!("{group}/{who}/{}x{}{variant}", area.width(), area.height());
    criterion
        .bench_function(&name("walris"), |b| job.time(b, &area, |area, _| area.remove_wall()))
        .bench_function(&name("grid"), |b| job.time(b, &grid, |grid, _| grid.remove_wall()))
        .bench_function(&name("rows"), |b| job.time(b, &grid, |grid, _| grid.remove_wall_by_rows()))
        .bench_function(&name("floor"), |b| {
            job.time(b, &words, |words, (from, to)| words.copy_within(from.clone(), *to));
        });
}

fn collapse(criterion: &mut Criterion) {
    for (width, height) in [(25, 12), (1024, 64)] {
        let config = Config::new(10, width, height, 20, 1).expect("both sizes are allowed");
        let centre = config.width() / 2;
        // Beside the centre, where the most tiles must move.
        let inner = [1, 2, 3, 4].map(|distance| centre - distance);

        compare(criterion, "collapse", "", config, &inner[..1]);
        for count in 2..=4 {
            compare(criterion, "walls", &format!("/{count}"), config, &inner[..count]);
        }
        for (place, x) in [("/left", centre / 2), ("/centre", centre), ("/right", centre * 3 / 2)] {
            compare(criterion, "place", place, config, &[x]);
        }
    }
}

criterion_group! {
    name = benches;
    // There are 56 cases, and a run should take about a minute.
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(700))
        .sample_size(30)
        .nresamples(2_000);
    targets = collapse
}
criterion_main!(benches);
