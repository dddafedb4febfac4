//! The text on a key, as legends and panels show it.

use walris_core::{Key, NamedKey};
use walris_text::tr;

/// What is printed on a key's cap.
pub fn key_cap(key: Key) -> String {
    match key {
        // The typeface draws this character as an accent with no width.
        Key::Character('`') => tr!("key-grave"),
        // A letter such as `ß`, whose capital is two letters, stays in lower case.
        Key::Character(c) if c.to_uppercase().len() == 1 => c.to_uppercase().to_string(),
        Key::Named(key) => named_cap(key),
        _ => key.to_string(),
    }
}

fn named_cap(key: NamedKey) -> String {
    let numpad = |symbol: &str| tr!("key-numpad", symbol = symbol);
    match key {
        NamedKey::Space => tr!("key-space"),
        NamedKey::Enter => tr!("key-enter"),
        NamedKey::Backspace => tr!("key-backspace"),
        NamedKey::Up => tr!("key-up"),
        NamedKey::Down => tr!("key-down"),
        NamedKey::Left => tr!("key-left"),
        NamedKey::Right => tr!("key-right"),
        NamedKey::Insert => tr!("key-insert"),
        NamedKey::Delete => tr!("key-delete"),
        NamedKey::Home => tr!("key-home"),
        NamedKey::End => tr!("key-end"),
        NamedKey::PageUp => tr!("key-page-up"),
        NamedKey::PageDown => tr!("key-page-down"),
        NamedKey::LeftShift => tr!("key-left-shift"),
        NamedKey::RightShift => tr!("key-right-shift"),
        NamedKey::Numpad0 => numpad("0"),
        NamedKey::Numpad1 => numpad("1"),
        NamedKey::Numpad2 => numpad("2"),
        NamedKey::Numpad3 => numpad("3"),
        NamedKey::Numpad4 => numpad("4"),
        NamedKey::Numpad5 => numpad("5"),
        NamedKey::Numpad6 => numpad("6"),
        NamedKey::Numpad7 => numpad("7"),
        NamedKey::Numpad8 => numpad("8"),
        NamedKey::Numpad9 => numpad("9"),
        NamedKey::NumpadPlus => numpad("+"),
        NamedKey::NumpadMinus => numpad("-"),
        NamedKey::NumpadStar => numpad("*"),
        NamedKey::NumpadSlash => numpad("/"),
        NamedKey::NumpadDot => numpad("."),
        NamedKey::NumpadEnter => tr!("key-numpad-enter"),
        _ => Key::Named(key).to_string(),
    }
}
