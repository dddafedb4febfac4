//! What each key does at each stage.

use super::{Cover, Session, Stage};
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
    /// What it does in play.
    pub fn command(self) -> Option<Command> {
        match self {
            Self::Up => Some(Command::Up),
            Self::Down => Some(Command::Down),
            Self::Left => Some(Command::Walk(Side::Left)),
            Self::Right => Some(Command::Walk(Side::Right)),
            Self::Char(' ') => Some(Command::Wait),
            Self::Char(digit @ '1'..='9') => Some(Command::ALL[digit as usize - '1' as usize]),
            Self::Char(letter) => Some(Command::ALL[LETTERS.find(letter.to_ascii_lowercase())?]),
            Self::Enter | Self::Escape | Self::Backspace => None,
        }
    }
}

impl Session {
    /// Answers a key. [`Stage`] tells which keys each stage takes.
    ///
    /// Only Enter leaves a cleared round or a lost game, so a key that is held cannot skip them.
    pub fn press(&mut self, key: Key) {
        match (self.stage(), key) {
            (Stage::Name, key) => self.type_name(key),
            (Stage::NameTaken, key) => self.answer_name_taken(key),
            (_, Key::Char('s' | 'S')) if self.log.is_none() => _ = self.save(),
            (Stage::Instructions, key) => self.leaf(key),
            (_, Key::Char('?')) => self.open_instructions(),
            (Stage::Play, key) => _ = key.command().map(|command| self.command(command)),
            (Stage::Cleared, Key::Enter) => self.next_round(),
            (Stage::Lost, Key::Enter | Key::Escape | Key::Char('s' | 'S')) => {
                self.cover = Some(Cover::Log);
            }
            (Stage::NotSaved, Key::Enter | Key::Escape) => self.cover = None,
            (Stage::NotSaved, Key::Char('q' | 'Q')) | (Stage::Log, Key::Enter | Key::Escape) => {
                (self.cover, self.has_unsaved_turns) = (Some(Cover::Done), false);
            }
            _ => {}
        }
    }

    fn next_round(&mut self) {
        if let Some(save) = &mut self.save {
            save.game.next_round();
            self.frames.clear();
        }
    }

    fn leaf(&mut self, key: Key) {
        let Some(Cover::Instructions { page }) = self.cover else { return };
        match (key, key.command()) {
            (Key::Escape | Key::Char('?' | 'q' | 'Q'), _) => self.cover = None,
            (Key::Backspace, _) | (_, Some(Command::Walk(Side::Left) | Command::Up)) => {
                self.turn_to(page.saturating_sub(1));
            }
            (Key::Enter, _)
            | (_, Some(Command::Walk(Side::Right) | Command::Down | Command::Wait)) => {
                self.turn_to(page + 1);
            }
            _ => {}
        }
    }
}
