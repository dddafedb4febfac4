//! The score and the name in one line.

use walris_text::tr;

use crate::Entry;
use crate::text::words::{has_digit, quoted, whole};

/// Which end of a line has the score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    First,
    Last,
}

/// Why a line is not an entry.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    NoScore,
    TwoNumbers,
}

impl Fault {
    pub fn message(self, line: &str) -> String {
        match self {
            Self::NoScore => tr!("scores-no-score", found = quoted(line)),
            Self::TwoNumbers => tr!("scores-two-numbers", found = quoted(line)),
        }
    }
}

/// A line as the game writes it. That always means the same, whatever the name holds.
pub(super) fn as_written(line: &str) -> Option<Entry> {
    let (score, name) = line.split_once('\t').unwrap_or((line, ""));
    whole(score.trim()).filter(|_| !name.contains('\t')).map(|score| Entry::new(score, name))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | ':' | '=' | '"')
}

/// A line, cut after its first word or before its last.
pub(super) struct Cut<'a> {
    pub word: &'a str,
    gap: &'a str,
    pub rest: &'a str,
}

impl<'a> Cut<'a> {
    pub fn new(line: &'a str, end: End) -> Self {
        let line = line.trim_matches(is_gap);
        if end == End::First {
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
        whole(self.word)
    }

    /// Whether the gap is more than the space that a name could hold.
    fn is_column(&self) -> bool {
        self.gap.chars().nth(1).is_some() || self.gap.contains(['\t', ',', ';', '|', ':', '='])
    }

    fn entry(&self, score: i64) -> Entry {
        const DASHES: [char; 3] = ['-', '–', '—'];
        let name = self.rest;
        let name = name.strip_prefix(DASHES).filter(|name| name.starts_with(' ')).unwrap_or(name);
        let name = name.strip_suffix(DASHES).filter(|name| name.ends_with(' ')).unwrap_or(name);
        Entry::new(score, name)
    }
}

/// Reads a line without a rank. `usual` is where the file's plain lines have their scores.
pub(super) fn read(line: &str, usual: Option<End>) -> Result<(Entry, End), Fault> {
    let [first, last] = [End::First, End::Last].map(|end| Cut::new(line, end));
    // Where there are tabs, they alone mark the columns.
    let has_tab = line.trim_matches(is_gap).contains('\t');
    let score = |cut: &Cut| cut.number().filter(|_| !has_tab || cut.gap.contains('\t'));
    let (end, score) = match (score(&first), score(&last)) {
        (None, None) => return Err(Fault::NoScore),
        (Some(score), _) if first.rest.is_empty() => return Ok((first.entry(score), End::First)),
        (Some(score), None) => (End::First, score),
        // A first word such as `1.200` is a score gone wrong, not a name.
        (None, Some(_)) if first.number().is_none() && is_numeral(first.word) => {
            return Err(Fault::TwoNumbers);
        }
        (None, Some(score)) => (End::Last, score),
        (Some(a), Some(b)) => {
            let marked = match (first.is_column(), last.is_column()) {
                (true, false) => Some(End::First),
                (false, true) => Some(End::Last),
                _ => usual,
            };
            // The smaller number may be a rank, or the 2 of `Player 2`.
            match marked {
                Some(End::First) if a.unsigned_abs() > b.unsigned_abs() => (End::First, a),
                Some(End::Last) if b.unsigned_abs() > a.unsigned_abs() => (End::Last, b),
                _ => return Err(Fault::TwoNumbers),
            }
        }
    };
    let cut = if end == End::First { first } else { last };
    if has_rival(&cut, end) { Err(Fault::TwoNumbers) } else { Ok((cut.entry(score), end)) }
}

fn is_numeral(word: &str) -> bool {
    has_digit(word) && !word.contains(char::is_alphabetic)
}

/// Whether the number next to the score could be the score itself, or a part of it.
fn has_rival(score: &Cut, end: End) -> bool {
    let next = Cut::new(score.rest, end);
    if !is_numeral(next.word) {
        return false;
    }
    match end {
        // `1 120 Ann` could have a rank, a thousands gap or a name with a number.
        End::First => true,
        End::Last => {
            let could_be_thousands =
                !score.is_column() && score.word.len() == 3 && !next.word.starts_with('0');
            could_be_thousands || score.gap == "," || next.is_column()
        }
    }
}
