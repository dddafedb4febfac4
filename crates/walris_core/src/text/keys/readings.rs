//! The ways to split `keys.txt` into keys, which differ in what they take for punctuation.

use crate::Key;
use crate::text::span::Span;
use crate::text::title::MAX_TITLE_LINES;
use crate::text::words::{lines, split_comment};

/// Which `#` starts a comment.
#[derive(Clone, Copy)]
enum Comments {
    /// Every `#` does.
    Every,
    /// Every `#` but one that is a line's only key, as in `#` or `# # flip`.
    NotAlone,
    /// Every `#` but one inside a word, and one that only keys follow.
    BeforeProse,
}

/// What stands between keys, besides spaces.
#[derive(Clone, Copy)]
enum Separators {
    None,
    /// Commas and semicolons, however many.
    Any,
    /// Just one of this character, so that the `,` in `a,,,b` is a key.
    One(char),
}

/// Each reading's words, the plainest reading first.
pub(super) fn all(text: &str) -> impl Iterator<Item = Vec<Span<'_>>> {
    let lines: Vec<_> = lines(text).collect();
    // The lines where the keys may start: the first, and the one after each line of a title.
    let mut starts = vec![0];
    let with_data =
        lines.iter().enumerate().filter(|(_, line)| !split_comment(line.text).0.is_empty());
    for (index, line) in with_data.take(MAX_TITLE_LINES) {
        if !is_title(line.text) {
            break;
        }
        starts.push(index + 1);
    }
    let mut ways = Vec::new();
    for is_run_together in [false, true] {
        for comments in [Comments::Every, Comments::NotAlone, Comments::BeforeProse] {
            for separators in
                [Separators::None, Separators::Any, Separators::One(','), Separators::One(';')]
            {
                for &start in &starts {
                    ways.push((start, comments, separators, is_run_together));
                }
            }
        }
    }
    ways.into_iter().map(move |(start, comments, separators, is_run_together)| {
        let data = lines[start..].iter().map(|&line| comments.strip(line, separators));
        let words = data.flat_map(|line| separators.split(line));
        if is_run_together { words.flat_map(split_run).collect() } else { words.collect() }
    })
}

/// Whether a line is a title or a row of column names: at least half its words are not keys.
fn is_title(line: &str) -> bool {
    let line = Span::of_line(1, split_comment(line).0);
    let words = Separators::Any.split(line);
    2 * words.iter().filter(|word| is_key(word)).count() <= words.len()
}

fn is_key(word: &Span) -> bool {
    Key::from_word(word.text).is_some()
}

impl Comments {
    /// The line without its comment.
    fn strip(self, line: Span<'_>, separators: Separators) -> Span<'_> {
        let plain = split_comment(line.text).0;
        line.part(match self {
            Self::Every => plain,
            Self::NotAlone => match line.text.strip_prefix('#') {
                Some(rest) if !rest.starts_with('#') && split_comment(rest).0.is_empty() => {
                    &line.text[..1]
                }
                _ => plain,
            },
            Self::BeforeProse => with_hash_key(line, separators).unwrap_or(plain),
        })
    }
}

/// A line's data, if its first `#` can be a key.
fn with_hash_key(line: Span<'_>, separators: Separators) -> Option<&str> {
    let text = line.text.split("//").next()?;
    // A key is there only once, so a second `#` is a comment's.
    let mut marks = text.match_indices('#').map(|(at, _)| at);
    let mark = marks.next()?;
    let data = text[..marks.next().unwrap_or(text.len())].trim_end();
    let after = &data[mark + 1..];
    // `# left` and `# right up` are notes, although those words name keys.
    let is_direction = |word: &str| {
        ["left", "right", "up", "down"].iter().any(|name| name.eq_ignore_ascii_case(word))
    };
    if !after.is_empty() && after.split_whitespace().all(is_direction) {
        return None;
    }
    let words = separators.split(line.part(data));
    let is_in_word = mark > 0 && !after.starts_with(char::is_whitespace);
    // At a line's start, a run such as `#sqad` is known by its whole groups of five.
    let is_run = words.len() == 1 && data.chars().count().is_multiple_of(5);
    let only_keys_follow = words.iter().filter(|word| word.range().end > mark).all(is_key);
    (is_in_word || is_run || only_keys_follow).then_some(data)
}

impl Separators {
    fn split(self, line: Span<'_>) -> Vec<Span<'_>> {
        let words = match self {
            Self::None => line.split(char::is_whitespace).collect(),
            Self::Any => line.split(|c| c.is_whitespace() || c == ',' || c == ';').collect(),
            Self::One(separator) => split_list(line, separator),
        };
        words.into_iter().map(|word| word.part(unquoted(word.text))).collect()
    }
}

/// The words of a line in which one `separator` follows each key.
fn split_list(line: Span<'_>, separator: char) -> Vec<Span<'_>> {
    let mut words = Vec::new();
    let mut rest = line.text.trim_start();
    while let Some(first) = rest.chars().next() {
        // The first character is a key whatever it is, and so is one in quotes.
        let is_quoted = rest.strip_prefix('"').is_some_and(|rest| {
            rest.strip_prefix(separator).is_some_and(|rest| rest.starts_with('"'))
        });
        let taken = if is_quoted { 3 } else { first.len_utf8() };
        let length = rest[taken..].find(|c: char| c == separator || c.is_whitespace());
        let (word, after) = rest.split_at(length.map_or(rest.len(), |length| taken + length));
        words.push(line.part(word));
        rest = after.trim_start();
        rest = rest.strip_prefix(separator).unwrap_or(rest).trim_start();
    }
    words
}

/// The word without the single or double quotes around it.
fn unquoted(word: &str) -> &str {
    let inside = ['"', '\''].iter().find_map(|&q| word.strip_prefix(q)?.strip_suffix(q));
    inside.filter(|inside| !inside.is_empty()).unwrap_or(word)
}

/// The keys of a word that runs them together, such as `wsqad`.
/// A short or capitalised word, such as `F1` or `Ctrl`, is meant as a name.
fn split_run(word: Span<'_>) -> Vec<Span<'_>> {
    let count = word.text.chars().count();
    let is_capitalised = word
        .text
        .strip_prefix(char::is_uppercase)
        .is_some_and(|rest| count < 10 && rest.chars().all(char::is_lowercase));
    if count < 4 || is_capitalised || is_key(&word) {
        return vec![word];
    }
    word.text.matches(|_: char| true).map(|character| word.part(character)).collect()
}
