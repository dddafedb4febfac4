//! A place in the playing area.

use serde::{Deserialize, Serialize};

/// A cell that a walker can occupy. Line 0 is just above the top platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    /// From the top.
    pub line: u16,
    /// From the left.
    pub column: u16,
}

impl Spot {
    /// The lines from one platform to the next.
    pub const STOREY: u16 = 4;

    /// Where a walker stands on a platform. Platforms count from 0 at the top.
    pub fn on(platform: u16, column: u16) -> Self {
        Self { line: platform * Self::STOREY, column }
    }

    /// The platform that this spot is just above, if any.
    pub fn platform(self) -> Option<u16> {
        self.line.is_multiple_of(Self::STOREY).then_some(self.line / Self::STOREY)
    }

    /// The spot one line down, which may be outside the playing area.
    pub(super) fn below(self) -> Self {
        Self { line: self.line + 1, ..self }
    }

    /// One step up or down toward a line.
    pub(super) fn toward_line(self, line: u16) -> Self {
        Self { line: toward(self.line, line), ..self }
    }

    /// One step sideways toward a column.
    pub(super) fn toward_column(self, column: u16) -> Self {
        Self { column: toward(self.column, column), ..self }
    }

    /// The fewest steps that could lead to another spot.
    pub(super) fn distance(self, other: Self) -> u16 {
        self.line.abs_diff(other.line) + self.column.abs_diff(other.column)
    }
}

fn toward(from: u16, to: u16) -> u16 {
    to.clamp(from.saturating_sub(1), from + 1)
}
