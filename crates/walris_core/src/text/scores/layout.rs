//! What a file's lines have in common, which settles a line that is unclear by itself.

use super::entry::{self, Cut, End, Fault};
use super::heading::entry_lines;
use crate::Entry;
use crate::text::words::whole;

/// How the lines that the game did not write are laid out.
pub(super) struct Layout {
    /// How many start with 1, 2, 3 and so on, with no mark that says so.
    bare_ranks: u8,
    /// Where all the clear ones have their scores.
    usual: Option<End>,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let lines = entry_lines(text).map(|line| line.text);
        let is_typed = |line: &&str| entry::as_written(line).is_none();
        // Ranks start at the top, so the lines that were kept below a saved table have none.
        let bare_ranks = count_bare_ranks(lines.clone().take_while(is_typed)).unwrap_or(0);
        let (mut layout, typed) = (Self { bare_ranks, usual: None }, lines.filter(is_typed));
        let mut ends = typed.filter_map(|line| Some(entry::read(layout.data(line), None).ok()?.1));
        layout.usual = ends.next().filter(|&first| ends.all(|end| end == first));
        layout
    }

    pub fn read(&self, line: &str) -> Result<Entry, Fault> {
        match entry::as_written(line) {
            Some(entry) => Ok(entry),
            None => entry::read(self.data(line), self.usual).map(|(entry, _)| entry),
        }
    }

    /// The line without its rank and its comment.
    fn data<'a>(&self, line: &'a str) -> &'a str {
        let line = without_comment(line);
        let first = Cut::new(line, End::First);
        if is_marked_rank(first.word) || self.is_bare_rank(&first) { first.rest } else { line }
    }

    fn is_bare_rank(&self, first: &Cut) -> bool {
        first.word.parse().is_ok_and(|rank| (1..=self.bare_ranks).contains(&rank))
    }

    /// The line with a dot after a bare rank, which would pass for a score away from the others.
    pub fn with_marked_rank(&self, line: &str) -> String {
        let first = Cut::new(line, End::First);
        let marks = usize::from(self.is_bare_rank(&first));
        line.replacen(first.word, &format!("{}.", first.word), marks)
    }
}

/// A name may hold a `#`, so only one between spaces starts a comment.
fn without_comment(line: &str) -> &str {
    let marks = [" # ", "\t# ", " // ", "\t// "];
    &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}

/// `1.`, `1)`, `(1)`, `#1` or `1st`.
fn is_marked_rank(word: &str) -> bool {
    let digits = word.trim_start_matches(['#', '(']);
    let marks = [".)", ".", ")", "st", "nd", "rd", "th"];
    let digits = marks.iter().find_map(|mark| digits.strip_suffix(mark)).unwrap_or(digits);
    digits.len() < word.len() && whole::<u8>(digits).is_some()
}

/// The last rank, if lines count up from 1 while their scores go down. Ties may share a rank.
fn count_bare_ranks<'a>(lines: impl Iterator<Item = &'a str>) -> Option<u8> {
    let (mut count, mut previous, mut is_proven) = (0_u8, None, false);
    for line in lines {
        let first = Cut::new(without_comment(line), End::First);
        let Some(rank) = first.number() else { continue };
        let is_next = rank == i64::from(count) + 1;
        let score = match entry::read(first.rest, None) {
            Ok((entry, _)) => Some(entry.score()),
            Err(Fault::TwoNumbers) => None,
            // A rank that lost its score, or an entry that someone added without a rank.
            Err(Fault::NoScore) => {
                count = count.checked_add(is_next.into())?;
                continue;
            }
        };
        let is_tie = previous == Some((rank, score));
        let rises = matches!((previous, score), (Some((_, Some(old))), Some(new)) if new > old);
        if !is_next && !is_tie || rises {
            return None;
        }
        // One line proves nothing, unless the rank has a column to itself.
        is_proven |= previous.is_some() || line.matches(['\t', ';', '|']).count() >= 2;
        (count, previous) = (count.checked_add(1)?, Some((rank, score)));
    }
    is_proven.then_some(count)
}
