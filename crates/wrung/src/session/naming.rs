//! From a name to a game.

use walris_core::Entry;

use super::{Cover, Key, Session, Stage};
use crate::files::{Name, Save};
use crate::rules::Game;

impl Session {
    /// Answers the name prompt. That starts a new game, or leads to [`Stage::NameTaken`].
    ///
    /// # Errors
    ///
    /// With a sentence for the player, if it is no name or its save cannot be used. The prompt
    /// stays, and shows the sentence too.
    pub fn enter_name(&mut self, text: &str) -> Result<(), String> {
        if self.stage() == Stage::Name {
            self.complaint = self.take_name(text).err();
        }
        self.complaint.clone().map_or(Ok(()), Err)
    }

    fn take_name(&mut self, text: &str) -> Result<(), String> {
        let name = Name::new(text).map_err(|error| format!("Try again: {error}."))?;
        match Save::read(&self.folder, &name) {
            Ok(Some(save)) => self.cover = Some(Cover::NameTaken(Box::new(save))),
            Ok(None) => self.start(name),
            Err(error) => {
                let (file, reason) = (error.file_name(), error.reasons().join("; "));
                return Err(format!("Choose another name, or move {file} away: {reason}."));
            }
        }
        Ok(())
    }

    fn start(&mut self, name: Name) {
        self.save = Some(Save::new(name, Game::new(self.size, self.seed)));
    }

    pub(super) fn type_name(&mut self, key: Key) {
        self.complaint = None;
        match key {
            Key::Char('?') if self.typed.is_empty() => self.open_instructions(),
            Key::Char(c) if Entry::allows(c) && self.typed.chars().count() < Name::LONGEST => {
                self.typed.push(c);
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::Enter => _ = self.enter_name(&self.typed.clone()),
            Key::Escape => self.cover = Some(Cover::Done),
            _ => {}
        }
    }

    pub(super) fn answer_name_taken(&mut self, key: Key) {
        match (self.cover.take(), key) {
            (Some(Cover::NameTaken(save)), Key::Enter) => self.save = Some(*save),
            (Some(Cover::NameTaken(save)), Key::Char('n' | 'N')) => self.start(save.name),
            (_, Key::Escape) => {}
            (cover, _) => self.cover = cover,
        }
    }
}
