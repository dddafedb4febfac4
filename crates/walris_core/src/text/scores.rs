//! `scores.txt`.

use super::Problems;
use super::words::{lines, quoted, whole};
use crate::{Entry, TopTen};

/// Reads one entry a line: the score, a tab, the name. The best ten count, in any order.
///
/// A line that cannot be read is a problem, and the others still count.
pub fn read_scores(text: &str) -> (TopTen, Problems) {
    let (mut top_ten, mut problems) = (TopTen::default(), Problems::default());
    for (number, line) in lines(text).filter(|(_, line)| !is_comment(line)) {
        if let Some(entry) = problems.check(number, read_entry(line)) {
            top_ten.insert(entry);
        }
    }
    (top_ten, problems)
}

/// Only a whole line can be a comment here, since a name may hold a `#`. `#1` may be a rank.
fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        || line.starts_with("//")
}

fn read_entry(line: &str) -> Result<Entry, String> {
    let split = line.split_once('\t').or_else(|| line.split_once(char::is_whitespace));
    let (score, name) = split.unwrap_or((line, ""));
    // `1 120 Ann` could be a rank, a thousands gap or a name. Only a tab would settle it.
    let has_more_numbers = name.contains('\t') || !line.contains('\t');
    let next_word = name.split_whitespace().next().and_then(whole::<i64>);
    whole(score.trim())
        .filter(|_| !(has_more_numbers && next_word.is_some()))
        .map(|score| Entry::new(score, name))
        .ok_or_else(|| format!("found {}; expected a score, a tab and a name", quoted(line)))
}

/// The text of `scores.txt` with one more entry, best first.
///
/// Comments stay at the top. Lines that cannot be read stay at the bottom, for their owner to mend.
pub fn add_score(text: &str, entry: Entry) -> String {
    let (mut top_ten, _) = read_scores(text);
    top_ten.insert(entry);
    let others = lines(text).map(|(_, line)| line).filter(|line| read_entry(line).is_err());
    let (comments, unread): (Vec<_>, Vec<_>) =
        others.map(|line| format!("{line}\n")).partition(|line| is_comment(line));
    let entries =
        top_ten.entries().iter().map(|entry| format!("{}\t{}\n", entry.score(), entry.name()));
    comments.into_iter().chain(entries).chain(unread).collect()
}
