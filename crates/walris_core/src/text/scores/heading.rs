//! The lines of `scores.txt` that are not meant as entries.

use super::entry;
use crate::text::piece::Piece;
use crate::text::words::{has_digit, letter_runs, lines};

/// Any words could be a name whose score was forgotten, so a title is known by these.
const TITLE_WORDS: &str = "all best fame hall high highscore leaderboard list my name names of our \
    place player players points rank ranking results score scores sep table ten top walris";

/// Each line, and whether it is a comment, a title, a row of column names or a rule.
pub(super) fn classify(text: &str) -> impl Iterator<Item = (Piece<'_>, bool)> + Clone {
    lines(text).enumerate().map(|(index, line)| {
        let text = line.text;
        // Three words at the very top are more likely a title than a name.
        let is_phrase =
            || !has_digit(text) && !text.contains('\t') && letter_runs(text).count() > 2;
        let is_title = || is_title(text) || index == 0 && is_phrase();
        (line, is_comment(text) || entry::as_written(text).is_none() && is_title())
    })
}

/// The lines that are meant as entries.
pub(super) fn entry_lines(text: &str) -> impl Iterator<Item = Piece<'_>> + Clone {
    classify(text).filter(|(_, is_heading)| !is_heading).map(|(line, _)| line)
}

/// `#1` may be a rank, `#team 120` a name, and `#N/A` a spreadsheet's lost score.
fn is_comment(line: &str) -> bool {
    let could_be_entry = |rest: &str| {
        rest.starts_with(char::is_alphanumeric)
            && (has_digit(rest) || rest.contains(['\t', '/', '!']))
    };
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !could_be_entry(rest))
}

fn is_title(line: &str) -> bool {
    if line.chars().all(|c| c.is_whitespace() || "=-_*~,;|+\"".contains(c)) {
        return true;
    }
    let (mut known, mut others, mut is_sure) = (0_usize, 0_usize, false);
    for word in letter_runs(line) {
        *if TITLE_WORDS.split(' ').any(|known| known == word) {
            &mut known
        } else {
            &mut others
        } += 1;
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
