//! Showing a part of a file, however long or hostile that part is.

use super::zero_width::is_zero_width;
use crate::Entry;

/// The first `longest` characters of a text, on one line and safe to print or to lay out.
///
/// `…` is added if there were more. A tab becomes a space, and any other character that
/// [`Entry::allows`] refuses becomes `�`. The time taken does not depend on what is cut off.
pub fn printable(text: &str, longest: usize) -> String {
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

/// As [`printable`], but a zero-width character becomes `�` too, since it may be a line's fault.
pub(super) fn revealed(text: &str, longest: usize) -> String {
    printable(text, longest).replace(is_zero_width, "\u{FFFD}")
}

/// A part of a file as a message quotes it: short, and with every character visible.
pub(super) fn quotation(text: &str) -> String {
    revealed(text, 32)
}
