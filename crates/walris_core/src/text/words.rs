//! Lines, comments, words and whole numbers: what all the readers share.

use std::str::FromStr;

use walris_text::tr;

use super::Problems;
use super::printable::quotation;
use super::span::Span;

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Span<'_>> + Clone {
    const OTHER_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    // Joined files have a byte order mark in the middle, and DOS ends a file with Control-Z.
    let is_blank = |c: char| c.is_whitespace() || c == '\u{FEFF}' || c == '\u{1A}';
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(OTHER_ENDS));
    let numbered = (1..)
        .zip(all)
        .map(move |(number, line)| Span::of_line(number, line.trim_matches(is_blank)));
    numbered.filter(|line| !line.text.is_empty())
}

/// Refuses a text far too long for a file of a few values. The readers of such files try several
/// readings, which would be slow on a long text.
pub(super) fn check_length(text: &str) -> Result<(), Problems> {
    const MAX_KILOBYTES: usize = 64;
    if text.len() <= MAX_KILOBYTES << 10 {
        return Ok(());
    }
    let message = tr!("problem-text-too-long", kilobytes = MAX_KILOBYTES);
    Err(Problems::one(Span::NOWHERE, message))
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
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = Span<'_>> + Clone {
    let data = lines(text).map(|line| line.part(split_comment(line.text).0));
    data.filter(|&line| words(line).next().is_some())
}

/// The words of a line of numbers.
pub(super) fn words(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    line.split(is_separator)
}

/// A whole number, also as a spreadsheet or a word processor writes it: `10.0`, `−1`.
pub(super) fn parse_integer<T: FromStr>(word: &str) -> Option<T> {
    let mut digits = word;
    // `1.000` may well be a thousand, so three zeros are not taken for a fraction.
    if let Some((integer, fraction)) = word.split_once('.')
        && !matches!(fraction.len(), 0 | 3)
    {
        if fraction.bytes().any(|digit| digit != b'0') {
            return None;
        }
        digits = integer;
    }
    match digits.strip_prefix(['−', '–', '—', '‐', '‑', '‒', '－']) {
        Some(digits) => format!("-{digits}").parse().ok(),
        None => digits.parse().ok(),
    }
}

/// The whole number in a word, or `None` with a problem added.
pub(super) fn read_number<T: FromStr>(word: Span, problems: &mut Problems) -> Option<T> {
    let number = parse_integer(word.text);
    if number.is_none() {
        problems.add(word, || tr!("problem-not-a-number", found = quotation(word.text)));
    }
    number
}

/// Reports the `000` of `1,000` or `1 000`, which would pass for a number of its own.
pub(super) fn check_thousands(line: Span, problems: &mut Problems) {
    let is_digits = |word: Span| word.text.bytes().all(|byte| byte.is_ascii_digit());
    for (head, tail) in words(line).zip(words(line).skip(1)) {
        let is_head = head.text.len() <= 3 && !head.text.starts_with('0') && is_digits(head);
        let is_tail = tail.text.len() == 3 && tail.text.starts_with('0') && is_digits(tail);
        let both = line.part(&line.whole_line[head.range().start..tail.range().end]);
        // The head, one separator and the three digits of the tail.
        let thousands_length = head.text.len() + 4;
        if is_head && is_tail && both.text.chars().count() == thousands_length {
            problems.add(both, || tr!("problem-thousands", found = quotation(both.text)));
        }
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Each run of letters in a text, in lower case. Digits and punctuation only separate them.
pub(super) fn lowercase_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty()).map(str::to_lowercase)
}
