//! From a name to a game.

use walris_core::text::printable;
use walris_text::tr;

use super::{Key, Overlay, Progress, Session, Stage};
use crate::files::{Name, NameError, PersistedGame, PlayerFiles, ResumeError};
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

    /// The name and score of the game that Enter alone resumes, while the name prompt offers one.
    pub fn interrupted_game(&self) -> Option<(String, i64)> {
        let (None, Progress::Naming(prompt)) = (&self.overlay, &self.progress) else { return None };
        let save = prompt.offered_game()?;
        Some((save.name.as_str().to_owned(), save.game.score()))
    }

    /// Shows what an input method is composing, if the name prompt is up.
    pub fn show_composing(&mut self, text: &str) {
        if let Progress::Naming(prompt) = &mut self.progress {
            prompt.composing = printable(text, Name::LONGEST);
        }
    }

    fn accept_name(&mut self, text: &str) -> Result<(), String> {
        let name = Name::new(text).map_err(ask_to_try_again)?;
        match PlayerFiles::open(&self.dir, &name) {
            Ok(files) if files.has_game() => {
                self.overlay = Some(Overlay::NameTaken(Box::new(files)));
            }
            Ok(files) => self.start_new_game(files),
            Err(ResumeError::File(error)) => {
                let file = error.file_name();
                let reason = error.reasons().join("; ");
                return Err(tr!("wrung-prompt-save-unusable", file = file, reason = reason));
            }
            Err(ResumeError::InUse(name)) => {
                return Err(tr!("wrung-prompt-name-in-use", name = name.as_str()));
            }
            Err(unknown @ ResumeError::Unknown { .. }) => return Err(unknown.to_string()),
        }
        Ok(())
    }

    fn start_new_game(&mut self, files: PlayerFiles) {
        let game = Game::new(self.new_game_size, self.new_game_seed);
        self.start_playing(PersistedGame::start(files, game));
    }

    pub(super) fn press_at_name_prompt(&mut self, key: Key) {
        let Progress::Naming(prompt) = &mut self.progress else { return };
        prompt.error = None;
        match key {
            Key::Char('?') if prompt.typed.is_empty() => self.open_instructions(),
            Key::Char(character) => prompt.type_character(character),
            Key::Backspace => _ = prompt.typed.pop(),
            Key::Enter => match prompt.offered_game() {
                Some(save) => {
                    let name = save.name.clone();
                    self.resume_offered_game(&name);
                }
                None => {
                    let typed = prompt.typed.clone();
                    // The prompt shows the error itself.
                    _ = self.enter_name(&typed);
                }
            },
            Key::Escape => self.overlay = Some(Overlay::Done),
            Key::Up | Key::Down | Key::Left | Key::Right => {}
        }
    }

    /// The files are read again, since another copy may have used them since the offer was made.
    fn resume_offered_game(&mut self, name: &Name) {
        // The prompt shows the error itself.
        _ = self.enter_name(name.as_str());
        self.press_at_name_taken(Key::Enter);
    }

    pub(super) fn press_at_name_taken(&mut self, key: Key) {
        let Some(Overlay::NameTaken(files)) = &self.overlay else { return };
        let files = PlayerFiles::clone(files);
        match key {
            Key::Enter => self.resume_latest(files),
            Key::Char('o' | 'O') if files.interrupted().is_some() => {
                if let Some(game) = PersistedGame::resume_saved(files) {
                    self.start_playing(game);
                }
            }
            Key::Char('n' | 'N') => self.start_new_game(files),
            Key::Escape => self.overlay = None,
            _ => {}
        }
    }

    pub(super) fn resume_latest(&mut self, files: PlayerFiles) {
        if let Some(game) = PersistedGame::resume_latest(files) {
            self.start_playing(game);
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
