//! The file of the game that was under way when the program stopped.

use walris_text::tr;

use crate::{DataDir, FileError, LoadError, Stored};

impl DataDir {
    /// Reads the saved game, if there is one. A damaged one is an error, and is set aside.
    pub fn load_game<G: Stored>(&self) -> Result<Option<G>, FileError> {
        self.load_or_set_aside(&G::save_file(), |text| {
            let game = G::parse(text)?;
            if game.summary().is_over || !game.verify() {
                return Err(LoadError::Damaged(tr!("save-plays-differently")));
            }
            Ok(game)
        })
    }

    /// Saves a game that is under way, unless the file there is from a newer release.
    ///
    /// If the file held another game, that game joins the recent replays.
    pub fn save_game<G: Stored>(&self, game: &G) -> Result<(), FileError> {
        let name = G::save_file();
        let _lock = self.lock(&name)?;
        if let Some(saved) = self.prepare_to_replace(&name, G::parse)?
            && !saved.is_continued_by(game)
        {
            self.add_recent_replay(&saved)?;
        }
        self.write_replay(&name, game)
    }

    /// Puts away a game that cannot be played any further: it ended, or was thrown away.
    ///
    /// It joins the recent replays, unless it was thrown away with no score, and its save goes.
    pub fn retire_game<G: Stored>(&self, game: &G) -> Result<(), FileError> {
        let summary = game.summary();
        let kept =
            if summary.is_over || summary.score != 0 { self.keep_replay(game) } else { Ok(()) };
        // The save goes even if the replay failed, or the game could be finished a second time.
        let forgotten = self.forget_game(game);
        kept.and(forgotten)
    }

    /// Removes the saved game if it is an earlier moment of this one.
    pub fn forget_game<G: Stored>(&self, game: &G) -> Result<(), FileError> {
        let name = G::save_file();
        if !self.exists(&name) {
            return Ok(());
        }
        let _lock = self.lock(&name)?;
        match self.read_replay::<G>(&name) {
            Ok(saved) if saved.is_continued_by(game) => self.remove(&name),
            _ => Ok(()),
        }
    }
}
