//! The stages from the name to the log, for any front end.
//!
//! A front end passes on keys, plays the [`Frame`]s that are waiting, and then shows
//! [`Session::screen`]. It also reports the passing of time with [`Session::advance`], which
//! autosaves.
//!
//! ```
//! use std::time::SystemTime;
//!
//! use walris_storage::{DataDir, MemoryStorage};
//! use wrung::rules::{Event, Size};
//! use wrung::session::{Key, Session, Stage};
//!
//! let dir = DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH);
//! let mut session = Session::new(dir, Size::DEFAULT, 7);
//! session.enter_name("Ann").unwrap();
//! session.press(Key::Char('b'));
//! assert_eq!(session.next_frame().unwrap().events, [Event::Dug { digs: 1 }]);
//!
//! session.press(Key::Char('s'));
//! assert_eq!(session.stage(), Stage::Log);
//! assert!(session.screen().to_string().contains("1. -1  Ann  round 1"));
//! ```

mod history;
mod input_grace;
mod instructions;
mod key;
mod name_prompt;
mod naming;
mod press;
mod results;
mod stage;
mod time;
mod top_line;
mod turns;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use walris_session::SeededRng;
use walris_storage::{DataDir, FileError};

use self::history::ScoreHistory;
use self::input_grace::InputGrace;
pub use self::key::Key;
use self::name_prompt::NamePrompt;
pub use self::results::Results;
pub use self::stage::Stage;
use self::top_line::TopLine;
use crate::files::{self, Ending, PersistedGame, PlayerFiles, ResumeError};
use crate::rules::{Event, Game, Size, State};
use crate::screen::Screen;

/// One picture of a turn. A turn has one, and one more for each line that the player falls.
/// A long wait or a run has the frames of all its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The picture.
    pub screen: Screen,
    /// What happened since the frame before.
    pub events: Vec<Event>,
}

impl Frame {
    /// How long to show a frame that has another after it.
    pub const TIME: Duration = Duration::from_millis(50);
}

/// How far a session has come. It only ever moves down this list.
#[derive(Clone, Debug)]
enum Progress {
    /// No game has begun. `start_playing` leaves this state.
    Naming(NamePrompt),
    /// `save`, `quit` and a turn that loses the game leave this state.
    Playing(Box<PersistedGame>),
    /// The game is saved or lost.
    Ended(Box<Ending>),
}

/// A page that is shown in place of the name prompt or the game.
#[derive(Clone, Debug)]
enum Overlay {
    NameTaken(Box<PlayerFiles>),
    Instructions { page: usize },
    NotSaved(FileError),
    Log,
    Done,
}

/// One player's visit to WRUNG: the game, its files and what is on screen.
///
/// From its name until it is saved, lost or dropped, no other session can play under that name.
#[derive(Clone, Debug)]
pub struct Session {
    dir: DataDir,
    new_game_size: Size,
    new_game_seed: u64,
    /// Gives the game a new seed whenever the instructions are opened.
    seed_rng: SeededRng,
    progress: Progress,
    overlay: Option<Overlay>,
    frames: VecDeque<Frame>,
    input_grace: InputGrace,
    top_line: TopLine,
    history: ScoreHistory,
}

impl Session {
    /// Why the name prompt refused the last name, if it did.
    pub fn name_refusal(&self) -> Option<&str> {
        match &self.progress {
            Progress::Naming(prompt) => prompt.error.as_deref(),
            _ => None,
        }
    }

    /// What has been typed at the name prompt.
    pub fn typed_name(&self) -> &str {
        match &self.progress {
            Progress::Naming(prompt) => &prompt.typed,
            _ => "",
        }
    }

