//! WRUNG from outside. The rules' own tests, drawn as screens, are beside the rules.

mod autosave;
mod copies;
mod crashes;
#[cfg(all(unix, feature = "terminal"))]
mod kills;
mod languages;
mod log;
#[cfg(feature = "terminal")]
mod painter;
#[cfg(feature = "plugin")]
mod plugin;
mod properties;
#[cfg(all(unix, feature = "terminal"))]
mod pty;
mod results;
mod saves;
mod scripted;
mod series;
mod session;
#[cfg(all(unix, feature = "terminal"))]
mod terminal;
mod top_line;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use walris_storage::disk::DiskStorage;
use walris_storage::{DataDir, MemoryStorage, Storage};
use wrung::files::{Name, Save};
use wrung::rules::{Game, Size};
use wrung::session::{Key, Session};

/// The seed of a test's new games.
const SEED: u64 = 7;

/// A folder that lasts as long as the test.
struct Home {
    dir: DataDir,
    /// The same files as `dir`, as bytes and by their exact names.
    storage: Box<dyn Storage>,
    /// For a folder on disk, the temporary folder around it.
    parent: Option<TempDir>,
}

impl Home {
    /// A folder in memory.
    fn new() -> Self {
        Self::with(MemoryStorage::default())
    }

    /// A real folder, which does not exist yet.
    fn on_disk() -> Self {
        let parent = tempfile::tempdir().unwrap();
        let storage = DiskStorage::new(&parent.path().join("walris"));
        Self { parent: Some(parent), ..Self::with(storage) }
    }

    fn with(storage: impl Storage + Clone + 'static) -> Self {
        let dir = DataDir::new(storage.clone(), || SystemTime::UNIX_EPOCH);
        Self { dir, storage: Box::new(storage), parent: None }
    }

    fn path(&self) -> PathBuf {
        self.dir.location()
    }

    /// The name prompt, at the usual size.
    fn start(&self) -> Session {
        Session::new(self.dir.clone(), Size::DEFAULT, SEED)
    }

    /// A new game at the usual size.
    fn play(&self, name: &str) -> Session {
        let mut session = self.start();
        session.enter_name(name).unwrap();
        session
    }

    fn resume(&self, name: &str) -> Session {
        Session::resume(self.dir.clone(), name, 8).unwrap()
    }

    /// Saves a game as Ann's, and resumes it.
    fn resume_game(&self, game: Game) -> Session {
        Save::new(Name::new("Ann").unwrap(), game).write(&self.dir).unwrap();
        self.resume("Ann")
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8(self.storage.read(name, usize::MAX).unwrap().unwrap()).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        self.storage.write(name, text.as_ref()).unwrap();
    }

    fn has(&self, name: &str) -> bool {
        self.storage.exists(name)
    }

    /// The scores in the log, best first.
    fn logged_scores(&self) -> Vec<i64> {
        let log = wrung::files::Log::read(&self.dir).unwrap().unwrap();
        log.entries.iter().map(|entry| entry.score).collect()
    }

    /// The files of a name, by what follows `NAME.RNG` in theirs.
    fn files_of(&self, save_file: &str) -> Vec<String> {
        let files = self.dir.list("");
        files.iter().filter_map(|file| file.strip_prefix(save_file)).map(str::to_owned).collect()
    }
}

/// Presses a key for each character. A new line is Enter, and `~` is Escape.
fn press(session: &mut Session, keys: &str) {
    for key in keys.chars() {
        session.press(match key {
            '\n' => Key::Enter,
            '~' => Key::Escape,
            key => Key::Char(key),
        });
    }
}

/// Presses no key for as long as the player may lose, which is ten seconds.
fn idle(session: &mut Session) {
    for _ in 0..100 {
        session.advance(Duration::from_millis(100));
    }
}

/// Waits to be eaten.
fn lose(session: &mut Session) {
    press(session, &"j".repeat(500));
    assert_eq!(session.stage(), wrung::session::Stage::Lost);
}

/// The screen's words, with single spaces between them.
fn words(session: &Session) -> String {
    session.screen().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}
