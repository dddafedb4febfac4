//! A stage's file.

mod fields;
mod reader;
mod syntax;

use std::num::NonZeroU64;
use std::sync::Arc;

use fields::{FeatName, GoalName, Header, LimitName, StageFile};
use reader::Reader;
use ron::value::RawValue;
use walris_text::tr;

use super::Problems;
use super::printable::quotation;
use super::span::Span;
use super::zero_width::read_visible;
use crate::config::Limit;
use crate::repertoire::check_size;
use crate::stage::StageParts;
use crate::{
    Area, Cell, Config, Entry, Event, Function, Goal, Pattern, PerSide, Repertoire, Script, Speed,
    Stage,
};

/// The newest format that this release reads.
const VERSION: u32 = 1;
const MOST_KILOBYTES: usize = 256;
const LONGEST_NAME: usize = 24;
const LONGEST_IDEA: usize = 120;
/// The most ticks that a solution may take: an hour.
const LONGEST_SOLUTION: u64 = 360_000;
const TICK_MS: u16 = 10;
/// A stage's tile size, in pixels. It is large, so that the window alone limits the board's size.
const TILE_PX: u16 = 128;
/// How a tile with a fish is drawn, and the speed that it records.
const FISH: (char, u8) = ('F', 5);

/// Reads a stage, which is written in RON. `id` is what its stars are kept under.
///
/// ```
/// let text = r###"(
///     version: 1,
///     name: "One Each",
///     speed: 1,
///     patterns: { 'o': ["#"] },
///     left: "o",
///     right: "o",
///     tiles: [
///         ".........",
///         "...3.F...",
///         "...3.3...",
///     ],
///     goal: FreeFish,
///     limit: Shapes(2),
///     feats: (NoMiss, Seconds(10)),
/// )"###;
/// assert_eq!(walris_core::text::read_stage("mine", text)?.name(), "One Each");
/// # Ok::<(), walris_core::text::Problems>(())
/// ```
///
/// # Errors
///
/// For each field that is missing, unknown or beyond its limits, and for a text over 256 KB.
pub fn read_stage(id: &str, text: &str) -> Result<Stage, Problems> {
    if text.len() > MOST_KILOBYTES << 10 {
        let message = tr!("stage-too-long", kilobytes = MOST_KILOBYTES);
        return Err(Problems::one(Span::NOWHERE, message));
    }
    read_visible(text, |text| {
        let mut reader = Reader::new(text);
        let parts = read_parts(id, text, &mut reader);
        reader.problems.into_result(parts.map(|parts| Stage(Arc::new(parts))))
    })
}

fn read_parts<'a>(id: &str, text: &'a str, reader: &mut Reader<'a>) -> Option<StageParts> {
    // A later version's other fields would only give misleading problems.
    let Header { version } = reader.whole_file()?;
    let is_known = |number: &u32| (1..=VERSION).contains(number);
    reader.value_if(version, is_known, || tr!("stage-expected-version", newest = VERSION))?;
    let file: StageFile = reader.whole_file()?;

    let name = read_words(reader, file.name, 1, LONGEST_NAME);
    let idea = file.idea.map_or(Some(String::new()), |it| read_words(reader, it, 0, LONGEST_IDEA));
    let goal = reader.value_if(file.goal, GoalName::is_in_range, || tr!("stage-expected-goal"));
    let limit = file.limit.map_or(Some(LimitName::None), |limit| {
        reader.value_if(limit, LimitName::is_in_range, || tr!("stage-expected-limit"))
    });
    let feats = read_feats(reader, file.feats);
    let solution = file.solution.map_or(Some(Vec::new()), |it| read_solution(reader, it));
    let speed = reader.value_if(file.speed, is_speed, || tr!("stage-expected-speed"));
    let (config, area) = read_tiles(reader, file.tiles, speed.unwrap_or(1))?;
    let (letters, patterns) = read_patterns(reader, file.patterns, config)?;
    let left = read_deal(reader, file.left, &letters);
    let right = read_deal(reader, file.right, &letters);

    let goal = Goal::from(goal?);
    if goal == Goal::FreeFish && area.fish_count() == 0 {
        reader.report(file.goal, tr!("stage-no-fish"));
    }
    let solution = solution?;
    Some(StageParts {
        id: id.to_owned(),
        source: text.to_owned(),
        name: name?,
        idea: idea?,
        config,
        repertoire: Arc::new(reader.check(file.patterns, Repertoire::new(patterns))?),
        tiles: Arc::new(area),
        deals: PerSide { left: left?, right: right? },
        goal,
        limit: limit?.into(),
        feats: feats?.map(Into::into),
        solution: if solution.is_empty() { None } else { Some(Script::new(0, solution)) },
    })
}

fn is_speed(speed: &u8) -> bool {
    Speed::new(*speed).is_some()
}

/// One line of plain text, of `least` to `most` characters.
fn read_words(reader: &mut Reader, raw: &RawValue, least: usize, most: usize) -> Option<String> {
    let is_plain = |text: &String| {
        (least..=most).contains(&text.trim().chars().count()) && text.chars().all(Entry::allows)
    };
    let expected = || tr!("stage-expected-text", least = least, most = most);
    let text = reader.value_if(raw, is_plain, expected)?;
    Some(text.trim().to_owned())
}

