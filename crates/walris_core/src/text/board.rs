//! A game's first tiles.

use super::Problems;
use super::words::{lines, quoted, split_comment};
use crate::{Area, Cell, Config, Speed};

/// Reads one line a row: `.` is empty, `1` to `9` and `A` are recorded speeds.
///
/// # Errors
///
/// For any other character, and unless the rows and columns are those of `config`.
pub fn read_board(text: &str, config: Config) -> Result<Area, Problems> {
    let mut problems = Problems::default();
    let mut area = Area::new(config);
    let rows: Vec<_> = lines(text)
        .map(|(number, line)| (number, split_comment(line).0.trim()))
        .filter(|(_, row)| !row.is_empty())
        .collect();
    for (y, &(line, row)) in (0..).zip(&rows) {
        let width = row.chars().count();
        if let Some(odd) = row.chars().find(|&c| c != '.' && Speed::from_symbol(c).is_none()) {
            problems.add(
                line,
                format!("found {}; expected a dot, 1 to 9 or A", quoted(&odd.to_string())),
            );
        } else if width != config.width() as usize {
            problems.add(line, format!("the row has {width} cells; expected {}", config.width()));
        }
        for (x, speed) in (0..).zip(row.chars().map(Speed::from_symbol)) {
            speed.into_iter().for_each(|speed| area.place(Cell::new(x, y), speed));
        }
    }
    if rows.len() != config.height() as usize {
        let line = rows.last().map_or(1, |(line, _)| *line);
        problems.add(line, format!("there are {} rows; expected {}", rows.len(), config.height()));
    }
    problems.or(Some(area))
}
