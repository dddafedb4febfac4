//! The lines of `scores.txt` that are not meant as entries.

use super::entry;
use crate::text::span::Span;
use crate::text::words::{has_digit, lines, lowercase_words};

/// The words that mark a line as a title. Any others could be a name whose score was forgotten.
const TITLE_WORDS: &str = "all best fame hall high highscore leaderboard list my name names of our \
    place player players points rank ranking results score scores sep table ten top walris";

/// Each line, and whether it is a comment, a title, a row of column names or a rule.
pub(super) fn classify(text: &str) -> impl Iterator<Item = (Span<'_>, bool)> + Clone {
    lines(text).enumerate().map(|(index, line)| {
        let text = line.text;
        // Three words at the very top are more likely a title than a name.
        let is_phrase =
            || !has_digit(text) && !text.contains('\t') && lowercase_words(text).count() > 2;
        let is_title = || is_title(text) || (index == 0 && is_phrase());
        (line, is_comment(text) || (entry::read_saved(text).is_none() && is_title()))
    })
}

/// The lines that are meant as entries.
pub(super) fn entry_lines(text: &str) -> impl Iterator<Item = Span<'_>> + Clone {
    classify(text).filter(|(_, is_heading)| !is_heading).map(|(line, _)| line)
}

/// Whether a line is a comment. Not every `#` starts one:
/// `#1` may be a rank, `#team 120` a name, and `#N/A` a spreadsheet's lost score.
fn is_comment(line: &str) -> bool {
    let could_be_entry = |rest: &str| {
        rest.starts_with(char::is_alphanumeric)
            && (has_digit(rest) || rest.contains(['\t', '/', '!']))
    };
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !could_be_entry(rest))
}

/// Whether a line is a rule such as `=====`, or is made mostly of the words of titles.
fn is_title(line: &str) -> bool {
    if line.chars().all(|c| c.is_whitespace() || "=-_*~,;|+\"".contains(c)) {
        return true;
    }
    let mut known = 0_usize;
    let mut others = 0_usize;
    let mut is_sure = false;
    for word in lowercase_words(line) {
        if TITLE_WORDS.split(' ').any(|title_word| title_word == word) {
            known += 1;
        } else {
            others += 1;
        }
        is_sure |= word.ends_with("scores") || word == "report";
    }
    if !has_digit(line) {
        return is_sure || known > others;
    }
    // `Top 10` and `High scores 2024` are not entries, but `Best player 120` is one.
    let rest = line.to_lowercase().replace("top 10", "").replace("top10", "");
    let is_entry = line.starts_with(|c: char| c.is_numeric() || c == '-') || line.contains('\t');
    !is_entry && known > others && (is_sure || !has_digit(&rest))
}
