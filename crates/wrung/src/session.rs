//! One sitting, from the name to the log, for any front end.
//!
//! A front end passes on keys, plays the [`Frame`]s that are waiting, and then shows
//! [`Session::screen`].
//!
//! ```
//! use wrung::rules::{Event, Size};
//! use wrung::session::{Key, Session, Stage};
//!
//! # let place = tempfile::tempdir().unwrap();
//! # let folder = walris_storage::Folder::new(place.path());
//! let mut session = Session::new(folder, Size::DEFAULT, 7);
//! session.enter_name("Ann").unwrap();
//! session.press(Key::Char('b'));
//! assert_eq!(session.next_frame().unwrap().events, [Event::Dug { digs: 1 }]);
//!
//! session.press(Key::Char('s'));
//! assert_eq!(session.stage(), Stage::Log);
//! assert!(session.screen().to_string().contains("1. -1  Ann  round 1"));
//! ```

mod instructions;
mod keys;
mod naming;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use walris_session::SeededRng;
use walris_storage::{FileError, Folder};

pub use self::keys::Key;
use crate::files::{self, Log, ResumeError, Save};
use crate::rules::{Command, Event, Game, Size, State};
use crate::screen::Screen;

/// What is on screen, and so what the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It asks for a name. Escape leaves.
    Name,
    /// That name has a save. Enter resumes it, `n` starts a new game and Escape goes back.
    NameTaken,
    /// It waits for a command.
    Play,
    /// The round is won. Enter starts the next.
    Cleared,
    /// The player has been eaten. Enter shows the log.
    Lost,
    /// Enter or Right turns the page, Left turns it back and Escape closes them.
    Instructions,
    /// The save failed. Enter or Escape goes back to the game, `s` tries again and `q` leaves.
    NotSaved,
    /// The game is saved or lost, and the top ten shows. Enter or Escape leaves.
    Log,
    /// The front end should close.
    Done,
}

/// One picture of a turn. A turn has one, and one more for each line that the player falls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The picture.
    pub screen: Screen,
    /// What happened since the one before.
    pub events: Vec<Event>,
}

impl Frame {
    /// How long to show a frame that has another after it.
    pub const TIME: Duration = Duration::from_millis(50);
}

/// What is shown in place of the name prompt or the game.
#[derive(Clone, Debug)]
enum Cover {
    NameTaken(Box<Save>),
    Instructions { page: usize },
    NotSaved(FileError),
    Log,
    Done,
}

/// A player's sitting: the game, its files and what is on screen.
#[derive(Clone, Debug)]
pub struct Session {
    folder: Folder,
    /// Of a new game.
    size: Size,
    seed: u64,
    /// The seeds that the instructions give the game.
    reseeds: SeededRng,
    typed: String,
    /// Why the last name would not do.
    complaint: Option<String>,
    /// The game, once there is a name.
    save: Option<Save>,
    has_unsaved_turns: bool,
    cover: Option<Cover>,
    /// What came of logging the game.
    log: Option<Result<Option<Log>, FileError>>,
    frames: VecDeque<Frame>,
}

impl Session {
    /// Starts at the name prompt. This sets the folder up, if that is still to do.
    pub fn new(folder: Folder, size: Size, seed: u64) -> Self {
        // A folder that cannot be written is no reason not to play, and a save will report it.
        _ = files::set_up(&folder);
        Self {
            folder,
            size,
            seed,
            reseeds: SeededRng::new(!seed),
            typed: String::new(),
            complaint: None,
            save: None,
            has_unsaved_turns: false,
            cover: None,
            log: None,
            frames: VecDeque::new(),
        }
    }

    /// Starts in a saved game. The seed comes into play only if the instructions are opened.
    ///
    /// # Errors
    ///
    /// If the name has no save, or its save cannot be used.
    pub fn resume(folder: Folder, name: &str, seed: u64) -> Result<Self, ResumeError> {
        let save = Save::find(&folder, name)?;
        Ok(Self { save: Some(save), ..Self::new(folder, Size::DEFAULT, seed) })
    }

