//! Which binding a key press means, on any layout and under any modifier.

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Key, NamedKey};

use super::{Source, Stroke, Strokes};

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

/// What has been learnt about the keyboard's layout, which nothing reports.
#[derive(Default)]
pub(super) struct Layout {
    /// What each key last typed without Shift. The window system reports only the shifted character.
    unshifted: HashMap<KeyCode, char>,
    /// The last letter was Cyrillic, Greek or the like.
    is_non_latin: bool,
}

impl Layout {
    /// The bindings that a press may stand for, the likeliest first.
    fn readings(&mut self, code: KeyCode, typed: Option<char>, shift: bool) -> Vec<Key> {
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
            // A guess must not land on a letter: AZERTY has its `?` where the US has M.
            _ if shift => {
                [typed, self.unshifted.get(&code).copied().or(us.filter(|c| !c.is_alphabetic()))]
            }
            // AZERTY types its digits only with Shift.
            _ => [typed, us.filter(char::is_ascii_digit)],
        };
        if let Some(character) = typed.filter(|_| !shift) {
            self.unshifted.insert(code, character);
        }
        named.into_iter().chain(characters.into_iter().flatten().filter_map(Key::typing)).collect()
    }
}

fn is_non_latin_letter(character: char) -> bool {
    const FIRST_GREEK: char = '\u{370}';
    const LATIN_EXTENDED_ADDITIONAL: std::ops::Range<char> = '\u{1E00}'..'\u{1F00}';
    character.is_alphabetic()
        && character >= FIRST_GREEK
        && !LATIN_EXTENDED_ADDITIONAL.contains(&character)
}

/// A character was pressed with Control. No game or panel gets it: it is the program's.
#[derive(Message, Clone, Debug)]
pub struct Shortcut(pub Vec<Key>);

pub(super) fn read(
    mut inputs: MessageReader<KeyboardInput>,
    mut strokes: ResMut<Strokes>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut layout: Local<Layout>,
) {
    // The system repeats only the last key pressed, so one player's key would stop the other's.
    for input in inputs.read().filter(|input| !input.repeat) {
        let source = Source::Key(input.key_code);
        if !input.state.is_pressed() || strokes.is_keyboard_lent {
            strokes.release(|held| held == source);
            continue;
        }
        let is_held =
            |codes: &[KeyCode]| codes.iter().any(|&code| strokes.is_held(Source::Key(code)));
        let typed = match &input.logical_key {
            Logical::Character(text) => text.chars().next(),
            Logical::Dead(accent) => *accent,
            _ => None,
        };
        let shift = is_held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let keys = layout.readings(input.key_code, typed, shift);
        // Windows reports AltGr, which types characters, as Control with the right Alt.
        let control = is_held(&[KeyCode::ControlLeft, KeyCode::ControlRight])
            && !is_held(&[KeyCode::AltRight]);
        if control && typed.is_some() {
            shortcuts.write(Shortcut(keys));
            continue;
        }
        strokes.press(Stroke {
            source,
            keys,
            text: input.text.as_deref().unwrap_or_default().to_owned(),
        });
    }
}

/// What is printed on a key's cap.
pub fn key_cap(key: Key) -> String {
    match key {
        // The typeface draws this as an accent with no width.
        Key::Character('`') => "Grave".to_owned(),
        // `ß` has no capital of its own.
        Key::Character(c) if c.to_uppercase().len() == 1 => c.to_uppercase().to_string(),
        _ => [
            ("Numpad", "Num "),
            ("Plus", "+"),
            ("Minus", "-"),
            ("Star", "*"),
            ("Slash", "/"),
            ("Dot", "."),
            ("LeftShift", "L Shift"),
            ("RightShift", "R Shift"),
            ("Page", "Pg "),
        ]
        .iter()
        .fold(key.to_string(), |cap, (long, short)| cap.replace(long, short)),
    }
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
            let found = Layout::default().readings(code, Some(typed), shift);
            assert_eq!(words(found), readings, "{layout}, {code:?}");
        }
    }

    #[test]
    fn punctuation_goes_by_position_for_as_long_as_the_letters_are_not_latin() {
        let mut layout = Layout::default();
        for (letter, readings) in [('ц', "= ."), ('w', ".")] {
            layout.readings(KeyW, Some(letter), false);
            assert_eq!(words(layout.readings(Equal, Some('.'), false)), readings);
        }
    }

    #[test]
    fn shift_falls_back_on_what_the_key_typed_without_it() {
        let mut layout = Layout::default();
        layout.readings(KeyM, Some(','), false);
        assert_eq!(words(layout.readings(KeyM, Some('?'), true)), "? ,");
    }
}
