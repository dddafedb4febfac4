//! `keys.txt`, where `#`, `,`, `;` and `/` may be keys as well as punctuation.

mod readings;

use walris_text::tr;

use super::Problems;
use super::piece::Piece;
use super::words::{check_short, quoted};
use crate::keys::KeyConflict;
use crate::{Function, Key, Keys};

const COUNT: usize = Function::ALL.len();

/// Reads fifteen keys in the order of the function numbers: characters, or names such as `Space`.
///
/// # Errors
///
/// For each word that is not a key, for any other count, and for each key bound twice.
pub fn read_keys(text: &str) -> Result<Keys, Problems> {
    check_short(text)?;
    // The count tells how the punctuation was meant. If no reading has fifteen keys, the nearest
    // one has the problems that are worth reporting.
    let mut nearest = ((usize::MAX, true), Vec::new());
    for words in readings::all(text) {
        let distance = distance(&words);
        if distance < nearest.0 {
            nearest = (distance, words);
        }
        if distance == (0, false) {
            break;
        }
    }
    bind(&nearest.1)
}

/// How many words are missing, spare or not keys, and whether a key is there twice.
fn distance(words: &[Piece]) -> (usize, bool) {
    let keys: Vec<_> = words.iter().filter_map(|word| Key::from_word(word.text)).collect();
    let faults = words.len().abs_diff(COUNT) + words.len() - keys.len();
    (faults, keys.try_into().is_ok_and(|keys| Keys::new(keys).is_err()))
}

fn bind(words: &[Piece]) -> Result<Keys, Problems> {
    let mut problems = Problems::default();
    let mut keys = Vec::new();
    for &word in words {
        match Key::from_word(word.text) {
            Some(key) => keys.push(key),
            None => problems.add(word, || tr!("keys-unknown", found = quoted(word.text))),
        }
    }
    let count = words.len();
    if count < COUNT {
        let last = words.last().copied().unwrap_or(Piece::NOTHING);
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
    let group = |(functions, owner): (&[Function], &str)| {
        let names: Vec<_> = functions.iter().map(|function| function.name()).collect();
        let words: Vec<_> = functions.iter().map(|&function| keys.key(function).word()).collect();
        format!("# {owner}{}\n{}\n", names.join(", "), words.join(" "))
    };
    Function::ALL.chunks(5).zip(owners).map(group).collect()
}
