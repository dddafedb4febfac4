//! What a file's lines have in common, which settles a line that is unclear by itself.

use super::entry::{self, EntryError, LineEnd, SplitLine};
use super::heading::entry_lines;
use crate::Entry;
use crate::text::words::parse_integer;

/// How the lines that the game did not write are laid out.
pub(super) struct Layout {
    /// How many lines start with 1, 2, 3 and so on, with no mark that makes those ranks.
    bare_ranks: u8,
    /// The end at which all the unambiguous lines have their scores, if they agree.
    usual: Option<LineEnd>,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let lines = entry_lines(text).map(|line| line.text);
        let is_typed = |line: &&str| entry::read_saved(line).is_none();
        // Ranks start at the top, so the lines that were kept below a saved table have none.
        let bare_ranks = count_bare_ranks(lines.clone().take_while(is_typed)).unwrap_or(0);
        let mut layout = Self { bare_ranks, usual: None };
        let typed = lines.filter(is_typed);
        let mut ends = typed.filter_map(|line| Some(entry::read(layout.data(line), None).ok()?.1));
        if let Some(first) = ends.next()
            && ends.all(|end| end == first)
        {
            layout.usual = Some(first);
        }
        layout
    }

    pub fn read(&self, line: &str) -> Result<Entry, EntryError> {
        match entry::read_saved(line) {
            Some(entry) => Ok(entry),
            None => entry::read(self.data(line), self.usual).map(|(entry, _)| entry),
        }
    }

    /// The line without its rank and its comment.
    fn data<'a>(&self, line: &'a str) -> &'a str {
        let line = without_comment(line);
        let first = SplitLine::new(line, LineEnd::First);
        if is_marked_rank(first.word) || self.is_bare_rank(&first) { first.rest } else { line }
    }

    fn is_bare_rank(&self, first: &SplitLine) -> bool {
        first.word.parse().is_ok_and(|rank| (1..=self.bare_ranks).contains(&rank))
    }

    /// The line with a dot after a bare rank, which would pass for a score away from the others.
    pub fn with_marked_rank(&self, line: &str) -> String {
        let first = SplitLine::new(line, LineEnd::First);
        if self.is_bare_rank(&first) {
            line.replacen(first.word, &format!("{}.", first.word), 1)
        } else {
            line.to_owned()
        }
    }
}

/// The line up to its comment. A name may hold a `#`, so only one between spaces starts a comment.
fn without_comment(line: &str) -> &str {
    let marks = [" # ", "\t# ", " // ", "\t// "];
    &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}

/// Whether a word is a rank by its form: `1.`, `1)`, `(1)`, `#1` or `1st`.
fn is_marked_rank(word: &str) -> bool {
    let digits = word.trim_start_matches(['#', '(']);
    let marks = [".)", ".", ")", "st", "nd", "rd", "th"];
    let digits = marks.iter().find_map(|mark| digits.strip_suffix(mark)).unwrap_or(digits);
    digits.len() < word.len() && parse_integer::<u8>(digits).is_some()
}

/// The last rank, if lines count up from 1 while their scores go down. Ties may share a rank.
fn count_bare_ranks<'a>(lines: impl Iterator<Item = &'a str>) -> Option<u8> {
    let mut count = 0_u8;
    // The rank and the score of the last line that had both.
    let mut previous = None;
    let mut is_proven = false;
    for line in lines {
        let first = SplitLine::new(without_comment(line), LineEnd::First);
        let Some(rank) = first.number() else { continue };
        let is_next = rank == i64::from(count) + 1;
        let score = match entry::read(first.rest, None) {
            Ok((entry, _)) => Some(entry.score()),
            Err(EntryError::TwoNumbers) => None,
            // A rank that lost its score, or an entry that someone added without a rank.
            Err(EntryError::NoScore) => {
                if is_next {
                    count = count.checked_add(1)?;
                }
                continue;
            }
        };
        let is_tie = previous == Some((rank, score));
        let rises = matches!((previous, score), (Some((_, Some(old))), Some(new)) if new > old);
        if (!is_next && !is_tie) || rises {
            return None;
        }
        // One line proves nothing, unless the rank has a column to itself.
        is_proven |= previous.is_some() || line.matches(['\t', ';', '|']).count() >= 2;
        count = count.checked_add(1)?;
        previous = Some((rank, score));
    }
    is_proven.then_some(count)
}
