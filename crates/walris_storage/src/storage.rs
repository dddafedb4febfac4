//! The one way in which the games reach anything that outlasts the program.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::path::PathBuf;

/// Holds a [`Storage`]'s lock until it is dropped.
pub type Lock = Box<dyn Any + Send>;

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
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name in the same folder.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Waits until no other thread or copy of the program holds the lock, and takes it.
    ///
    /// Whoever reads a file in order to rewrite it holds the lock meanwhile.
    fn lock(&self) -> io::Result<Lock>;
}
