//! How big the screen is.

use serde::{Deserialize, Serialize};

use super::Spot;

/// The size of a game's screen in characters, with its line of statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub(super) columns: u16,
    pub(super) lines: u16,
}

impl Size {
    /// The smallest screen, which has four platforms.
    pub const MIN: Self = Self { columns: 40, lines: 16 };
    /// The usual screen, which has six.
    pub const DEFAULT: Self = Self { columns: 80, lines: 24 };
    /// The largest screen. Its strongest monster is a `z`.
    pub const MAX: Self = Self { columns: 400, lines: 108 };

    /// That size, or the nearest from [`MIN`](Self::MIN) to [`MAX`](Self::MAX).
    pub fn nearest(columns: u16, lines: u16) -> Self {
        Self {
            columns: columns.clamp(Self::MIN.columns, Self::MAX.columns),
            lines: lines.clamp(Self::MIN.lines, Self::MAX.lines),
        }
    }

    /// The width.
    pub fn columns(self) -> u16 {
        self.columns
    }

    /// The height.
    pub fn lines(self) -> u16 {
        self.lines
    }

    /// How many platforms fit.
    pub fn platforms(self) -> u16 {
        self.lines / Spot::STOREY
    }

    /// The lines from the walkers on the top platform down to the bottom platform itself.
    pub(crate) fn field_lines(self) -> u16 {
        (self.platforms() - 1) * Spot::STOREY + 2
    }

    /// The strength that only a fall from the top platform to the bottom one kills.
    pub(super) fn most_strength(self) -> u16 {
        self.platforms() - 1
    }
}
