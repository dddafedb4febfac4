//! How fast a shape flies.

use std::fmt;

/// A speed from 1 to 10, in tiles a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq, Hash))]
pub struct Speed(u8);

impl Speed {
    /// One tile a second.
    pub const MIN: Self = Self(1);
    /// Ten tiles a second.
    pub const MAX: Self = Self(10);

    /// The speed, if it is from 1 to 10.
    pub fn new(tiles_a_second: u8) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&tiles_a_second).then_some(Self(tiles_a_second))
    }

    /// Tiles a second.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Adds one unless this is the top speed, and says whether it did.
    pub(crate) fn raise(&mut self) -> bool {
        if *self == Self::MAX {
            return false;
        }
        self.0 += 1;
        true
    }

    /// The character for a tile of this speed in a drawn area: `1` to `9`, or `A`.
    pub(crate) fn symbol(self) -> char {
        char::from(b"123456789A"[usize::from(self.0 - 1)])
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(11)? as u8)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
