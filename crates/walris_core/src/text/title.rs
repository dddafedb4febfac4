//! Telling a title from a line of numbers with a typing mistake in it.

use super::span::Span;
use super::words::{data_lines, has_digit, words};

/// The most lines above the data: a title, its underline, a date and a row of column names.
pub(super) const MAX_TITLE_LINES: usize = 4;

/// Whether a line starts with a real word and has more real words than numbers.
pub(super) fn is_title(line: Span) -> bool {
    let mut words = words(line).filter(|word| word.text.contains(char::is_alphanumeric)).peekable();
    let Some(first) = words.peek().map(|word| word.text) else { return is_underline(line.text) };
    let mut prose_count = 0_usize;
    let mut number_count = 0_usize;
    for word in words {
        if is_prose(word.text) {
            prose_count += 1;
        } else if has_digit(word.text) {
            number_count += 1;
        }
    }
    (is_prose(first) || first == "A") && prose_count > number_count
}

fn is_underline(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| "=-_*~ ".contains(c))
}

/// Whether a word is a real one or the name of a column, and not a mistyped number.
fn is_prose(word: &str) -> bool {
    // Columns are called `x`, `y` or `x1`. `lO` is a ten, typed with letters.
    let is_axis = matches!(word.trim_end_matches(char::is_numeric), "x" | "y" | "X" | "Y");
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    is_axis || (!has_digit(word) && letters().count() > 1 && letters().any(|c| !"OoIl".contains(c)))
}

/// The lines of a file of numbers: those of its title, and the rest.
pub(super) fn split_title(text: &str) -> (Vec<Span<'_>>, impl Iterator<Item = Span<'_>> + Clone) {
    let lines = data_lines(text);
    let mut title: Vec<_> =
        lines.clone().take(MAX_TITLE_LINES).take_while(|&l| is_title(l)).collect();
    // With no data below it, a line of words is more likely the wrong file than a title.
    if lines.clone().nth(title.len()).is_none() {
        title.clear();
    }
    let rest = lines.skip(title.len());
    (title, rest)
}
