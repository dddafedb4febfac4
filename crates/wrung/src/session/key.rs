//! The keys that a session takes, and the commands that they stand for.

use crate::rules::{Command, Side};

/// The letters that stand for the keypad's digits 1 to 9.
const LETTERS: &str = "bnmhjkyui";

/// A key, whichever front end it comes from. The keypad's keys are their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types something, the space bar included.
    Char(char),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Goes on.
    Enter,
    /// Goes back.
    Escape,
    /// Rubs out the last character of a name.
    Backspace,
}

impl Key {
    /// The command that this key gives in play.
    pub fn command(self) -> Option<Command> {
        match self {
            Self::Up => Some(Command::Up),
            Self::Down => Some(Command::Down),
            Self::Left => Some(Command::Walk(Side::Left)),
            Self::Right => Some(Command::Walk(Side::Right)),
            Self::Char(' ') => Some(Command::Wait),
            Self::Char(digit @ '1'..='9') => Some(Command::ALL[digit as usize - '1' as usize]),
            Self::Char(letter) => {
                let index = LETTERS.find(letter.to_ascii_lowercase())?;
                Some(Command::ALL[index])
            }
            Self::Enter | Self::Escape | Self::Backspace => None,
        }
    }
}