    /// Another sitting in the same folder, from the name prompt.
    #[must_use]
    pub fn again(&self) -> Self {
        Self::new(self.folder.clone(), self.size, self.reseeds.clone().seed())
    }

    /// What is on screen once the frames have been shown.
    pub fn stage(&self) -> Stage {
        match (&self.cover, self.game().map(Game::state)) {
            (Some(Cover::NameTaken(_)), _) => Stage::NameTaken,
            (Some(Cover::Instructions { .. }), _) => Stage::Instructions,
            (Some(Cover::NotSaved(_)), _) => Stage::NotSaved,
            (Some(Cover::Log), _) => Stage::Log,
            (Some(Cover::Done), _) => Stage::Done,
            (None, None) => Stage::Name,
            (None, Some(State::Playing)) => Stage::Play,
            (None, Some(State::Cleared)) => Stage::Cleared,
            (None, Some(State::Lost)) => Stage::Lost,
        }
    }

    /// The game, once there is a name.
    pub fn game(&self) -> Option<&Game> {
        self.save.as_ref().map(|save| &save.game)
    }

    /// The size of the screen. A game keeps the one that it began with.
    pub fn size(&self) -> Size {
        self.game().map_or(self.size, |game| game.field().size())
    }

    /// Sets the size, if no game has begun.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        if let Some(Cover::Instructions { page }) = self.cover {
            self.turn_to(page.min(instructions::pages(self.size()).len() - 1));
        }
    }

    /// Plays a turn, and says whether the command took one. Frames not yet taken are dropped.
    pub fn command(&mut self, command: Command) -> bool {
        let (None, Some(Save { name, game, .. })) = (&self.cover, &mut self.save) else {
            return false;
        };
        let mut frames = VecDeque::new();
        let watch = |game: &Game, events: &[Event]| {
            frames.push_back(Frame { screen: view::play(game, name), events: events.to_vec() });
        };
        if !game.play_watched(command, watch) {
            return false;
        }
        (self.frames, self.has_unsaved_turns) = (frames, true);
        if self.stage() == Stage::Lost {
            self.log_game();
        }
        true
    }

    /// Takes the next picture of the latest turn.
    pub fn next_frame(&mut self) -> Option<Frame> {
        self.frames.pop_front()
    }

    /// Whether a frame is waiting.
    pub(crate) fn has_frames(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Opens the instructions over the name prompt or the game, which they reseed.
    pub(crate) fn open_instructions(&mut self) {
        if matches!(self.stage(), Stage::Name | Stage::Play | Stage::Cleared) {
            self.turn_to(0);
            if let Some(save) = &mut self.save {
                save.game.reseed(self.reseeds.seed());
            }
        }
    }

    /// A page past the last closes the instructions.
    fn turn_to(&mut self, page: usize) {
        let pages = instructions::pages(self.size()).len();
        self.cover = (page < pages).then_some(Cover::Instructions { page });
    }

    /// Saves and logs a game that is under way, which leads to [`Stage::Log`].
    ///
    /// # Errors
    ///
    /// If the save cannot be written. That leads to [`Stage::NotSaved`], which shows why.
    pub fn save(&mut self) -> Result<(), FileError> {
        // A game that has been logged is lost, or saved already.
        let (Some(save), None) = (&self.save, &self.log) else { return Ok(()) };
        if let Err(error) = save.write(&self.folder) {
            self.cover = Some(Cover::NotSaved(error.clone()));
            return Err(error);
        }
        self.log_game();
        self.cover = Some(Cover::Log);
        Ok(())
    }

    /// Leaves at once, as when a window is closed. Turns that would be lost are saved first.
    ///
    /// # Errors
    ///
    /// As for [`save`](Self::save).
    pub fn quit(&mut self) -> Result<(), FileError> {
        if self.has_unsaved_turns {
            // Nobody asked for this save, and a cornered player may want the last one back.
            _ = self.save.as_ref().map(|save| save.back_up(&self.folder));
            self.save()?;
        }
        self.cover = Some(Cover::Done);
        Ok(())
    }

    fn log_game(&mut self) {
        self.log = self.save.as_ref().map(|save| Log::record(&self.folder, save));
        self.has_unsaved_turns = false;
    }
}