    /// Starts at the name prompt, which offers any game that was interrupted.
    ///
    /// This sets the folder up, and logs lost games, if an earlier run left that to do.
    pub fn new(dir: DataDir, size: Size, seed: u64) -> Self {
        // A folder that cannot be written is no reason not to play, and a save will report it.
        _ = files::set_up(&dir);
        let interrupted = PlayerFiles::interrupted_games(&dir);
        files::log_postponed_games(&dir);
        Self {
            dir,
            new_game_size: size,
            new_game_seed: seed,
            seed_rng: SeededRng::new(!seed),
            progress: Progress::Naming(NamePrompt { interrupted, ..NamePrompt::default() }),
            overlay: None,
            frames: VecDeque::new(),
            input_grace: InputGrace::default(),
            top_line: TopLine::default(),
            history: ScoreHistory::starting_at(0),
        }
    }

    /// Starts in a saved or interrupted game, or at [`Stage::NameTaken`] if the name has both.
    ///
    /// # Errors
    ///
    /// If the name has no game, its files cannot be used, or another session is playing it.
    pub fn resume(dir: DataDir, name: &str, seed: u64) -> Result<Self, ResumeError> {
        let files = PlayerFiles::find(&dir, name)?;
        let mut session = Self::new(dir, Size::DEFAULT, seed);
        if files.saved().is_some() && files.interrupted().is_some() {
            session.overlay = Some(Overlay::NameTaken(Box::new(files)));
        } else {
            session.resume_latest(files);
        }
        Ok(session)
    }

    /// Another session in the same folder, from the name prompt.
    #[must_use]
    pub fn again(&self) -> Self {
        let mut next =
            Self::new(self.dir.clone(), self.new_game_size, self.seed_rng.clone().seed());
        next.top_line.hides_keys = self.top_line.hides_keys;
        next
    }

    /// Another session in the same folder, with the name of the game that has ended entered.
    ///
    /// That is a new game, or [`Stage::NameTaken`] if the name has a save, or the name prompt with
    /// the reason why the name cannot be used. While this session's game is neither saved nor
    /// lost it still claims its name, and this gives the same as [`again`](Self::again).
    #[must_use]
    pub fn play_again(&self) -> Self {
        let mut next = self.again();
        if let Progress::Ended(ending) = &self.progress {
            // The prompt shows the error itself.
            _ = next.enter_name(ending.save.name.as_str());
        }
        next
    }

    /// Leaves the keys out of the top line, for a front end that has a legend of its own. News
    /// still shows there. The sessions that follow from this one hide the keys too.
    pub fn hide_key_hints(&mut self) {
        self.top_line.hides_keys = true;
    }

    /// What is on screen once the frames have been shown.
    pub fn stage(&self) -> Stage {
        match &self.overlay {
            Some(Overlay::NameTaken(_)) => Stage::NameTaken,
            Some(Overlay::Instructions { .. }) => Stage::Instructions,
            Some(Overlay::NotSaved(_)) => Stage::NotSaved,
            Some(Overlay::Log) => Stage::Log,
            Some(Overlay::Done) => Stage::Done,
            None => match self.game().map(Game::state) {
                None => Stage::Name,
                Some(State::Playing) => Stage::Play,
                Some(State::Cleared) => Stage::Cleared,
                Some(State::Lost) => Stage::Lost,
            },
        }
    }

    /// What to show once the frames have been shown.
    pub fn screen(&self) -> Screen {
        let size = self.size();
        match (&self.overlay, &self.progress) {
            (None, Progress::Naming(prompt)) => view::name_prompt(size, prompt),
            (None, Progress::Playing(playing)) => {
                let save = playing.current();
                view::play(&save.game, &save.name, self.top_line, playing.has_autosave_failed())
            }
            (None, Progress::Ended(ending)) => {
                view::play(&ending.save.game, &ending.save.name, self.top_line, false)
            }
            (Some(Overlay::NameTaken(files)), _) => view::name_taken(size, files),
            (Some(Overlay::Instructions { page }), _) => instructions::screen(size, *page),
            (Some(Overlay::NotSaved(error)), _) => view::not_saved(size, error, &self.dir),
            (Some(Overlay::Log), Progress::Ended(ending)) => view::top_ten(size, ending, &self.dir),
            (Some(Overlay::Log | Overlay::Done), _) => Screen::of_size(size),
        }
    }

