//! The keys that `keys.txt` binds to the fifteen functions.

use std::fmt;

use walris_text::tr;

use crate::{Entry, Function};

macro_rules! named_keys {
    ($($name:ident)*) => {
        /// A key that `keys.txt` calls by name. Escape, Tab and F11 are the program's own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
        #[non_exhaustive]
        pub enum NamedKey {
            $(#[doc = concat!("`", stringify!($name), "` in `keys.txt`.")] $name,)*
        }

        impl NamedKey {
            const ALL: &[(Self, &str)] = &[$((Self::$name, stringify!($name))),*];
        }
    };
}

named_keys! {
    Space Enter Backspace Up Down Left Right Insert Delete Home End PageUp PageDown
    LeftShift RightShift
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadPlus NumpadMinus NumpadStar NumpadSlash NumpadDot NumpadEnter
}

/// Characters that also have a name, because in a file they could be punctuation.
const PUNCTUATION: [(char, &str); 4] =
    [('#', "Hash"), (',', "Comma"), (';', "Semicolon"), ('/', "Slash")];

/// The arrows that stand for the arrow keys in a file.
const ARROWS: [(char, NamedKey); 4] =
    [('↑', NamedKey::Up), ('↓', NamedKey::Down), ('←', NamedKey::Left), ('→', NamedKey::Right)];

/// A key, known by the character that it types or by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
#[non_exhaustive]
pub enum Key {
    /// The key that types this character, which must be visible and in lower case: no press
    /// and no file gives any other. [`Key::typing`] sees to that.
    Character(char),
    /// A key that types nothing visible, or one on the numeric pad.
    Named(NamedKey),
}

impl Key {
    /// The key that types this character in either case, if it is a visible one or the space.
    pub fn typing(character: char) -> Option<Self> {
        match character {
            ' ' => Some(Self::Named(NamedKey::Space)),
            _ if !Entry::allows(character) || character.is_whitespace() => None,
            _ => character.to_lowercase().next().map(Self::Character),
        }
    }

    /// The key that a word of `keys.txt` stands for: one character or a name, in either case.
    /// `↑`, `↓`, `←` and `→` stand for the arrow keys.
    pub fn from_word(word: &str) -> Option<Self> {
        if let Ok(character) = word.parse() {
            return Self::arrow(character).or(Self::typing(character));
        }
        let named = NamedKey::ALL.iter().map(|&(key, name)| (Self::Named(key), name));
        let punctuation = PUNCTUATION.map(|(character, name)| (Self::Character(character), name));
        named
            .chain(punctuation)
            .find(|(_, name)| name.eq_ignore_ascii_case(word))
            .map(|(key, _)| key)
    }

    /// The arrow key that a character depicts, if it is one of the four arrows.
    pub(crate) fn arrow(character: char) -> Option<Self> {
        let (_, key) = ARROWS.iter().find(|(arrow, _)| *arrow == character)?;
        Some(Self::Named(*key))
    }

    /// The key's word in a written `keys.txt`: a name, where its character could be punctuation.
    pub(crate) fn word(self) -> String {
        let name = PUNCTUATION.iter().find(|(character, _)| self == Self::Character(*character));
        name.map_or_else(|| self.to_string(), |(_, name)| (*name).to_owned())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => character.fmt(f),
            Self::Named(key) => f.pad(NamedKey::ALL[*key as usize].1),
        }
    }
}

/// One key was given to two functions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyConflict {
    key: Key,
    first: Function,
    pub(crate) second: Function,
}

impl KeyConflict {
    /// A conflict for each function whose key an earlier function has too.
    pub(crate) fn all(keys: &[Key; 15]) -> impl Iterator<Item = Self> {
        keys.iter().enumerate().filter_map(|(index, &key)| {
            let first = keys[..index].iter().position(|&other| other == key)?;
            Some(Self { key, first: Function::ALL[first], second: Function::ALL[index] })
        })
    }
}

impl fmt::Display for KeyConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "keys-conflict",
            key = self.key.to_string(),
            first = self.first.selector(),
            second = self.second.selector()
        ))
    }
}

impl std::error::Error for KeyConflict {}

/// A different key for each of the fifteen functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Keys([Key; 15]);

impl Keys {
    /// Takes the keys in the order of the function numbers.
    ///
    /// # Errors
    ///
    /// If a key is there twice.
    pub fn new(keys: [Key; 15]) -> Result<Self, KeyConflict> {
        let conflict = KeyConflict::all(&keys).next();
        match conflict {
            Some(conflict) => Err(conflict),
            None => Ok(Self(keys)),
        }
    }

    /// The key bound to a function.
    pub fn key(&self, function: Function) -> Key {
        self.0[usize::from(function.number())]
    }

    /// Each function with its key, in the order of the numbers.
    pub fn iter(&self) -> impl Iterator<Item = (Function, Key)> + use<> {
        Function::ALL.into_iter().zip(self.0)
    }
}
