//! A limit on any text that is laid out.

/// The most characters that are laid out. No message has so many, but a text from a file can, and
/// laying out a million letters takes a gigabyte.
const LONGEST: usize = 400;

/// The text as one line of at most [`LONGEST`] characters.
pub(crate) fn clip(text: String) -> String {
    if text.len() <= LONGEST && !text.contains(char::is_control) {
        return text;
    }
    walris_core::text::printable(&text, LONGEST)
}
