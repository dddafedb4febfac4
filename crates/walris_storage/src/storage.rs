//! The one way in which the games reach anything that outlasts the program.

use std::any::Any;
use std::fmt::{self, Debug};
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What errors call the lock, and the name of its file on disk.
pub(crate) const LOCK_NAME: &str = ".lock";

/// Holds a [`Storage`]'s lock, or a claim, until it is dropped.
pub type Lock = Box<dyn Any + Send + Sync>;

/// A place that keeps files of bytes by name, and that several copies of the program may share.
///
/// A name is relative, with `/` after each folder, such as `replays/top-ten/best.ron`.
pub trait Storage: Debug + Send + Sync {
    /// Where a file is, to show in a message. The empty name stands for the storage itself.
    fn location(&self, name: &str) -> PathBuf;

    /// Whether anything has this name, even something that cannot be read.
    fn exists(&self, name: &str) -> bool;

    /// The names directly inside a folder, without the folder and in order. A missing folder has none.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Up to `limit` bytes from the start of a file, or `None` if there is no such file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Creates or replaces a file in one step, so that a crash leaves the old bytes or the new.
    /// Hold the lock.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name in the same folder.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Waits until no other thread or copy of the program holds the lock, and takes it.
    ///
    /// Whoever reads a file in order to rewrite it holds the lock meanwhile.
    ///
    /// After about two seconds it gives up, with [`io::ErrorKind::TimedOut`]. From then until it
    /// next succeeds, it waits only a moment.
    fn lock(&self) -> io::Result<Lock>;

    /// Claims a name in the top folder without waiting, or gives `None` if it is claimed already.
    ///
    /// The claim lasts until it is dropped or the program ends in any way. It only keeps others
    /// from claiming the same name, and no such file need exist.
    fn try_claim(&self, name: &str) -> io::Result<Option<Lock>>;
}

/// How long [`Storage::lock`] waits, which depends on whether it gave up the last time.
#[derive(Debug, Default)]
pub(crate) struct Patience {
    gave_up: AtomicBool,
}

impl Patience {
    const FULL: Duration = Duration::from_secs(2);
    /// One frame may ask for the lock several times, and must not wait the full time for each.
    const BRIEF: Duration = Duration::from_millis(50);

    /// Calls `try_for` with the time that it may wait for the lock. It gives `None` to give up.
    pub(crate) fn wait(
        &self,
        try_for: impl FnOnce(Duration) -> io::Result<Option<Lock>>,
    ) -> io::Result<Lock> {
        let time = if self.gave_up.load(Ordering::Relaxed) { Self::BRIEF } else { Self::FULL };
        let lock = try_for(time).map_err(|error| Culprit::blame(LOCK_NAME, error))?;
        self.gave_up.store(lock.is_none(), Ordering::Relaxed);
        lock.ok_or_else(|| Culprit::blame(LOCK_NAME, io::ErrorKind::TimedOut.into()))
    }
}

/// The contents of an [`io::Error`] whose cause is not the file that was asked for, but a lock or
/// a folder that the file needs.
#[derive(Debug)]
pub(crate) struct Culprit {
    pub(crate) name: String,
    pub(crate) error: io::Error,
}

impl Culprit {
    /// The same error with `name` as its culprit, unless it has one already.
    pub(crate) fn blame(name: impl fmt::Display, error: io::Error) -> io::Error {
        if Self::of(&error).is_some() {
            return error;
        }
        io::Error::new(error.kind(), Self { name: name.to_string(), error })
    }

    pub(crate) fn of(error: &io::Error) -> Option<&Self> {
        error.get_ref()?.downcast_ref()
    }
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.error)
    }
}

impl std::error::Error for Culprit {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patience_is_brief_from_a_timeout_until_the_next_success() {
        let patience = Patience::default();
        let mut times = Vec::new();
        for is_free in [true, false, false, true, true] {
            let lock = patience.wait(|time| {
                times.push(time.as_millis());
                Ok(if is_free { Some(Box::new(())) } else { None })
            });
            assert_eq!(lock.is_ok(), is_free);
        }
        assert_eq!(times, [2000, 2000, 50, 50, 2000]);
    }
}
