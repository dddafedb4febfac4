//! `shapes.txt`.

use super::Problems;
use super::words::{lines, quoted, whole, words};
use crate::setup::check_size;
use crate::{Cell, Config, Pattern, Repertoire};

/// Reads one pattern a line, as `x y` for each of its tiles, for an area of `config`'s size.
///
/// # Errors
///
/// For each line that is not a pattern or is too big for the area, and unless there are 1 to
/// 4,096 lines.
pub fn read_shapes(text: &str, config: Config) -> Result<Repertoire, Problems> {
    let mut problems = Problems::default();
    let mut patterns = Vec::new();
    let mut last_line = 1;
    for (number, line) in lines(text).filter(|(_, line)| words(line).next().is_some()) {
        patterns.extend(problems.check(number, read_pattern(line, config)));
        last_line = number;
    }
    if !problems.as_slice().is_empty() {
        return Err(problems);
    }
    let repertoire = problems.check(last_line, Repertoire::new(patterns));
    problems.or(repertoire)
}

fn read_pattern(line: &str, config: Config) -> Result<Vec<Cell>, String> {
    let coordinate = |word| {
        whole(word).ok_or_else(|| format!("found {}; expected a whole number", quoted(word)))
    };
    let numbers: Vec<i32> = words(line).map(coordinate).collect::<Result<_, _>>()?;
    let (pairs, []) = numbers.as_chunks() else {
        return Err(format!("there are {} numbers; expected x and y for each tile", numbers.len()));
    };
    let cells: Vec<_> = pairs.iter().map(|&[x, y]| Cell::new(x, y)).collect();
    let pattern = Pattern::new(&cells).map_err(|error| error.to_string())?;
    check_size(&pattern, config).map_err(|error| error.to_string())?;
    Ok(cells)
}
