//! Showing a part of a file in a message, however long or hostile that part is.

use crate::Entry;

/// The first `longest` characters of a text, made safe to print. `…` marks a cut.
pub(super) fn printable(text: &str, longest: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        if index == longest {
            shown.push('…');
            break;
        }
        shown.push(match character {
            '\t' => ' ',
            _ if Entry::allows(character) => character,
            _ => char::REPLACEMENT_CHARACTER,
        });
    }
    shown
}

/// A part of a file as a message quotes it: short, and safe to print.
pub(super) fn quotation(text: &str) -> String {
    printable(text, 32)
}