fn read_feats(reader: &mut Reader, raw: &RawValue) -> Option<[FeatName; 2]> {
    let both: [&RawValue; 2] = reader.value(raw, || tr!("stage-expected-two-feats"))?;
    let [first, second] =
        both.map(|raw| reader.value_if(raw, FeatName::is_in_range, || tr!("stage-expected-feat")));
    Some([first?, second?])
}

fn read_solution(reader: &mut Reader, raw: &RawValue) -> Option<Vec<Event>> {
    let pairs: Vec<&RawValue> = reader.value(raw, || tr!("stage-expected-solution"))?;
    let mut events = Vec::new();
    let mut ticks = 0_u64;
    for pair in pairs {
        // Restart and demo would replace the game.
        let is_allowed = |&(_, number): &(NonZeroU64, u8)| number < Function::Restart.number();
        let (gap, number) = reader.value_if(pair, is_allowed, || tr!("stage-expected-press"))?;
        ticks = ticks.saturating_add(gap.get());
        if ticks > LONGEST_SOLUTION {
            reader.report(pair, tr!("stage-solution-too-long", most = LONGEST_SOLUTION));
            return None;
        }
        events.push(Event::new(gap, Function::from_number(number)?));
    }
    Some(events)
}

/// The rows of a drawing, if each has only these `symbols` and all are equally long.
fn read_rows(
    reader: &mut Reader,
    raw: &RawValue,
    symbols: &str,
    bad_symbol: fn(String) -> String,
) -> Option<Vec<String>> {
    let raw_rows: Vec<&RawValue> = reader.value(raw, || tr!("stage-expected-rows"))?;
    let mut rows: Vec<String> = Vec::new();
    for &raw_row in &raw_rows {
        let Some(row) = reader.value::<String>(raw_row, || tr!("stage-expected-row")) else {
            continue;
        };
        let width = rows.first().map_or(row.len(), String::len);
        if let Some(unknown) = row.matches(|symbol| !symbols.contains(symbol)).next() {
            reader.report(raw_row, bad_symbol(quotation(unknown)));
        } else if row.len() != width {
            reader.report(raw_row, tr!("board-row-length", count = row.len(), width = width));
        } else {
            rows.push(row);
        }
    }
    if rows.len() == raw_rows.len() { Some(rows) } else { None }
}

/// Each cell of a drawing that is not a dot, with its symbol.
fn drawn_cells(rows: &[String]) -> Vec<(Cell, char)> {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            if symbol != '.' {
                cells.push((Cell::new(x, y), symbol));
            }
        }
    }
    cells
}

/// The first tiles, whose rows also give the area's size.
fn read_tiles(reader: &mut Reader, raw: &RawValue, speed: u8) -> Option<(Config, Area)> {
    let bad_symbol = |found| tr!("stage-bad-tile", found = found);
    let rows = read_rows(reader, raw, ".123456789AF", bad_symbol)?;
    let width = reader.check(raw, Limit::WIDTH.check(rows.first().map_or(0, String::len) as i64));
    let height = reader.check(raw, Limit::HEIGHT.check(rows.len() as i64));
    let config = reader.check(raw, Config::new(TICK_MS, width?, height?, TILE_PX, speed.into()))?;
    let mut area = Area::new(config);
    for (cell, symbol) in drawn_cells(&rows) {
        if symbol == FISH.0 {
            area.place_fish(cell, Speed::new(FISH.1)?);
        } else {
            area.place(cell, Speed::from_symbol(symbol)?);
        }
    }
    Some((config, area))
}

/// The letters of the patterns, and the cells of each in the same order.
fn read_patterns(
    reader: &mut Reader,
    raw: &RawValue,
    config: Config,
) -> Option<(Vec<char>, Vec<Vec<Cell>>)> {
    let drawings: fields::Drawings = reader.value(raw, || tr!("stage-expected-patterns"))?;
    let mut letters = Vec::new();
    let mut patterns = Vec::new();
    for &(letter, drawing) in &drawings.0 {
        if !letter.is_ascii_alphanumeric() || letters.contains(&letter) {
            let found = quotation(&letter.to_string());
            reader.report(drawing, tr!("stage-bad-letter", found = found));
            continue;
        }
        let bad_symbol = |found| tr!("stage-bad-pattern-cell", found = found);
        let Some(rows) = read_rows(reader, drawing, ".#", bad_symbol) else { continue };
        let cells: Vec<_> = drawn_cells(&rows).into_iter().map(|(cell, _)| cell).collect();
        if let Some(pattern) = reader.check(drawing, Pattern::new(&cells))
            && reader.check(drawing, check_size(&pattern, config)).is_some()
        {
            letters.push(letter);
            patterns.push(cells);
        }
    }
    if letters.len() == drawings.0.len() { Some((letters, patterns)) } else { None }
}

/// The pattern number of each letter in a deal. Spaces may group the letters.
fn read_deal(reader: &mut Reader, raw: &RawValue, letters: &[char]) -> Option<Vec<usize>> {
    let has_letters = |deal: &String| !deal.trim().is_empty();
    let deal = reader.value_if(raw, has_letters, || tr!("stage-expected-deal"))?;
    let mut numbers = Vec::new();
    for letter in deal.chars().filter(|letter| !letter.is_whitespace()) {
        let Some(number) = letters.iter().position(|&known| known == letter) else {
            let found = quotation(&letter.to_string());
            let known = String::from_iter(letters);
            reader.report(raw, tr!("stage-unknown-letter", found = found, letters = known));
            return None;
        };
        numbers.push(number);
    }
    Some(numbers)
}
