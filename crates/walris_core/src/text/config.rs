//! `config.txt`.

use super::Problems;
use super::words::{numbered_words, quoted, whole};
use crate::Config;
use crate::config::Limit;

/// Reads five numbers: tick in ms, width, height, tile size in pixels, launch speed.
///
/// # Errors
///
/// For each word that is not a whole number within its limits, and for any other count.
pub fn read_config(text: &str) -> Result<Config, Problems> {
    let mut problems = Problems::default();
    let mut numbers = Vec::new();
    for (line, word) in numbered_words(text) {
        let number =
            whole(word).ok_or_else(|| format!("found {}; expected a whole number", quoted(word)));
        numbers.extend(problems.check(line, number).map(|number| (line, number)));
    }
    if !problems.as_slice().is_empty() {
        return Err(problems);
    }
    if numbers.len() != Limit::ALL.len() {
        let line = numbers.get(Limit::ALL.len()).or(numbers.last()).map_or(1, |(line, _)| *line);
        let names = Limit::ALL.map(|limit| limit.name).join(", ");
        problems.add(line, format!("there are {} numbers; expected five: {names}", numbers.len()));
        return Err(problems);
    }
    let checked = (numbers.into_iter().zip(Limit::ALL))
        .filter_map(|((line, number), limit)| problems.check(line, limit.check(number)));
    let config = match checked.collect::<Vec<_>>()[..] {
        [tick, width, height, tile, speed] => Config::new(tick, width, height, tile, speed).ok(),
        _ => None,
    };
    problems.or(config)
}
