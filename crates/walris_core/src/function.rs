//! The fifteen functions: everything that a player can do.

use std::fmt;

use crate::Side;

/// What a player can do to a shape in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
pub enum Steer {
    /// Up one row.
    Up,
    /// Down one row.
    Down,
    /// A quarter turn clockwise.
    Rotate,
    /// Left to right, as in an upright mirror.
    Flip,
    /// Speed + 1, at most 10.
    Accelerate,
}

impl Steer {
    /// All five, in the order of their function numbers.
    pub const ALL: [Self; 5] = [Self::Up, Self::Down, Self::Rotate, Self::Flip, Self::Accelerate];

    /// The word for it, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Rotate => "rotate",
            Self::Flip => "flip",
            Self::Accelerate => "accelerate",
        }
    }
}

/// One of the fifteen functions. A tick carries at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
pub enum Function {
    /// 0 to 4 steer the left shape, 5 to 9 the right one.
    Steer(Side, Steer),
    /// 10: launch speed + 1, at most 10, for both sides.
    LaunchSpeed,
    /// 11: pause or resume.
    Pause,
    /// 12: show or hide the help.
    Help,
    /// 13: a new, paused game.
    Restart,
    /// 14: start demo mode.
    Demo,
}

impl Function {
    /// All fifteen, in the order of their numbers.
    pub const ALL: [Self; 15] = [
        Self::Steer(Side::Left, Steer::Up),
        Self::Steer(Side::Left, Steer::Down),
        Self::Steer(Side::Left, Steer::Rotate),
        Self::Steer(Side::Left, Steer::Flip),
        Self::Steer(Side::Left, Steer::Accelerate),
        Self::Steer(Side::Right, Steer::Up),
        Self::Steer(Side::Right, Steer::Down),
        Self::Steer(Side::Right, Steer::Rotate),
        Self::Steer(Side::Right, Steer::Flip),
        Self::Steer(Side::Right, Steer::Accelerate),
        Self::LaunchSpeed,
        Self::Pause,
        Self::Help,
        Self::Restart,
        Self::Demo,
    ];

    /// The function with this number, from 0 to 14.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    /// Its number in a script, and its place in `keys.txt`.
    pub const fn number(self) -> u8 {
        match self {
            Self::Steer(Side::Left, steer) => steer as u8,
            Self::Steer(Side::Right, steer) => 5 + steer as u8,
            Self::LaunchSpeed => 10,
            Self::Pause => 11,
            Self::Help => 12,
            Self::Restart => 13,
            Self::Demo => 14,
        }
    }

    /// The word for it, in lower case and without the side.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Steer(_, steer) => steer.name(),
            Self::LaunchSpeed => "launch speed",
            Self::Pause => "pause",
            Self::Help => "help",
            Self::Restart => "restart",
            Self::Demo => "demo",
        }
    }

    /// The id by which a Fluent message selects its words for this function.
    pub(crate) fn selector(self) -> &'static str {
        const BY_NUMBER: [&str; 15] = [
            "left-up",
            "left-down",
            "left-rotate",
            "left-flip",
            "left-accelerate",
            "right-up",
            "right-down",
            "right-rotate",
            "right-flip",
            "right-accelerate",
            "launch-speed",
            "pause",
            "help",
            "restart",
            "demo",
        ];
        BY_NUMBER[usize::from(self.number())]
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Steer(side, _) => f.pad(&format!("{side} {}", self.name())),
            _ => f.pad(self.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_both_ways() {
        for number in 0..15 {
            assert_eq!(Function::from_number(number).map(Function::number), Some(number));
        }
        assert_eq!(Function::from_number(15), None);
    }
}
