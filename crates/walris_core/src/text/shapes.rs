//! `shapes.txt`.

use super::Problems;
use super::brackets::{check_pairs, has_second_list};
use super::piece::Piece;
use super::title::split_title;
use super::words::{number, words};
use crate::setup::check_size;
use crate::{Cell, Config, Pattern, PatternError, Repertoire, SetupError};

/// Reads one pattern a line, as `x y` for each of its tiles, for an area of `config`'s size.
///
/// # Errors
///
/// For each line that is not a pattern or is too big for the area, and unless there are 1 to
/// 4,096 lines.
pub fn read_shapes(text: &str, config: Config) -> Result<Repertoire, Problems> {
    let mut problems = Problems::default();
    let (_, mut lines) = split_title(text);
    let allowed = lines.by_ref().take(Repertoire::MAX_PATTERNS);
    let patterns = allowed.filter_map(|line| read_pattern(line, config, &mut problems)).collect();
    if let Some(extra) = lines.next() {
        problems.add(extra, SetupError::PatternCount(Repertoire::MAX_PATTERNS + 1 + lines.count()));
    }
    if !problems.as_slice().is_empty() {
        return Err(problems);
    }
    Repertoire::new(patterns).map_err(|error| Problems::one(Piece::NOTHING, error))
}

fn read_pattern(line: Piece, config: Config, problems: &mut Problems) -> Option<Vec<Cell>> {
    let cells = read_cells(line, problems)?;
    let pattern = Pattern::new(&cells).map_err(|error| {
        let tile = match error {
            PatternError::Repeated(cell) | PatternError::Loose(cell) => {
                cells.iter().rposition(|&other| other == cell)
            }
            PatternError::Count(_) => None,
        };
        problems.add(tile.and_then(|index| pair(line, index)).unwrap_or(line), error);
    });
    problems.check(line, check_size(&pattern.ok()?, config))?;
    Some(cells)
}

fn read_cells(line: Piece, problems: &mut Problems) -> Option<Vec<Cell>> {
    let count = words(line).count();
    let numbers: Vec<i32> =
        words(line).filter_map(|word| problems.check(word, number(word.text))).collect();
    if numbers.len() < count || !check_pairs(line, problems) {
        return None;
    }
    let (pairs, []) = numbers.as_chunks() else {
        problems.add(line, format!("there are {count} numbers; expected x and y for each tile"));
        return None;
    };
    if has_second_list(line.text) {
        problems.add(line, "the brackets hold several patterns; expected one pattern a line");
        return None;
    }
    Some(pairs.iter().map(|&[x, y]| Cell::new(x, y)).collect())
}

/// The text of a line's tile.
fn pair(line: Piece<'_>, index: usize) -> Option<Piece<'_>> {
    let mut words = words(line).skip(2 * index);
    Some(line.part(&line.row[words.next()?.span().start..words.next()?.span().end]))
}
