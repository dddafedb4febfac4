//! Keys whose place the system's keymap can change, such as a Caps Lock that acts as Escape.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode;

/// Each key with a fixed meaning, and its usual places, the commonest first.
const FIXED_KEYS: [(Key, &[KeyCode]); 9] = [
    (Key::Escape, &[KeyCode::Escape]),
    (Key::Enter, &[KeyCode::Enter, KeyCode::NumpadEnter]),
    (Key::Tab, &[KeyCode::Tab]),
    (Key::Backspace, &[KeyCode::Backspace]),
    (Key::CapsLock, &[KeyCode::CapsLock]),
    (Key::Shift, &[KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (Key::Control, &[KeyCode::ControlLeft, KeyCode::ControlRight]),
    (Key::Alt, &[KeyCode::AltLeft, KeyCode::AltRight]),
    (Key::Super, &[KeyCode::SuperLeft, KeyCode::SuperRight]),
];

/// The key that the one at `position` acts as, given what the keymap says that it means.
pub(crate) fn acts_as(position: KeyCode, meaning: &Key) -> KeyCode {
    for (key, places) in &FIXED_KEYS {
        if key == meaning {
            return if places.contains(&position) { position } else { places[0] };
        }
    }
    match meaning {
        Key::AltGraph => KeyCode::AltRight,
        // A keymap may put the compose key in the place of Control or Super.
        Key::Compose => KeyCode::ContextMenu,
        _ => position,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moved_key_acts_as_the_keymap_says_and_any_other_stays_in_its_place() {
        for (position, meaning, expected) in [
            (KeyCode::CapsLock, Key::Escape, KeyCode::Escape),
            (KeyCode::Escape, Key::CapsLock, KeyCode::CapsLock),
            (KeyCode::CapsLock, Key::Control, KeyCode::ControlLeft),
            (KeyCode::ControlLeft, Key::Alt, KeyCode::AltLeft),
            (KeyCode::ControlRight, Key::Compose, KeyCode::ContextMenu),
            (KeyCode::CapsLock, Key::Backspace, KeyCode::Backspace),
            (KeyCode::ShiftRight, Key::Shift, KeyCode::ShiftRight),
            (KeyCode::NumpadEnter, Key::Enter, KeyCode::NumpadEnter),
            (KeyCode::Numpad8, Key::ArrowUp, KeyCode::Numpad8),
            (KeyCode::KeyQ, Key::Character("a".into()), KeyCode::KeyQ),
        ] {
            assert_eq!(acts_as(position, &meaning), expected, "{position:?} as {meaning:?}");
        }
    }
}
