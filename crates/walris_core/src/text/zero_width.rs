//! Characters that take no room on screen, which come along with pasted text.

/// Whether a character has no width and no mark of its own.
pub(super) fn is_zero_width(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' // soft hyphen
        | '\u{34F}' // grapheme joiner
        | '\u{61C}' // Arabic letter mark
        | '\u{180E}' // Mongolian vowel separator
        | '\u{200B}'..='\u{200F}' // zero-width space, joiners and marks of direction
        | '\u{202A}'..='\u{202E}' // changes of direction
        | '\u{2060}'..='\u{206F}' // word joiner, invisible operators and isolates
        | '\u{FE00}'..='\u{FE0F}' // variation selectors
        | '\u{FEFF}' // byte order mark
    )
}

/// Calls `read` on the text as its writer sees it, without the zero-width characters.
///
/// If that fails, a text that can be read only with them is still accepted: some keyboards have a
/// key that types one, so `keys.txt` may bind it.
pub(super) fn read_visible<T, E>(text: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    if !text.contains(is_zero_width) {
        return read(text);
    }
    match read(&text.replace(is_zero_width, "")) {
        Ok(value) => Ok(value),
        Err(problems) => read(text).or(Err(problems)),
    }
}
