//! What a file's lines have in common, which settles a line that is unclear by itself.

use super::entry::{self, Cut, End, Fault};
use super::heading::is_heading;
use crate::Entry;
use crate::text::words::{lines, whole};

/// How the lines that the game did not write are laid out.
pub(super) struct Layout {
    /// They start with 1, 2, 3 and so on, with no mark that says so.
    has_bare_ranks: bool,
    /// Where all the clear ones have their scores.
    usual: Option<End>,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let typed = lines(text).map(|line| line.text);
        let typed = typed.filter(|line| entry::as_written(line).is_none() && !is_heading(line));
        let mut layout = Self { has_bare_ranks: has_bare_ranks(typed.clone()), usual: None };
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
        let is_rank = is_marked_rank(first.word) || self.has_bare_ranks && first.number().is_some();
        if is_rank { first.rest } else { line }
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

/// Whether the lines count up from 1 while their scores go down. Tied entries may share a rank.
fn has_bare_ranks<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut count, mut previous, mut is_proven) = (0, None, false);
    for line in lines {
        let first = Cut::new(without_comment(line), End::First);
        let Some(rank) = first.number() else { continue };
        count += 1;
        let score = match entry::read(first.rest, None) {
            Ok((entry, _)) => Some(entry.score()),
            Err(Fault::TwoNumbers) => None,
            Err(Fault::NoScore) if rank == count => continue,
            Err(Fault::NoScore) => return false,
        };
        let is_tie = previous == Some((rank, score));
        let rises = matches!((previous, score), (Some((_, Some(old))), Some(new)) if new > old);
        if rank != count && !is_tie || rises {
            return false;
        }
        // One line proves nothing, unless the rank has a column to itself.
        is_proven |= previous.is_some() || line.matches(['\t', ';', '|']).count() >= 2;
        previous = Some((rank, score));
    }
    is_proven
}
