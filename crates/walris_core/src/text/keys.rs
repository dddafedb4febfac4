//! `keys.txt`, where `#`, `,`, `;` and `/` may be keys as well as punctuation.

use super::Problems;
use super::words::{lines, quoted, split_comment};
use crate::{Function, Key, Keys};

type Words<'a> = Vec<(usize, &'a str)>;

/// Reads fifteen keys in the order of the function numbers: characters, or names such as `Space`.
///
/// # Errors
///
/// For each word that is not a key, for any other count, and for a key bound twice.
pub fn read_keys(text: &str) -> Result<Keys, Problems> {
    let is_comma = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let spaced = words(text, without_comment, char::is_whitespace);
    // Only one way to take the punctuation gives fifteen keys, so the count tells which was meant.
    let other_readings = [
        words(text, without_prose, char::is_whitespace),
        words(text, without_comment, is_comma),
        run_together(&spaced),
    ];
    let is_complete = |words: &&Words| {
        words.len() == Function::ALL.len() && words.iter().all(|(_, w)| Key::from_word(w).is_some())
    };
    bind([&spaced].into_iter().chain(&other_readings).find(is_complete).unwrap_or(&spaced))
}

fn words<'a>(text: &'a str, data: fn(&str) -> &str, is_separator: fn(char) -> bool) -> Words<'a> {
    lines(text)
        .flat_map(|(number, line)| data(line).split(is_separator).map(move |word| (number, word)))
        .filter(|(_, word)| !word.is_empty())
        .collect()
}

fn without_comment(line: &str) -> &str {
    split_comment(line).0
}

/// Keeps a `#` that only keys follow.
fn without_prose(line: &str) -> &str {
    let (data, comment) = split_comment(line);
    if comment.split_whitespace().all(|word| Key::from_word(word).is_some()) { line } else { data }
}

/// Takes every character for a key, unless a word is a key's name.
fn run_together<'a>(words: &Words<'a>) -> Words<'a> {
    let split = |&(line, word): &(usize, &'a str)| -> Words<'a> {
        match Key::from_word(word) {
            Some(_) => vec![(line, word)],
            None => word.split_inclusive(|_| true).map(|character| (line, character)).collect(),
        }
    };
    words.iter().flat_map(split).collect()
}

fn bind(words: &Words) -> Result<Keys, Problems> {
    let mut problems = Problems::default();
    let mut keys = Vec::new();
    for &(line, word) in words {
        let key = Key::from_word(word).ok_or_else(|| {
            format!("found {}; expected one character, or a name such as Space or Up", quoted(word))
        });
        keys.extend(problems.check(line, key));
    }
    if !problems.as_slice().is_empty() {
        return Err(problems);
    }
    match keys.try_into().map(Keys::new) {
        Ok(Ok(keys)) => return Ok(keys),
        Ok(Err(conflict)) => problems.add(words[usize::from(conflict.second.number())].0, conflict),
        Err(_) => {
            let line = words.get(Function::ALL.len()).or(words.last()).map_or(1, |(line, _)| *line);
            let fault = match Function::ALL.get(words.len()) {
                Some(function) => format!("none for {function}"),
                None => "more after the one for demo".to_owned(),
            };
            problems
                .add(line, format!("there are {} keys, with {fault}; expected 15", words.len()));
        }
    }
    Err(problems)
}

/// Writes the keys in three lines, with a comment above each.
pub fn write_keys(keys: &Keys) -> String {
    let owners = ["left player: ", "right player: ", ""];
    let group = |(functions, owner): (&[Function], &str)| {
        let names: Vec<_> = functions.iter().map(|function| function.name()).collect();
        let words: Vec<_> = functions.iter().map(|&function| keys.key(function).word()).collect();
        format!("# {owner}{}\n{}\n", names.join(", "), words.join(" "))
    };
    Function::ALL.chunks(5).zip(owners).map(group).collect()
}
