//! Which bindable key a key press stands for, on any layout and under any modifier.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Key, NamedKey};

/// Keys that are known by position alone.
#[rustfmt::skip]
const NAMED: [(KeyCode, NamedKey); 31] = {
    use {KeyCode as C, NamedKey as N};
    [
        (C::Space, N::Space), (C::Enter, N::Enter), (C::Backspace, N::Backspace),
        (C::ArrowUp, N::Up), (C::ArrowDown, N::Down), (C::ArrowLeft, N::Left), (C::ArrowRight, N::Right),
        (C::Insert, N::Insert), (C::Delete, N::Delete), (C::Home, N::Home), (C::End, N::End),
        (C::PageUp, N::PageUp), (C::PageDown, N::PageDown),
        (C::ShiftLeft, N::LeftShift), (C::ShiftRight, N::RightShift),
        (C::Numpad0, N::Numpad0), (C::Numpad1, N::Numpad1), (C::Numpad2, N::Numpad2), (C::Numpad3, N::Numpad3),
        (C::Numpad4, N::Numpad4), (C::Numpad5, N::Numpad5), (C::Numpad6, N::Numpad6), (C::Numpad7, N::Numpad7),
        (C::Numpad8, N::Numpad8), (C::Numpad9, N::Numpad9),
        (C::NumpadAdd, N::NumpadPlus), (C::NumpadSubtract, N::NumpadMinus), (C::NumpadMultiply, N::NumpadStar),
        (C::NumpadDivide, N::NumpadSlash), (C::NumpadDecimal, N::NumpadDot), (C::NumpadEnter, N::NumpadEnter),
    ]
};

/// What the key at this position types on a US keyboard.
fn us_character(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const POSITIONS: [KeyCode; 47] = [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    let index = POSITIONS.iter().position(|&position| position == code)?;
    r"`1234567890-=qwertyuiop[]\asdfghjkl;'zxcvbnm,./".chars().nth(index)
}

/// What the keys pressed so far have shown of the keyboard's layout. The window system never names it.
#[derive(Default)]
pub(crate) struct KeyboardLayout {
    /// What each key last typed without Shift. The window system reports only the shifted character.
    unshifted: HashMap<KeyCode, char>,
    /// Whether the last letter typed was Cyrillic, Greek or the like.
    is_non_latin: bool,
}

impl KeyboardLayout {
    /// The bindings that a press may stand for, the likeliest first.
    pub fn readings(&mut self, code: KeyCode, typed: Option<char>, shift: bool) -> Vec<Key> {
        let named =
            NAMED.iter().find(|(position, _)| *position == code).map(|(_, key)| Key::Named(*key));
        let us = us_character(code);
        if let Some(letter) = typed.filter(|c| c.is_alphabetic()) {
            self.is_non_latin = is_non_latin_letter(letter);
        }
        let characters = match typed {
            Some(_) if self.is_non_latin && named.is_none() => [us, typed],
            // Greek, Bulgarian and Hebrew have punctuation here, which may be the first key pressed.
            Some(';' | ':' | ',' | '/') if code == KeyCode::KeyQ => [us, typed],
            Some('\'') if code == KeyCode::KeyW => [us, typed],
            Some(letter) if letter.is_ascii_alphabetic() => [typed, None],
            // With Shift, also try what the key types without it. Until that is known, guess from
            // the US layout, but never a letter: AZERTY has its `?` where the US has M.
            _ if shift => {
                [typed, self.unshifted.get(&code).copied().or(us.filter(|c| !c.is_alphabetic()))]
            }
            // AZERTY types its digits only with Shift.
            _ => [typed, us.filter(char::is_ascii_digit)],
        };
        if !shift && let Some(character) = typed {
            self.unshifted.insert(code, character);
        }
        let mut keys = Vec::from_iter(named);
        keys.extend(characters.into_iter().flatten().filter_map(Key::typing));
        keys
    }
}

fn is_non_latin_letter(character: char) -> bool {
    const FIRST_GREEK: char = '\u{370}';
    const LATIN_EXTENDED_ADDITIONAL: std::ops::Range<char> = '\u{1E00}'..'\u{1F00}';
    character.is_alphabetic()
        && character >= FIRST_GREEK
        && !LATIN_EXTENDED_ADDITIONAL.contains(&character)
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn words(keys: Vec<Key>) -> String {
        keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_press_reads_as_its_binding_on_each_layout() {
        for (layout, code, typed, shift, readings) in [
            ("Caps Lock", KeyW, 'W', false, "w"),
            ("Shift", KeyW, 'W', true, "w"),
            ("Shift", Equal, '+', true, "+ ="),
            ("AZERTY", KeyZ, 'w', false, "w"),
            ("AZERTY", KeyW, 'Z', true, "z"),
            ("AZERTY", KeyM, '?', true, "?"),
            ("AZERTY", Digit2, 'é', false, "é 2"),
            ("QWERTZ", KeyY, 'z', false, "z"),
            ("QWERTZ", Digit0, '=', true, "= 0"),
            ("QWERTZ", Semicolon, 'ö', false, "ö"),
            ("Russian", KeyW, 'Ц', true, "w ц"),
            ("Greek", KeyW, 'ς', false, "w ς"),
            ("Greek", KeyQ, ';', false, "q ;"),
            ("Bulgarian", KeyQ, ',', false, "q ,"),
            ("Hebrew", KeyW, '\'', false, "w '"),
            ("Dvorak", KeyW, ',', false, ","),
            ("numeric pad", Numpad8, '8', false, "Numpad8 8"),
        ] {
            let found = KeyboardLayout::default().readings(code, Some(typed), shift);
            assert_eq!(words(found), readings, "{layout}, {code:?}");
        }
    }

    #[test]
    fn punctuation_goes_by_position_for_as_long_as_the_letters_are_not_latin() {
        let mut layout = KeyboardLayout::default();
        for (letter, readings) in [('ц', "= ."), ('w', ".")] {
            layout.readings(KeyW, Some(letter), false);
            assert_eq!(words(layout.readings(Equal, Some('.'), false)), readings);
        }
    }

    #[test]
    fn shift_falls_back_on_what_the_key_typed_without_it() {
        let mut layout = KeyboardLayout::default();
        layout.readings(KeyM, Some(','), false);
        assert_eq!(words(layout.readings(KeyM, Some('?'), true)), "? ,");
    }
}
