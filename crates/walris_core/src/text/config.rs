//! `config.txt`.

mod labels;
mod values;

use self::values::Value;
use super::Problems;
use super::piece::Piece;
use super::words::{check_short, data_lines, number, quoted, whole, words};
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
    check_short(text)?;
    let mut problems = Problems::default();
    let mut values = values::find(text, &mut problems);
    if let [_, _, _, across, down, _] = values[..]
        && whole::<i64>(across.word.text).is_some_and(|size| whole(down.word.text) == Some(size))
        && down.label.is_none_or(|label| label == Limit::TILE_PX)
    {
        values.remove(4);
    }
    if values.len() != Limit::ALL.len() {
        explain_count(text, &values, &mut problems);
        return Err(problems);
    }
    let checked = (values.iter().zip(Limit::ALL))
        .filter_map(|(value, limit)| problems.check(value.word, check(value, limit)));
    let config = match checked.collect::<Vec<_>>()[..] {
        [tick, width, height, tile, speed] => Config::new(tick, width, height, tile, speed).ok(),
        _ => None,
    };
    problems.or(config)
}

fn check(value: &Value, limit: Limit) -> Result<u16, String> {
    if let Some(label) = value.label.filter(|&label| label != limit) {
        let (found, label, place) = (quoted(value.word.text), label.name, limit.name);
        return Err(format!(
            "{found} is labelled as the {label}, but order decides; expected the {place} here"
        ));
    }
    limit.check(number(value.word.text)?).map_err(|error| error.to_string())
}

/// Blames the words that stand where numbers should, or else the count itself.
fn explain_count(text: &str, values: &[Value], problems: &mut Problems) {
    let all: Vec<_> = data_lines(text).flat_map(words).collect();
    let suspects = if all.len() == Limit::ALL.len() {
        all
    } else {
        values.iter().map(|value| value.word).collect()
    };
    for word in suspects {
        problems.check(word, number::<i64>(word.text));
    }
    if problems.as_slice().is_empty() {
        let at = values.get(Limit::ALL.len()).or(values.last());
        let names = Limit::ALL.map(|limit| limit.name).join(", ");
        let fault = format!("there are {} numbers; expected five: {names}", values.len());
        problems.add(at.map_or(Piece::NOTHING, |value| value.word), fault);
    }
}
