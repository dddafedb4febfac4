//! Finding the values among the labels and notes of `config.txt`.

use std::collections::VecDeque;

use super::labels;
use crate::config::Limit;
use crate::text::Problems;
use crate::text::piece::Piece;
use crate::text::title::{MOST_LINES, is_title};
use crate::text::words::{
    check_thousands, data_lines, has_digit, is_separator, split_comment, whole,
};

/// A word that stands for a number, and what the text around it says that it is.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub word: Piece<'a>,
    pub label: Option<Limit>,
}

/// Numbers that stand together, and the words up to the next ones.
#[derive(Default)]
struct Run<'a> {
    numbers: Vec<Piece<'a>>,
    after: String,
}

/// Every value of the file, in order.
pub(super) fn find<'a>(text: &'a str, problems: &mut Problems) -> Vec<Value<'a>> {
    let lines: Vec<_> = data_lines(text).collect();
    let lines = &lines[title_lines(&lines)..];
    let is_one_line = lines.iter().filter(|line| has_digit(line.text)).count() == 1;
    let (mut values, mut header) = (Vec::new(), VecDeque::new());
    for &line in lines {
        if !has_digit(line.text) {
            header = read_header(line.text).into();
            continue;
        }
        let mut found = read_line(line, is_one_line);
        let comment = split_comment(line.row).1;
        if let [value] = &mut found[..]
            && labels::is_bare(comment)
        {
            value.label = value.label.or(labels::one(comment));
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

/// A title such as `My settings 2` looks like a labelled value, unless the first value follows it.
fn title_lines(lines: &[Piece]) -> usize {
    let is_unlabelled = |line: Piece| is_title(line) && labels::one(line.text).is_none();
    let count = lines.iter().take(MOST_LINES).take_while(|&&line| is_unlabelled(line)).count();
    let starts_data = |&line: &Piece| {
        labels::one(line.text) == Some(Limit::TICK_MS)
            || tokens(line).first().is_some_and(|word| has_digit(word.text))
    };
    if lines.get(count).is_some_and(starts_data) { count } else { 0 }
}

/// The labels that a line without numbers gives to the values below it.
fn read_header(line: &str) -> Vec<Limit> {
    match labels::all(line) {
        // A sixth column or the like would put the labels out of step with the values.
        named if named.len() == Limit::ALL.len() => named,
        named if named.len() > Limit::ALL.len() => named.into_iter().take(4).collect(),
        _ if !labels::is_bare(line) => Vec::new(),
        _ if labels::one(line) == Some(Limit::TILE_PX) => vec![Limit::TILE_PX],
        named => named,
    }
}

fn read_line(line: Piece<'_>, is_one_line: bool) -> Vec<Value<'_>> {
    let (mut before, runs) = split_runs(line);
    let ends_in_label = runs.last().is_some_and(|run| labels::one(&run.after).is_some());
    let labels_lead = labels::one(&before).is_some() || !before.is_empty() && !ends_in_label;
    // In `speed 1 to 10 3` nothing marks the value, so no number can be passed over as a note.
    let may_have_notes = !is_one_line && (!labels_lead || line.text.contains([':', '=']));
    let mut values: Vec<Value> = Vec::new();
    for Run { numbers, after } in runs {
        let label = if labels_lead { &before } else { &after };
        let is_new = labels::one(label).is_some_and(|label| {
            values.last().is_some_and(|last| last.label != Some(label) || labels_lead)
        });
        if values.is_empty() || is_new || !may_have_notes {
            let named = match numbers.len() {
                1 => labels::one(label).into_iter().collect(),
                count => {
                    Some(labels::all(label)).filter(|all| all.len() == count).unwrap_or_default()
                }
            };
            let labelled = |(index, word)| Value { word, label: named.get(index).copied() };
            values.extend(numbers.into_iter().enumerate().map(labelled));
        }
        let next = after.split_inclusive(' ').skip_while(|word| labels::is_unit(word.trim()));
        before = next.collect();
    }
    values
}

/// The words before a line's first number, and its runs of numbers.
fn split_runs(line: Piece<'_>) -> (String, Vec<Run<'_>>) {
    let (mut before, mut runs) = (String::new(), Vec::<Run>::new());
    // All that stands before the colon of `speed, 1 to 10: 3` is the label.
    let label_end = match line.text.split_once([':', '=']) {
        Some((label, rest)) if label.starts_with(char::is_alphabetic) => {
            let is_only = has_digit(rest) && !rest.contains([':', '=']);
            if is_only { line.span().start + label.len() } else { 0 }
        }
        _ => 0,
    };
    for word in tokens(line) {
        // A control character belongs in no label, so it is reported as a bad value.
        let is_value = has_digit(word.text) || word.text.contains(char::is_control);
        if is_value && word.span().start >= label_end {
            if runs.last().is_none_or(|run| !run.after.is_empty()) {
                runs.push(Run::default());
            }
            runs.last_mut().into_iter().for_each(|run| run.numbers.push(word));
        } else if word.text.contains(char::is_alphabetic) && !matches!(word.text, "x" | "X") {
            runs.last_mut().map_or(&mut before, |run| &mut run.after).extend([word.text, " "]);
        }
    }
    (before, runs)
}

/// A line's words, without remarks such as `(1 to 10)`, and with `10ms` and `20x20` taken apart.
fn tokens(line: Piece<'_>) -> Vec<Piece<'_>> {
    let is_remark = |text: &str| {
        let is_prose = |c: char| c.is_alphabetic() || c == '-' || c == '–';
        has_digit(text) && text.trim_start_matches([' ', '-', '–']).contains(is_prose)
    };
    let kept = line.text.split('(').enumerate().map(|(index, part)| match part.split_once(')') {
        Some((inside, rest)) if index > 0 && is_remark(inside) => rest,
        _ => part,
    });
    let is_gap = |c| is_separator(c) || c == ':' || c == '=';
    kept.flat_map(|part| line.part(part).split(is_gap)).flat_map(take_apart).collect()
}

fn take_apart(word: Piece<'_>) -> Vec<Piece<'_>> {
    let digits = word.text.trim_end_matches(char::is_alphabetic);
    let unit = Some(&word.text[digits.len()..]).filter(|unit| labels::is_unit(unit));
    let size = if unit.is_some() { digits } else { word.text };
    let sides = size.split(['x', 'X', '×']);
    if sides.clone().all(|side| whole::<i64>(side).is_some()) {
        sides.chain(unit).map(|part| word.part(part)).collect()
    } else {
        vec![word]
    }
}
