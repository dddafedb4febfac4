//! Times the removal of walls from a crowded area, at the default size and at the largest.
//!
//! | Contender | What is timed |
//! | --- | --- |
//! | `walris` | `Area::remove_wall`, as the collapse phase calls it |
//! | `grid` | the same rule on rows of cells, moving tile by tile |
//! | `rows` | that grid with one block copy a row |
//! | `floor` | one bare `copy_within` of the column words that must move |
//! | `limit` | one bare `copy_within` of the two-byte indices that must move |
//! | `cold_limit` | the same, with the indices as far from the processor as those of `walris` are |

mod grid;
mod race;

use std::ops::Range;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use grid::Grid;
use race::Race;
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

/// Names each case `group/contender/size` and then `variant`.
fn compare(criterion: &mut Criterion, group: &str, variant: &str, config: Config, walls: &[i32]) {
    let area = crowded(config, walls);
    let slides = rehearse(area.clone());
    assert_eq!(slides.len(), walls.len());

    let mut race = Race::new(walls.len(), if area.width() < 100 { 64 } else { 4 });
    race.enter("walris", area.clone(), |area, _| area.remove_wall());
    race.enter("grid", Grid::of(&area), |grid, _| grid.remove_wall());
    race.enter("rows", Grid::of(&area), |grid, _| grid.remove_wall_by_rows());
    race.enter("floor", words(&area), |words, wall| slide(words, &slides[wall]));
    let indices = Vec::from_iter(0..area.width() as u16);
    race.enter("limit", indices.clone(), |indices, wall| slide(indices, &slides[wall]));
    // Copying an area pushes the indices out of the first-level cache, as it does the area's own.
    race.enter("cold_limit", (indices, area.clone()), |(indices, _), wall| {
        slide(indices, &slides[wall])
    });
    race.run(criterion, |who| format!("{group}/{who}/{}x{}{variant}", area.width(), area.height()));
}

fn slide<T: Copy>(items: &mut [T], (from, to): &Slide) {
    items.copy_within(from.clone(), *to);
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
    // There are 84 cases, and a run should take about a minute.
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(700))
        .sample_size(30)
        .nresamples(2_000);
    targets = collapse
}
criterion_main!(benches);
