//! `shapes.txt`.

use walris_text::tr;

use super::Problems;
use super::brackets::{check_pairs, has_second_list};
use super::span::Span;
use super::title::split_title;
use super::words::{read_number, words};
use super::zero_width::read_visible;
use crate::repertoire::check_size;
use crate::{Cell, Config, Pattern, PatternError, Repertoire, SetupError};

/// Reads one pattern a line, as `x y` for each of its tiles, for an area of `config`'s size.
///
/// # Errors
///
/// For each line that is not a pattern or is too big for the area, and unless there are 1 to
/// 4,096 lines.
pub fn read_shapes(text: &str, config: Config) -> Result<Repertoire, Problems> {
    read_visible(text, |text| read_patterns(text, config))
}

fn read_patterns(text: &str, config: Config) -> Result<Repertoire, Problems> {
    let mut problems = Problems::default();
    let (_, mut lines) = split_title(text);
    let allowed = lines.by_ref().take(Repertoire::MAX_PATTERNS);
    let patterns = allowed.filter_map(|line| read_pattern(line, config, &mut problems)).collect();
    if let Some(extra) = lines.next() {
        let count = Repertoire::MAX_PATTERNS + 1 + lines.count();
        problems.add(extra, || SetupError::PatternCount(count).to_string());
    }
    if !problems.as_slice().is_empty() {
        return Err(problems);
    }
    Repertoire::new(patterns).map_err(|error| Problems::one(Span::NOWHERE, error.to_string()))
}

fn read_pattern(line: Span, config: Config, problems: &mut Problems) -> Option<Vec<Cell>> {
    let cells = read_cells(line, problems)?;
    match Pattern::new(&cells) {
        Ok(pattern) => {
            problems.check(line, check_size(&pattern, config))?;
            Some(cells)
        }
        Err(error) => {
            let at = tile_at_fault(line, &cells, &error).unwrap_or(line);
            problems.add(at, || error.to_string());
            None
        }
    }
}

fn read_cells(line: Span, problems: &mut Problems) -> Option<Vec<Cell>> {
    let count = words(line).count();
    let numbers: Vec<i32> = words(line).filter_map(|word| read_number(word, problems)).collect();
    if numbers.len() < count || !check_pairs(line, problems) {
        return None;
    }
    let (pairs, []) = numbers.as_chunks() else {
        problems.add(line, || tr!("shapes-odd-count", count = count));
        return None;
    };
    if has_second_list(line.text) {
        problems.add(line, || tr!("shapes-several-in-a-line"));
        return None;
    }
    Some(pairs.iter().map(|&[x, y]| Cell::new(x, y)).collect())
}

/// The two numbers of the tile that an error is about, if it is about one.
fn tile_at_fault<'a>(line: Span<'a>, cells: &[Cell], error: &PatternError) -> Option<Span<'a>> {
    let (PatternError::Repeated(tile) | PatternError::Loose(tile)) = error else { return None };
    let index = cells.iter().rposition(|cell| cell == tile)?;
    let mut words = words(line).skip(2 * index);
    let x = words.next()?;
    let y = words.next()?;
    Some(line.part(&line.whole_line[x.range().start..y.range().end]))
}
