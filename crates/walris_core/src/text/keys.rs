//! `keys.txt`, where `#`, `,`, `;` and `/` may be keys as well as punctuation.

mod readings;

use std::collections::HashSet;

use walris_text::tr;

use super::Problems;
use super::printable::quotation;
use super::span::Span;
use super::words::check_length;
use super::zero_width::read_visible;
use crate::keys::KeyConflict;
use crate::{Function, Key, Keys};

const COUNT: usize = Function::ALL.len();

/// Reads fifteen keys in the order of the function numbers: characters, or names such as `Space`.
///
/// # Errors
///
/// For each word that is not a key, for any other count, and for each key bound twice.
pub fn read_keys(text: &str) -> Result<Keys, Problems> {
    check_length(text)?;
    read_visible(text, read_nearest)
}

/// Tries each way to split the text into keys, and binds the nearest to fifteen different ones.
fn read_nearest(text: &str) -> Result<Keys, Problems> {
    // The count tells how the punctuation was meant. If no reading has fifteen keys, the nearest
    // one has the problems that are worth reporting.
    let mut nearest_words = Vec::new();
    let mut nearest = Distance { faults: usize::MAX, has_conflict: true };
    for words in readings::all(text) {
        let distance = Distance::of(&words);
        if distance < nearest {
            nearest = distance;
            nearest_words = words;
        }
        if distance.faults == 0 && !distance.has_conflict {
            break;
        }
    }
    bind(&nearest_words)
}

/// How far a reading is from fifteen different keys. Faults count first, and then a conflict.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// How many words are missing, spare or not keys.
    faults: usize,
    /// There are fifteen keys, but one of them is there twice.
    has_conflict: bool,
}

impl Distance {
    fn of(words: &[Span]) -> Self {
        let keys: Vec<_> = keys_of(words).into_iter().flatten().collect();
        let faults = words.len().abs_diff(COUNT) + words.len() - keys.len();
        let has_conflict = keys.try_into().is_ok_and(|keys| Keys::new(keys).is_err());
        Self { faults, has_conflict }
    }
}

/// The key of each word, or `None` for a word that is not a key.
///
/// `↑` is the arrow key, unless the file has `Up` as well. The two must then be different keys, so
/// `↑` is the character, which some keyboard layouts can type. The other arrows are alike.
fn keys_of(words: &[Span]) -> Vec<Option<Key>> {
    let mut keys = Vec::new();
    let mut given_by_name = HashSet::new();
    for word in words {
        let key = Key::from_word(word.text);
        keys.push(key);
        if word.text.chars().count() > 1 {
            given_by_name.extend(key);
        }
    }
    for (word, key) in words.iter().zip(&mut keys) {
        if let Ok(character) = word.text.parse()
            && Key::arrow(character).is_some_and(|arrow| given_by_name.contains(&arrow))
        {
            *key = Key::typing(character);
        }
    }
    keys
}

/// Gives each function the key of its word.
fn bind(words: &[Span]) -> Result<Keys, Problems> {
    let mut problems = Problems::default();
    let mut keys = Vec::new();
    for (&word, key) in words.iter().zip(keys_of(words)) {
        match key {
            Some(key) => keys.push(key),
            None => problems.add(word, || tr!("keys-unknown", found = quotation(word.text))),
        }
    }
    let count = words.len();
    if count < COUNT {
        let last = words.last().copied().unwrap_or(Span::NOWHERE);
        let function = Function::ALL[count].selector();
        problems.add(last, || tr!("keys-too-few", count = count, function = function));
        return Err(problems);
    }
    if count > COUNT {
        problems.add(words[COUNT], || tr!("keys-too-many", count = count));
        return Err(problems);
    }
    // Fewer keys than words means that some word has been reported as no key.
    let Ok(keys) = <[Key; COUNT]>::try_from(keys) else { return Err(problems) };
    for conflict in KeyConflict::all(&keys) {
        problems.add(words[usize::from(conflict.second.number())], || conflict.to_string());
    }
    problems.into_result(Keys::new(keys).ok())
}

/// Writes the keys in three lines, with a comment above each.
pub fn write_keys(keys: &Keys) -> String {
    let owners = ["left player: ", "right player: ", ""];
    let mut text = String::new();
    for (functions, owner) in Function::ALL.chunks(5).zip(owners) {
        let names: Vec<_> = functions.iter().map(|function| function.name()).collect();
        let words: Vec<_> = functions.iter().map(|&function| keys.key(function).word()).collect();
        text += &format!("# {owner}{}\n{}\n", names.join(", "), words.join(" "));
    }
    text
}
