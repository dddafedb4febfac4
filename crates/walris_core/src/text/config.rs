//! `config.txt`.

mod labels;
mod values;

use walris_text::tr;

use self::values::Value;
use super::Problems;
use super::printable::quotation;
use super::span::Span;
use super::words::{check_length, data_lines, parse_integer, read_number, words};
use super::zero_width::read_visible;
use crate::Config;
use crate::config::Limit;

/// Reads five numbers: tick in ms, width, height, tile size in pixels, launch speed.
///
/// They may have labels or notes, and the tile size may be there twice.
///
/// # Errors
///
/// For each value that is not a whole number within its limits, for each label that contradicts
/// its place, and for any other count.
pub fn read_config(text: &str) -> Result<Config, Problems> {
    check_length(text)?;
    read_visible(text, read_settings)
}

fn read_settings(text: &str) -> Result<Config, Problems> {
    let mut problems = Problems::default();
    let mut values = values::find(text, &mut problems);
    // The tile size may be given as a width and a height, if they are equal.
    if let [_, _, _, across, down, _] = values[..]
        && parse_integer::<i64>(across.word.text)
            .is_some_and(|size| parse_integer(down.word.text) == Some(size))
        && down.label.is_none_or(|label| label == Limit::TILE_PX)
    {
        values.remove(4);
    }
    if values.len() != Limit::ALL.len() {
        explain_count(text, &values, &mut problems);
        return Err(problems);
    }
    let mut numbers = Vec::new();
    for (value, limit) in values.iter().zip(Limit::ALL) {
        if let Some(number) = read_value(value, limit, &mut problems) {
            numbers.push(number);
        }
    }
    let config = match numbers[..] {
        [tick, width, height, tile, speed] => Config::new(tick, width, height, tile, speed).ok(),
        _ => None,
    };
    problems.into_result(config)
}

/// The number of the value that stands in `limit`'s place, or `None` with a problem added.
fn read_value(value: &Value, limit: Limit, problems: &mut Problems) -> Option<u16> {
    let word = value.word;
    if let Some(label) = value.label
        && label != limit
    {
        problems.add(word, || {
            tr!(
                "config-wrong-label",
                found = quotation(word.text),
                label = label.selector,
                setting = limit.selector
            )
        });
        return None;
    }
    let number = read_number(word, problems)?;
    problems.check(word, limit.check(number))
}

/// Reports a file without five values: by the words that stand where numbers should, or else by
/// the count itself.
fn explain_count(text: &str, values: &[Value], problems: &mut Problems) {
    let all: Vec<_> = data_lines(text).flat_map(words).collect();
    let suspects = if all.len() == Limit::ALL.len() {
        all
    } else {
        values.iter().map(|value| value.word).collect()
    };
    for word in suspects {
        read_number::<i64>(word, problems);
    }
    if problems.as_slice().is_empty() {
        let spare_or_last = values.get(Limit::ALL.len()).or(values.last());
        let at = spare_or_last.map_or(Span::NOWHERE, |value| value.word);
        problems.add(at, || tr!("config-count", count = values.len()));
    }
}
