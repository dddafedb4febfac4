//! Lines, comments, words and whole numbers: what all the readers share.

use std::str::FromStr;

use crate::Entry;

/// The lines that are not blank, trimmed, each with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let text = text.trim_start_matches('\u{FEFF}');
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// A line's data, and the text of its comment.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let start = [line.find('#'), line.find("//")].into_iter().flatten().min();
    let (data, comment) = line.split_at(start.unwrap_or(line.len()));
    (data, comment.trim_start_matches(['#', '/']).trim())
}

/// The words of a line of numbers.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    split_comment(line).0.split(is_separator).filter(|word| !word.is_empty())
}

/// Every word of a file of numbers, with its line.
pub(super) fn numbered_words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).flat_map(|(number, line)| words(line).map(move |word| (number, word)))
}

/// A whole number, also as a spreadsheet or a word processor writes it: `10.0`, `−1`.
pub(super) fn whole<T: FromStr>(word: &str) -> Option<T> {
    // `1.000` may well be a thousand, so three zeros are not taken for a fraction.
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    digits.replace(['−', '–'], "-").parse().ok()
}

/// A piece of a file, made short and safe to print in a message.
pub(super) fn quoted(piece: &str) -> String {
    const LONGEST: usize = 32;
    let safe = |c| if Entry::allows(c) { c } else { char::REPLACEMENT_CHARACTER };
    let shown: String = piece.replace('\t', " ").chars().take(LONGEST).map(safe).collect();
    format!("\"{shown}{}\"", if piece.chars().nth(LONGEST).is_some() { "…" } else { "" })
}
