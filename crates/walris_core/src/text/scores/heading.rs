//! The lines of `scores.txt` that are not meant as entries.

use super::entry;
use crate::text::words::{has_digit, letter_runs};

/// Any words could be a name whose score was forgotten, so a title is known by these.
const TITLE_WORDS: [&str; 27] = [
    "all",
    "best",
    "fame",
    "hall",
    "high",
    "highscore",
    "highscores",
    "leaderboard",
    "list",
    "my",
    "name",
    "names",
    "of",
    "our",
    "place",
    "player",
    "players",
    "points",
    "rank",
    "results",
    "score",
    "scores",
    "sep",
    "table",
    "ten",
    "top",
    "walris",
];

/// Whether a line is a comment, a title, a row of column names or a rule.
pub(super) fn is_heading(line: &str) -> bool {
    // `#1` may be a rank.
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
        || line.starts_with("//");
    is_comment || entry::as_written(line).is_none() && is_title(line)
}

fn is_title(line: &str) -> bool {
    if line.chars().all(|c| c.is_whitespace() || "=-_*~,;|+\"".contains(c)) {
        return true;
    }
    let (mut known, mut others, mut has_scores) = (0_usize, 0_usize, false);
    for word in letter_runs(line) {
        *if TITLE_WORDS.contains(&word.as_str()) { &mut known } else { &mut others } += 1;
        has_scores |= word.ends_with("scores");
    }
    if !has_digit(line) {
        return has_scores || known > others;
    }
    // `Top 10` and `High scores 2024` are not entries, but `Best player 120` is one.
    let rest = line.to_lowercase().replace("top 10", "").replace("top10", "");
    let is_entry = line.starts_with(|c: char| c.is_numeric() || c == '-') || line.contains('\t');
    !is_entry && known > others && (has_scores || !has_digit(&rest))
}
