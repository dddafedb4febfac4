//! A game's first tiles.

use walris_text::tr;

use super::Problems;
use super::printable::quotation;
use super::span::Span;
use super::words::{lines, split_comment};
use super::zero_width::read_visible;
use crate::{Area, Cell, Config, Speed};

/// Reads one line a row: `.` is empty, `1` to `9` and `A` are recorded speeds.
///
/// # Errors
///
/// For any other character, and unless the rows and columns are those of `config`.
pub fn read_board(text: &str, config: Config) -> Result<Area, Problems> {
    read_visible(text, |text| read_rows(text, config))
}

fn read_rows(text: &str, config: Config) -> Result<Area, Problems> {
    let mut problems = Problems::default();
    let mut area = Area::new(config);
    let mut row_count = 0;
    let mut last_row = Span::NOWHERE;
    for line in lines(text) {
        let row = line.part(split_comment(line.text).0);
        if row.text.is_empty() {
            continue;
        }
        check_row(row, config, &mut problems);
        for (x, symbol) in (0..).zip(row.text.chars()) {
            if let Some(speed) = Speed::from_symbol(symbol) {
                area.place(Cell::new(x, row_count), speed);
            }
        }
        row_count += 1;
        last_row = row;
    }
    if row_count != config.height() {
        problems
            .add(last_row, || tr!("board-row-count", count = row_count, height = config.height()));
    }
    problems.into_result(Some(area))
}

/// Reports a row's first character that is not a cell, or else a row of the wrong length.
fn check_row(row: Span, config: Config, problems: &mut Problems) {
    let is_unknown = |symbol| symbol != '.' && Speed::from_symbol(symbol).is_none();
    let count = row.text.chars().count();
    if let Some(unknown) = row.text.matches(is_unknown).next() {
        problems.add(row.part(unknown), || tr!("board-bad-cell", found = quotation(unknown)));
    } else if count != config.width() as usize {
        problems.add(row, || tr!("board-row-length", count = count, width = config.width()));
    }
}
