//! A greedy player, just good enough to keep one default game going for an hour.

use walris_core::{Area, Cell, Game, Pattern, Shape, Side, Speed, Steer};

/// The next press toward the best landing for a side's shape.
pub fn choose(game: &Game, side: Side) -> Option<Steer> {
    let (area, shape) = (game.area(), game.shape(side)?);
    let mut landings = Vec::new();
    for (pattern, turn) in poses(shape.pattern()) {
        for y in 0..=area.height() - pattern.height() {
            let rows_down = y - shape.corner().y;
            let first_press = turn.or(match rows_down {
                ..0 => Some(Steer::Up),
                0 => None,
                1.. => Some(Steer::Down),
            });
            let effort = (turn.is_some(), rows_down.abs());
            landings
                .extend(cost(area, shape, &pattern, y).map(|cost| ((cost, effort), first_press)));
        }
    }
    // With nothing to land on, the shape keeps its rows and meets the other head on.
    let best = landings.into_iter().min_by_key(|&(rank, _)| rank);
    let hurry = (shape.speed() < Speed::MAX).then_some(Steer::Accelerate);
    best.and_then(|(_, first_press)| first_press).or(hurry)
}

/// Each way to hold a pattern, nearest first, with the first press that leads to it.
fn poses(pattern: &Pattern) -> impl Iterator<Item = (Pattern, Option<Steer>)> {
    let turns = |from| std::iter::successors(Some(from), |p: &Pattern| Some(p.rotated())).take(4);
    let rotated = turns(*pattern).skip(1).map(|pose| (pose, Some(Steer::Rotate)));
    let flipped = turns(pattern.flipped()).map(|pose| (pose, Some(Steer::Flip)));
    [(*pattern, None)].into_iter().chain(rotated).chain(flipped)
}

/// How bad the area would be once `pattern` had flown on with its top in row `y`, if it lands.
fn cost(area: &Area, shape: &Shape, pattern: &Pattern, y: i32) -> Option<i32> {
    let cells = |x| pattern.cells().map(move |cell| Cell::new(x + cell.x, y + cell.y));
    let (start, forward) = (shape.corner().x, shape.side().forward());
    let mut path = (0..area.width()).map(|steps| start + steps * forward);
    let hit = path.find(|&x| cells(x).any(|cell| area.tile(cell).is_some()));
    let x = hit.filter(|&x| x != start)? - forward;

    let mut after = area.clone();
    cells(x).for_each(|cell| after.place(cell, Speed::MAX));
    while after.remove_wall().is_some() {}
    let off_centre = (2 * x + pattern.width() - area.width()).abs();
    Some(8 * off_centre + untidiness(&after))
}

/// Counts gaps that are closed in from both sides, and edges between tiles and empty cells.
fn untidiness(area: &Area) -> i32 {
    let full = (1 << area.height()) - 1;
    let words: Vec<u64> = (0..area.width()).map(|x| area.column(x)).collect();
    let any = |words: &[u64]| words.iter().fold(0, |rows, word| rows | word);
    let of_column = |(x, &word): (usize, &u64)| {
        let closed_in = !word & any(&words[..x]) & any(&words[x..]);
        let along_rows = word ^ area.column(x as i32 + 1);
        let framed = (word | !full) << 1 | 1;
        let along_column = (framed ^ framed >> 1) & (full << 1 | 1);
        12 * closed_in.count_ones() + 6 * along_rows.count_ones() + 4 * along_column.count_ones()
    };
    words.iter().enumerate().map(of_column).sum::<u32>() as i32
}
