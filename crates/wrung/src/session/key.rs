//! The keys that a session takes, and the commands that they stand for.

use crate::rules::{Command, Series, Side};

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
    /// Waits until something happens.
    pub const WAIT_FOR_EVENT: Self = Self::Char('.');
    /// Runs left to the next ladder or egg.
    pub const RUN_LEFT: Self = Self::Char('<');
    /// Runs right to the next ladder or egg.
    pub const RUN_RIGHT: Self = Self::Char('>');

    /// The series of turns that this key starts in play.
    pub fn series(self) -> Option<Series> {
        match self {
            Self::WAIT_FOR_EVENT | Self::Char('w' | 'W') => Some(Series::Wait),
            Self::RUN_LEFT | Self::Char('[') => Some(Series::Run(Side::Left)),
            Self::RUN_RIGHT | Self::Char(']') => Some(Series::Run(Side::Right)),
            _ => None,
        }
    }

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
