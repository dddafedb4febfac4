//! What each key does at each stage.

use super::{Key, Overlay, Session, Stage};
use crate::rules::{Command, Side};

impl Session {
    /// Answers a key. [`Stage`] tells which keys each stage takes.
    ///
    /// No key of play leaves a cleared round or a lost game, so a held key cannot skip them.
    pub fn press(&mut self, key: Key) {
        match (self.stage(), key) {
            (Stage::Name, _) => self.press_at_name_prompt(key),
            (Stage::NameTaken, _) => self.press_at_name_taken(key),
            (Stage::Lost, Key::Enter | Key::Escape | Key::Char('s' | 'S')) => {
                self.retry_logging();
                self.overlay = Some(Overlay::Log);
            }
            // A save that fails shows its own error.
            (_, Key::Char('s' | 'S')) => _ = self.save(),
            (Stage::Instructions, _) => self.press_in_instructions(key),
            (_, Key::Char('?')) => self.open_instructions(),
            (Stage::Play, _) => {
                if let Some(command) = key.command() {
                    self.command(command);
                } else if let Some(series) = key.series() {
                    self.play_series(series);
                }
            }
            (Stage::Cleared, Key::Enter) => self.next_round(),
            (Stage::NotSaved, Key::Enter | Key::Escape) => self.overlay = None,
            (Stage::NotSaved, Key::Char('q' | 'Q')) => self.leave_unsaved(),
            (Stage::Log, Key::Enter | Key::Escape) => self.overlay = Some(Overlay::Done),
            _ => {}
        }
    }

    /// Answers a button that both waits in play and means Enter elsewhere, such as a pad's A.
    ///
    /// When a round or the game has just ended, the button does nothing until it has rested.
    pub fn press_action_button(&mut self) {
        if self.stage() == Stage::Play {
            self.command(Command::Wait);
        } else if self.input_grace.is_over() {
            self.press(Key::Enter);
        } else {
            self.input_grace.restart();
        }
    }

    fn press_in_instructions(&mut self, key: Key) {
        let Some(Overlay::Instructions { page }) = self.overlay else { return };
        let command = key.command();
        if matches!(key, Key::Escape | Key::Char('?' | 'q' | 'Q')) {
            self.overlay = None;
        } else if key == Key::Backspace
            || matches!(command, Some(Command::Walk(Side::Left) | Command::Up))
        {
            self.show_instructions_page(page.saturating_sub(1));
        } else if key == Key::Enter
            || matches!(command, Some(Command::Walk(Side::Right) | Command::Down | Command::Wait))
        {
            self.show_instructions_page(page + 1);
        }
    }
}
