//! Lines, comments, words and whole numbers: what all the readers share.

use std::str::FromStr;

use walris_text::tr;

use super::Problems;
use super::piece::Piece;
use crate::Entry;

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Piece<'_>> + Clone {
    const OTHER_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    // Joined files have a byte order mark in the middle, and DOS ends a file with Control-Z.
    let is_blank = |c: char| c.is_whitespace() || c == '\u{FEFF}' || c == '\u{1A}';
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(OTHER_ENDS));
    let numbered =
        (1..).zip(all).map(move |(n, row)| Piece::whole_line(n, row.trim_matches(is_blank)));
    numbered.filter(|line| !line.text.is_empty())
}

/// Refuses a text far too long for a file of a few values, before it is tried in several ways.
pub(super) fn check_short(text: &str) -> Result<(), Problems> {
    const MOST_KILOBYTES: usize = 64;
    if text.len() <= MOST_KILOBYTES << 10 {
        return Ok(());
    }
    let message = tr!("problem-text-too-long", kilobytes = MOST_KILOBYTES);
    Err(Problems::one(Piece::NOTHING, message))
}

/// A line's data, and the text of its comment.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let start = [line.find('#'), line.find("//")].into_iter().flatten().min();
    let (data, comment) = line.split_at(start.unwrap_or(line.len()));
    (data.trim_end(), comment.trim_start_matches(['#', '/']).trim())
}

/// Whether a character stands between numbers. Spreadsheets add the quotes.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' | '"')
}

/// The lines of a file of numbers that have words, without their comments.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = Piece<'_>> + Clone {
    let data = lines(text).map(|line| line.part(split_comment(line.text).0));
    data.filter(|&line| words(line).next().is_some())
}

/// The words of a line of numbers.
pub(super) fn words(line: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    line.split(is_separator)
}

/// A whole number, also as a spreadsheet or a word processor writes it: `10.0`, `−1`.
pub(super) fn whole<T: FromStr>(word: &str) -> Option<T> {
    let digits = match word.split_once('.') {
        // `1.000` may well be a thousand, so three zeros are not taken for a fraction.
        Some((digits, zeros)) if !matches!(zeros.len(), 0 | 3) => {
            zeros.bytes().all(|digit| digit == b'0').then_some(digits)?
        }
        _ => word,
    };
    match digits.strip_prefix(['−', '–', '—', '‐', '‑', '‒', '－']) {
        Some(digits) => format!("-{digits}").parse().ok(),
        None => digits.parse().ok(),
    }
}

/// The whole number in a word, or `None` with a problem added.
pub(super) fn read_number<T: FromStr>(word: Piece, problems: &mut Problems) -> Option<T> {
    let number = whole(word.text);
    if number.is_none() {
        problems.add(word, || tr!("problem-not-a-number", found = quoted(word.text)));
    }
    number
}

/// Reports the `000` of `1,000` or `1 000`, which would pass for a number of its own.
pub(super) fn check_thousands(line: Piece, problems: &mut Problems) {
    let is_digits = |word: Piece| word.text.bytes().all(|byte| byte.is_ascii_digit());
    for (head, tail) in words(line).zip(words(line).skip(1)) {
        let is_head = head.text.len() <= 3 && !head.text.starts_with('0') && is_digits(head);
        let is_tail = tail.text.len() == 3 && tail.text.starts_with('0') && is_digits(tail);
        let both = line.part(&line.row[head.span().start..tail.span().end]);
        if is_head && is_tail && both.text.chars().count() == head.text.len() + 4 {
            problems.add(both, || tr!("problem-thousands", found = quoted(both.text)));
        }
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The runs of letters, in lower case.
pub(super) fn letter_runs(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty()).map(str::to_lowercase)
}

/// The start of a piece of a file, made safe to print.
pub(super) fn printable(piece: &str, longest: usize) -> String {
    let safe = |c| match c {
        '\t' => ' ',
        _ if Entry::allows(c) => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    let mut characters = piece.chars();
    let mut shown: String = characters.by_ref().take(longest).map(safe).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// A piece of a file, made short and safe to print in a message.
pub(super) fn quoted(piece: &str) -> String {
    printable(piece, 32)
}
