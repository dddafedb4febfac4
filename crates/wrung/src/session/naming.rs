//! From a name to a game.

use walris_text::tr;

use super::{Key, Overlay, Progress, Session, Stage};
use crate::files::{Name, NameError, Save};
use crate::rules::Game;

impl Session {
    /// Answers the name prompt. That starts a new game, or leads to [`Stage::NameTaken`].
    ///
    /// # Errors
    ///
    /// With a sentence for the player, if the text is no name or its save cannot be used. The
    /// prompt stays, and shows the sentence too.
    pub fn enter_name(&mut self, text: &str) -> Result<(), String> {
        if self.stage() != Stage::Name {
            return Ok(());
        }
        let result = self.accept_name(text);
        if let Progress::Naming(prompt) = &mut self.progress {
            prompt.error = result.clone().err();
        }
        result
    }

    fn accept_name(&mut self, text: &str) -> Result<(), String> {
        let name = Name::new(text).map_err(ask_to_try_again)?;
        match Save::read(&self.dir, &name) {
            Ok(Some(save)) => self.overlay = Some(Overlay::NameTaken(Box::new(save))),
            Ok(None) => self.start_new_game(name),
            Err(error) => {
                let file = error.file_name();
                let reason = error.reasons().join("; ");
                return Err(tr!("wrung-prompt-save-unusable", file = file, reason = reason));
            }
        }
        Ok(())
    }

    fn start_new_game(&mut self, name: Name) {
        self.start_playing(Save::new(name, Game::new(self.new_game_size, self.new_game_seed)));
    }

    pub(super) fn press_at_name_prompt(&mut self, key: Key) {
        let Progress::Naming(prompt) = &mut self.progress else { return };
        prompt.error = None;
        match key {
            Key::Char('?') if prompt.typed.is_empty() => self.open_instructions(),
            Key::Char(character) => prompt.type_character(character),
            Key::Backspace => _ = prompt.typed.pop(),
            Key::Enter => {
                let typed = prompt.typed.clone();
                // The prompt shows the error itself.
                _ = self.enter_name(&typed);
            }
            Key::Escape => self.overlay = Some(Overlay::Done),
            Key::Up | Key::Down | Key::Left | Key::Right => {}
        }
    }

    pub(super) fn press_at_name_taken(&mut self, key: Key) {
        let Some(Overlay::NameTaken(save)) = &self.overlay else { return };
        match key {
            Key::Enter => self.start_playing(Save::clone(save)),
            Key::Char('n' | 'N') => self.start_new_game(save.name.clone()),
            Key::Escape => self.overlay = None,
            _ => {}
        }
    }
}

fn ask_to_try_again(error: NameError) -> String {
    match error {
        NameError::Empty => tr!("wrung-prompt-name-empty"),
        NameError::TooLong => tr!("wrung-prompt-name-too-long", most = Name::LONGEST),
        NameError::Dash => tr!("wrung-prompt-name-dash"),
    }
}
