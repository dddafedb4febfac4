//! Finding the values among the labels and notes of `config.txt`.

use std::collections::VecDeque;

use super::labels;
use crate::config::Limit;
use crate::text::Problems;
use crate::text::span::Span;
use crate::text::title::{MAX_TITLE_LINES, is_title};
use crate::text::words::{
    check_thousands, data_lines, has_digit, is_separator, parse_integer, split_comment,
};

/// A word that stands for a number, and the setting that its label names, if it has a label.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub word: Span<'a>,
    pub label: Option<Limit>,
}

/// Numbers with no word between them, and the words from there to the next number.
struct NumberRun<'a> {
    numbers: Vec<Span<'a>>,
    after: String,
}

/// Every value of the file, in order.
pub(super) fn find<'a>(text: &'a str, problems: &mut Problems) -> Vec<Value<'a>> {
    let lines: Vec<_> = data_lines(text).collect();
    let lines = &lines[count_title_lines(&lines)..];
    let is_one_line = lines.iter().filter(|line| has_digit(line.text)).count() == 1;
    let mut values = Vec::new();
    // The labels from a row of column names that no value has taken yet.
    let mut header = VecDeque::new();
    for &line in lines {
        if !has_digit(line.text) {
            header = read_header(line.text).into();
            continue;
        }
        let mut found = read_line(line, is_one_line);
        let comment = split_comment(line.whole_line).1;
        if let [value] = &mut found[..]
            && labels::is_only_labels(comment)
        {
            value.label = value.label.or(labels::setting_named(comment));
        }
        if found.len() > 1 {
            check_thousands(line, problems);
        }
        for value in found {
            values.push(Value { label: value.label.or(header.pop_front()), ..value });
        }
    }
    values
}

/// How many lines at the top are a title. One such as `My settings 2` looks like a labelled value,
/// so lines count as a title only if the first setting follows them.
fn count_title_lines(lines: &[Span]) -> usize {
    let is_unlabelled = |line: Span| is_title(line) && labels::setting_named(line.text).is_none();
    let count = lines.iter().take(MAX_TITLE_LINES).take_while(|&&line| is_unlabelled(line)).count();
    let starts_data = |&line: &Span| {
        labels::setting_named(line.text) == Some(Limit::TICK_MS)
            || tokens(line).first().is_some_and(|word| has_digit(word.text))
    };
    if lines.get(count).is_some_and(starts_data) { count } else { 0 }
}

/// The labels that a line without numbers gives to the values below it.
fn read_header(line: &str) -> Vec<Limit> {
    match labels::settings_named(line) {
        // A sixth column or the like would put the labels out of step with the values.
        named if named.len() == Limit::ALL.len() => named,
        named if named.len() > Limit::ALL.len() => named.into_iter().take(4).collect(),
        _ if !labels::is_only_labels(line) => Vec::new(),
        _ if labels::setting_named(line) == Some(Limit::TILE_PX) => vec![Limit::TILE_PX],
        named => named,
    }
}

/// The values of one line, without the numbers in its notes. `is_one_line` says that no other line
/// of the file has numbers.
fn read_line(line: Span<'_>, is_one_line: bool) -> Vec<Value<'_>> {
    let (mut before, runs) = split_runs(line);
    let ends_in_label = runs.last().is_some_and(|run| labels::setting_named(&run.after).is_some());
    let labels_lead =
        labels::setting_named(&before).is_some() || (!before.is_empty() && !ends_in_label);
    // In `speed 1 to 10 3` nothing marks the value, so no number can be passed over as a note.
    let may_have_notes = !is_one_line && (!labels_lead || line.text.contains([':', '=']));
    let mut values: Vec<Value> = Vec::new();
    for NumberRun { numbers, after } in runs {
        let label = if labels_lead { &before } else { &after };
        let is_new = labels::setting_named(label).is_some_and(|label| {
            values.last().is_some_and(|last| last.label != Some(label) || labels_lead)
        });
        if values.is_empty() || is_new || !may_have_notes {
            let named = labels_for(label, numbers.len());
            for (index, word) in numbers.into_iter().enumerate() {
                values.push(Value { word, label: named.get(index).copied() });
            }
        }
        let next = after.split_inclusive(' ').skip_while(|word| labels::is_unit(word.trim()));
        before = next.collect();
    }
    values
}

/// The setting of each of `count` numbers that share a label, or none if it names another count.
fn labels_for(label: &str, count: usize) -> Vec<Limit> {
    if count == 1 {
        return Vec::from_iter(labels::setting_named(label));
    }
    let named = labels::settings_named(label);
    if named.len() == count { named } else { Vec::new() }
}

/// The words before a line's first number, and its runs of numbers.
fn split_runs(line: Span<'_>) -> (String, Vec<NumberRun<'_>>) {
    let mut before = String::new();
    let mut runs: Vec<NumberRun> = Vec::new();
    // All that stands before the colon of `speed, 1 to 10: 3` is the label.
    let label_end = match line.text.split_once([':', '=']) {
        Some((label, rest)) if label.starts_with(char::is_alphabetic) => {
            let is_only = has_digit(rest) && !rest.contains([':', '=']);
            if is_only { line.range().start + label.len() } else { 0 }
        }
        _ => 0,
    };
    for word in tokens(line) {
        // A control character belongs in no label, so it is reported as a bad value.
        let is_value = has_digit(word.text) || word.text.contains(char::is_control);
        if is_value && word.range().start >= label_end {
            match runs.last_mut() {
                Some(run) if run.after.is_empty() => run.numbers.push(word),
                _ => runs.push(NumberRun { numbers: vec![word], after: String::new() }),
            }
        } else if word.text.contains(char::is_alphabetic) && !matches!(word.text, "x" | "X") {
            let words = match runs.last_mut() {
                Some(run) => &mut run.after,
                None => &mut before,
            };
            words.push_str(word.text);
            words.push(' ');
        }
    }
    (before, runs)
}

/// A line's words, without remarks such as `(1 to 10)`, and with `10ms` and `20x20` taken apart.
fn tokens(line: Span<'_>) -> Vec<Span<'_>> {
    let is_remark = |text: &str| {
        let is_prose = |c: char| c.is_alphabetic() || c == '-' || c == '–';
        has_digit(text) && text.trim_start_matches([' ', '-', '–']).contains(is_prose)
    };
    let kept = line.text.split('(').enumerate().map(|(index, part)| match part.split_once(')') {
        Some((inside, rest)) if index > 0 && is_remark(inside) => rest,
        _ => part,
    });
    let is_gap = |c| is_separator(c) || c == ':' || c == '=';
    kept.flat_map(|part| line.part(part).split(is_gap)).flat_map(split_size_and_unit).collect()
}

/// The numbers and the unit of a word such as `10ms` or `20x20px`. Any other word stays whole.
fn split_size_and_unit(word: Span<'_>) -> Vec<Span<'_>> {
    let digits = word.text.trim_end_matches(char::is_alphabetic);
    let suffix = &word.text[digits.len()..];
    let unit = if labels::is_unit(suffix) { Some(suffix) } else { None };
    let size = if unit.is_some() { digits } else { word.text };
    let sides = size.split(['x', 'X', '×']);
    if sides.clone().all(|side| parse_integer::<i64>(side).is_some()) {
        sides.chain(unit).map(|part| word.part(part)).collect()
    } else {
        vec![word]
    }
}
