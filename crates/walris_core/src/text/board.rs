//! A game's first tiles.

use super::Problems;
use super::piece::Piece;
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
    let rows = lines(text).map(|line| line.part(split_comment(line.text).0));
    let (mut height, mut last) = (0, Piece::NOTHING);
    for row in rows.filter(|row| !row.text.is_empty()) {
        let width = row.text.chars().count();
        let is_odd = |c| c != '.' && Speed::from_symbol(c).is_none();
        if let Some(odd) = row.text.matches(is_odd).next() {
            let fault = format!("found {}; expected a dot, 1 to 9 or A", quoted(odd));
            problems.add(row.part(odd), fault);
        } else if width != config.width() as usize {
            problems.add(row, format!("the row has {width} cells; expected {}", config.width()));
        }
        for (x, speed) in (0..).zip(row.text.chars().map(Speed::from_symbol)) {
            speed.into_iter().for_each(|speed| area.place(Cell::new(x, height), speed));
        }
        (height, last) = (height + 1, row);
    }
    if height != config.height() {
        problems.add(last, format!("the number of rows is {height}; expected {}", config.height()));
    }
    problems.or(Some(area))
}