    /// How the game ended and the log, as text to print. It is empty until a save or a loss.
    pub fn farewell(&self) -> String {
        match &self.progress {
            Progress::Ended(ending) => view::farewell(ending, &self.dir),
            Progress::Naming(_) | Progress::Playing(_) => String::new(),
        }
    }

    /// The game, once there is a name.
    pub fn game(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Naming(_) => None,
            Progress::Playing(playing) => Some(&playing.current().game),
            Progress::Ended(ending) => Some(&ending.save.game),
        }
    }

    /// The size of the screen. A game keeps the one that it began with.
    pub fn size(&self) -> Size {
        match self.game() {
            Some(game) => game.field().size(),
            None => self.new_game_size,
        }
    }

    /// Sets the size, if no game has begun.
    pub fn resize(&mut self, size: Size) {
        self.new_game_size = size;
        if let Some(Overlay::Instructions { page }) = self.overlay {
            self.show_instructions_page(page.min(instructions::page_count(self.size()) - 1));
        }
    }

    /// Takes the next picture of the latest turn or series of turns.
    pub fn next_frame(&mut self) -> Option<Frame> {
        self.frames.pop_front()
    }

    /// Whether a frame is waiting.
    pub fn has_frames(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Opens the instructions over the name prompt or the game, which they reseed.
    pub fn open_instructions(&mut self) {
        if !matches!(self.stage(), Stage::Name | Stage::Play | Stage::Cleared) {
            return;
        }
        self.show_instructions_page(0);
        if let Progress::Playing(playing) = &mut self.progress {
            playing.reseed(self.seed_rng.seed());
        }
    }

    /// Saves and logs a game that is under way, which leads to [`Stage::Log`].
    ///
    /// # Errors
    ///
    /// If the save cannot be written. That leads to [`Stage::NotSaved`], which shows why.
    pub fn save(&mut self) -> Result<(), FileError> {
        let Progress::Playing(playing) = &mut self.progress else { return Ok(()) };
        let saved = playing.save();
        self.show_save_result(saved)
    }

    /// Leaves at once, as when a window is closed. Turns that would be lost are saved first.
    ///
    /// # Errors
    ///
    /// As for [`save`](Self::save).
    pub fn quit(&mut self) -> Result<(), FileError> {
        self.retry_logging();
        if let Progress::Playing(playing) = &mut self.progress
            && playing.has_unsaved_turns()
        {
            let saved = playing.save_on_quit();
            self.show_save_result(saved)?;
        }
        self.overlay = Some(Overlay::Done);
        Ok(())
    }

    fn start_playing(&mut self, game: PersistedGame) {
        self.history = ScoreHistory::starting_at(game.current().game.score());
        self.progress = Progress::Playing(Box::new(game));
        self.overlay = None;
    }

    fn retry_logging(&mut self) {
        if let Progress::Ended(ending) = &mut self.progress {
            ending.retry(&self.dir);
        }
    }

    fn next_round(&mut self) {
        if let Progress::Playing(playing) = &mut self.progress {
            playing.next_round();
            self.top_line.start_round();
            self.frames.clear();
        }
    }

    /// A page past the last closes the instructions.
    fn show_instructions_page(&mut self, page: usize) {
        if page < instructions::page_count(self.size()) {
            self.overlay = Some(Overlay::Instructions { page });
        } else {
            self.overlay = None;
        }
    }

    fn show_save_result(&mut self, saved: Result<Ending, FileError>) -> Result<(), FileError> {
        match saved {
            Ok(ending) => {
                self.progress = Progress::Ended(Box::new(ending));
                self.overlay = Some(Overlay::Log);
                Ok(())
            }
            Err(error) => {
                self.overlay = Some(Overlay::NotSaved(error.clone()));
                Err(error)
            }
        }
    }

    fn leave_unsaved(&mut self) {
        if let Progress::Playing(playing) = &mut self.progress {
            playing.give_up_saving();
        }
        self.overlay = Some(Overlay::Done);
    }
}
