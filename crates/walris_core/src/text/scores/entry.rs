//! The score and the name in one line.

use walris_text::tr;

use crate::Entry;
use crate::text::printable::quotation;
use crate::text::words::{has_digit, parse_integer};

/// Which end of a line has the score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineEnd {
    First,
    Last,
}

/// Why a line is not an entry.
#[derive(Clone, Copy)]
pub(super) enum EntryError {
    NoScore,
    TwoNumbers,
}

impl EntryError {
    pub fn message(self, line: &str) -> String {
        match self {
            Self::NoScore => tr!("scores-no-score", found = quotation(line)),
            Self::TwoNumbers => tr!("scores-two-numbers", found = quotation(line)),
        }
    }
}

/// Reads a line in the form that the game saves: a score, a tab and a name. Such a line always
/// means the same, whatever the name holds.
pub(super) fn read_saved(line: &str) -> Option<Entry> {
    let (score, name) = line.split_once('\t').unwrap_or((line, ""));
    if name.contains('\t') {
        return None;
    }
    Some(Entry::new(parse_integer(score.trim())?, name))
}

/// Whether a character can stand between a score and a name.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | ':' | '=' | '"')
}

/// A line taken apart into the word at one end, the gap next to that word, and the rest.
pub(super) struct SplitLine<'a> {
    pub word: &'a str,
    gap: &'a str,
    pub rest: &'a str,
}

impl<'a> SplitLine<'a> {
    pub fn new(line: &'a str, end: LineEnd) -> Self {
        let line = line.trim_matches(is_gap);
        if end == LineEnd::First {
            let (word, after) = line.split_at(line.find(is_gap).unwrap_or(line.len()));
            let rest = after.trim_start_matches(is_gap);
            Self { word, gap: &after[..after.len() - rest.len()], rest }
        } else {
            let (before, word) = line.split_at(line.trim_end_matches(|c| !is_gap(c)).len());
            let rest = before.trim_end_matches(is_gap);
            Self { word, gap: &before[rest.len()..], rest }
        }
    }

    pub fn number(&self) -> Option<i64> {
        parse_integer(self.word)
    }

    /// Whether the gap separates columns: it is more than the one space that a name could hold.
    fn is_column(&self) -> bool {
        self.gap.chars().nth(1).is_some() || self.gap.contains(['\t', ',', ';', '|', ':', '='])
    }

    /// The entry whose name is the rest of the line, less a dash between the name and the score.
    fn entry(&self, score: i64) -> Entry {
        const DASHES: [char; 3] = ['-', '–', '—'];
        let name = self.rest;
        let name = name.strip_prefix(DASHES).filter(|name| name.starts_with(' ')).unwrap_or(name);
        let name = name.strip_suffix(DASHES).filter(|name| name.ends_with(' ')).unwrap_or(name);
        Entry::new(score, name)
    }
}

/// Reads a typed line whose rank has been removed, and says at which end its score was.
///
/// `usual` is the end at which the file's unambiguous lines have their scores.
pub(super) fn read(line: &str, usual: Option<LineEnd>) -> Result<(Entry, LineEnd), EntryError> {
    let first = SplitLine::new(line, LineEnd::First);
    let last = SplitLine::new(line, LineEnd::Last);
    // Where there are tabs, they alone mark the columns.
    let has_tab = line.trim_matches(is_gap).contains('\t');
    let score = |split: &SplitLine| {
        if has_tab && !split.gap.contains('\t') { None } else { split.number() }
    };
    let (end, score) = match (score(&first), score(&last)) {
        (None, None) => return Err(EntryError::NoScore),
        (Some(score), _) if first.rest.is_empty() => {
            return Ok((first.entry(score), LineEnd::First));
        }
        (Some(score), None) => (LineEnd::First, score),
        // A first word such as `1.200` is a score gone wrong, not a name.
        (None, Some(_)) if first.number().is_none() && is_numeral(first.word) => {
            return Err(EntryError::TwoNumbers);
        }
        (None, Some(score)) => (LineEnd::Last, score),
        (Some(a), Some(b)) => {
            let marked = match (first.is_column(), last.is_column()) {
                (true, false) => Some(LineEnd::First),
                (false, true) => Some(LineEnd::Last),
                _ => usual,
            };
            // The smaller number may be a rank, or the 2 of `Player 2`.
            match marked {
                Some(LineEnd::First) if a.unsigned_abs() > b.unsigned_abs() => (LineEnd::First, a),
                Some(LineEnd::Last) if b.unsigned_abs() > a.unsigned_abs() => (LineEnd::Last, b),
                _ => return Err(EntryError::TwoNumbers),
            }
        }
    };
    let split = if end == LineEnd::First { first } else { last };
    if has_number_beside(&split, end) {
        Err(EntryError::TwoNumbers)
    } else {
        Ok((split.entry(score), end))
    }
}

/// Whether a word has digits and no letters, as a number does even if it is malformed.
fn is_numeral(word: &str) -> bool {
    has_digit(word) && !word.contains(char::is_alphabetic)
}

/// Whether the number next to the score could be the score itself, or a part of it.
fn has_number_beside(score: &SplitLine, end: LineEnd) -> bool {
    let next = SplitLine::new(score.rest, end);
    if !is_numeral(next.word) {
        return false;
    }
    match end {
        // `1 120 Ann` could have a rank, a thousands gap or a name with a number.
        LineEnd::First => true,
        LineEnd::Last => {
            let could_be_thousands =
                !score.is_column() && score.word.len() == 3 && !next.word.starts_with('0');
            could_be_thousands || score.gap == "," || next.is_column()
        }
    }
}
