//! Telling a title from a line of numbers with a slip in it.

use super::piece::Piece;
use super::words::{data_lines, has_digit, words};

/// A title, its underline, a date and a row of column names.
pub(super) const MOST_LINES: usize = 4;

/// Whether a line starts with a real word and has more of those than of anything else.
pub(super) fn is_title(line: Piece) -> bool {
    let mut words = words(line).filter(|word| word.text.contains(char::is_alphanumeric)).peekable();
    let Some(first) = words.peek().map(|word| word.text) else { return is_underline(line.text) };
    let (mut prose, mut others) = (0_usize, 0_usize);
    for word in words {
        prose += usize::from(is_prose(word.text));
        others += usize::from(has_digit(word.text) && !is_prose(word.text));
    }
    (is_prose(first) || first == "A") && prose > others
}

fn is_underline(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| "=-_*~ ".contains(c))
}

fn is_prose(word: &str) -> bool {
    // Columns are called `x`, `y` or `x1`. `lO` is a ten, typed with letters.
    let is_axis = matches!(word.trim_end_matches(char::is_numeric), "x" | "y" | "X" | "Y");
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    is_axis || !has_digit(word) && letters().count() > 1 && letters().any(|c| !"OoIl".contains(c))
}

/// The lines of a file of numbers: those of its title, and the rest.
pub(super) fn split_title(text: &str) -> (Vec<Piece<'_>>, impl Iterator<Item = Piece<'_>> + Clone) {
    let lines = data_lines(text);
    let mut title: Vec<_> = lines.clone().take(MOST_LINES).take_while(|&l| is_title(l)).collect();
    // With nothing below them, the words are more likely the wrong file than a title.
    if lines.clone().nth(title.len()).is_none() {
        title.clear();
    }
    let rest = lines.skip(title.len());
    (title, rest)
}
