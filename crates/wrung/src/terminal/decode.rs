//! From the bytes that a Unix terminal sends to keys.
//!
//! Crossterm's own decoder drops the keypad's middle key, which waits a turn.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const ESCAPE: u8 = 0x1b;
/// No key sends a longer sequence.
const LONGEST_SEQUENCE: usize = 32;

/// Holds the start of a key whose other bytes have yet to come.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    unfinished: Vec<u8>,
}

enum Decoded {
    Key(KeyEvent),
    Unfinished,
    Unknown,
}

impl Decoder {
    /// The keys that these bytes complete. `more_follows` says that other bytes are waiting, so
    /// that an escape at the end of these starts a sequence and is not the Escape key.
    pub fn decode(&mut self, bytes: &[u8], more_follows: bool) -> Vec<KeyEvent> {
        let mut keys = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            // A control character is never part of another key, so Control-C is never swallowed.
            if byte.is_ascii_control() {
                if self.unfinished == [ESCAPE] {
                    keys.push(KeyCode::Esc.into());
                }
                self.unfinished.clear();
            }
            self.unfinished.push(byte);
            match decode_key(&self.unfinished, more_follows || index + 1 < bytes.len()) {
                Decoded::Key(key) => keys.push(key),
                Decoded::Unfinished if self.unfinished.len() < LONGEST_SEQUENCE => continue,
                Decoded::Unfinished | Decoded::Unknown => {}
            }
            self.unfinished.clear();
        }
        keys
    }

    /// Gives up on the rest of a key, after a pause.
    pub fn reset(&mut self) {
        self.unfinished.clear();
    }
}

fn decode_key(bytes: &[u8], more_follows: bool) -> Decoded {
    match bytes {
        [ESCAPE] if more_follows => Decoded::Unfinished,
        [ESCAPE] => Decoded::Key(KeyCode::Esc.into()),
        // The Linux console's function keys have a second bracket.
        [ESCAPE, b'[' | b'O'] | [ESCAPE, b'[', b'['] => Decoded::Unfinished,
        [ESCAPE, b'[', b'[', _] => Decoded::Unknown,
        [ESCAPE, b'[' | b'O', parameters @ .., last @ b'@'..=b'~'] => {
            match sequence_code(parameters, *last) {
                Some(code) => Decoded::Key(code.into()),
                None => Decoded::Unknown,
            }
        }
        // Rxvt ends a shifted key with a dollar sign.
        [ESCAPE, b'[', .., b'$'] => Decoded::Unknown,
        [ESCAPE, b'[' | b'O', ..] => Decoded::Unfinished,
        // An escape before a character means Alt, which the game ignores.
        [ESCAPE, rest @ ..] => decode_character(rest),
        b"\r" => Decoded::Key(KeyCode::Enter.into()),
        b"\x7f" => Decoded::Key(KeyCode::Backspace.into()),
        [control @ 1..=26] => {
            let letter = char::from(b'a' + control - 1);
            Decoded::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
        }
        _ => decode_character(bytes),
    }
}

fn decode_character(bytes: &[u8]) -> Decoded {
    match str::from_utf8(bytes) {
        Ok(text) => match text.chars().next() {
            Some(character) if !character.is_control() => {
                Decoded::Key(KeyCode::Char(character).into())
            }
            _ => Decoded::Unknown,
        },
        Err(error) if error.error_len().is_none() => Decoded::Unfinished,
        Err(_) => Decoded::Unknown,
    }
}

/// The key of an escape sequence. Parameters after the first tell the modifiers, which are ignored.
fn sequence_code(parameters: &[u8], last: u8) -> Option<KeyCode> {
    let number = parameters.split(|&byte| byte == b';').next()?;
    Some(match (number, last) {
        (_, b'A') => KeyCode::Up,
        (_, b'B') => KeyCode::Down,
        (_, b'C') => KeyCode::Right,
        (_, b'D') => KeyCode::Left,
        // Xterm sends `E`, the Linux console `G` and rxvt `u`.
        (_, b'E' | b'G') | (b"", b'u') => KeyCode::KeypadBegin,
        (_, b'H') | (b"1" | b"7", b'~') => KeyCode::Home,
        (_, b'F') | (b"4" | b"8", b'~') => KeyCode::End,
        (b"5", b'~') => KeyCode::PageUp,
        (b"6", b'~') => KeyCode::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use KeyCode::{Char, Down, End, Enter, Esc, Home, KeypadBegin, Left, PageDown, PageUp, Up};

    use super::*;

    fn codes(decoder: &mut Decoder, bytes: &[u8]) -> Vec<KeyCode> {
        decoder.decode(bytes, false).into_iter().map(|key| key.code).collect()
    }

    fn decode(text: &str) -> Vec<KeyCode> {
        codes(&mut Decoder::default(), text.as_bytes())
    }

    #[test]
    fn the_keypads_middle_key_is_known_however_a_terminal_spells_it() {
        assert_eq!(decode("\x1b[E\x1bOE\x1b[G\x1bOu\x1b[1;2E"), [KeypadBegin; 5]);
    }

    #[test]
    fn the_rest_of_the_keypad_is_known_too() {
        assert_eq!(
            decode("\x1b[A\x1bOB\x1b[1;5D\x1b[5~\x1b[6~"),
            [Up, Down, Left, PageUp, PageDown]
        );
        assert_eq!(decode("\x1b[H\x1bOH\x1b[1~\x1b[7~"), [Home; 4]);
        assert_eq!(decode("\x1b[F\x1bOF\x1b[4~\x1b[8~"), [End; 4]);
    }

    #[test]
    fn an_unknown_key_types_none_of_its_bytes() {
        assert_eq!(decode("\x1b[15~\x1bOP\x1b[[A\x1b[3;5~\x1b[3$\0\x1cb"), [Char('b')]);
        assert_eq!(codes(&mut Decoder::default(), b"\xff\x80b"), [Char('b')]);
    }

    #[test]
    fn an_escape_that_starts_no_sequence_is_the_escape_key_or_alt() {
        assert_eq!(decode("a\x1b"), [Char('a'), Esc]);
        assert_eq!(decode("\x1b\x1b[A\x1b\r"), [Esc, Up, Esc, Enter]);
        assert_eq!(decode("\x1bë"), [Char('ë')]);
    }

    #[test]
    fn a_key_may_come_in_pieces() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.decode(b"\x1b", true), []);
        assert_eq!(codes(&mut decoder, b"["), []);
        assert_eq!(codes(&mut decoder, b"E\xe5\xa4"), [KeypadBegin]);
        assert_eq!(codes(&mut decoder, b"\xaa"), [Char('太')]);
    }

    #[test]
    fn control_c_breaks_into_an_unfinished_sequence() {
        let control_c = KeyEvent::new(Char('c'), KeyModifiers::CONTROL);
        assert_eq!(Decoder::default().decode(b"\x1b[1;\x03", false), [control_c]);
    }
}
