//! An empty storage of each kind, and games to put in it.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use walris_core::{Function, Mode, Queue, Replay, Session, Setup, text};
use walris_session::Table;
use walris_storage::disk::DiskStorage;
use walris_storage::{BrowserStorage, DataDir, MemoryStorage, Storage};

use crate::browser::Strings;

pub const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version_1/replay.ron");

pub type Clock = fn() -> SystemTime;

/// A clock that stands still at noon on 2026-12-25.
pub fn noon() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_200_000)
}

pub fn a_day_earlier() -> SystemTime {
    noon() - Duration::from_secs(24 * 60 * 60)
}

pub fn classic() -> Table {
    Mode::Classic.into()
}

pub struct Fixture {
    /// The files as bytes, to set a test up and to check it.
    pub storage: Box<dyn Storage>,
    /// The same files as a game sees them, with the clock at [`noon`].
    pub dir: DataDir,
    open: Box<dyn Fn(Clock) -> DataDir + Send + Sync>,
    _folder: Option<TempDir>,
}

impl Fixture {
    /// A folder that does not exist yet.
    pub fn on_disk() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("new/walris");
        Self::new(move || DiskStorage::new(&path), Some(folder))
    }

    pub fn in_memory() -> Self {
        let storage = MemoryStorage::default();
        Self::new(move || storage.clone(), None)
    }

    pub fn in_browser() -> Self {
        let storage = BrowserStorage::new(Arc::new(Strings::default()), "tab");
        Self::new(move || storage.clone(), None)
    }

    fn new<S: Storage + 'static>(
        open: impl Fn() -> S + Send + Sync + 'static,
        folder: Option<TempDir>,
    ) -> Self {
        Self {
            storage: Box::new(open()),
            dir: DataDir::new(open(), noon),
            open: Box::new(move |clock| DataDir::new(open(), clock)),
            _folder: folder,
        }
    }

    /// The same files, as another copy of the program sees them.
    pub fn another_copy(&self, clock: Clock) -> DataDir {
        (self.open)(clock)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.storage.write(name, bytes.as_ref()).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.storage.read(name, usize::MAX).unwrap().expect(name)).unwrap()
    }

    /// The names in a folder, without the files that serve only as locks.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let mut names = self.storage.list(folder);
        names.retain(|name| name != ".lock" && !name.ends_with(".claim"));
        names
    }
}

/// A game of walls that are worth 2 each, after this many ticks. It scores 4 in every 20 ticks.
pub fn game(seed: u64, ticks: u64) -> Replay {
    let config = text::read_config("100 4 2 20 1").unwrap();
    let mut session = Session::new(
        Setup::new(config, text::read_shapes("0 0  0 1", config).unwrap()).unwrap(),
        seed,
    );
    let mut queue = Queue::default();
    queue.press(Function::Pause);
    for _ in 0..ticks {
        _ = session.tick(&mut queue);
    }
    session.replay()
}
